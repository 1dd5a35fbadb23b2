//! Takes the translators' notes out of the English words, and gives the Windows program its icon. It
//! also has a file that is added to `assets` or `words` trigger a rebuild, although no Rust source names it.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=package/giftfall.ico");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let english = fs::read_to_string("words/en.ftl")?;
    let messages = english.split_inclusive('\n').filter(|line| !line.starts_with('#'));
    fs::write(out.join("en.ftl"), messages.collect::<String>())?;

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("package/giftfall.ico");
        resource.set("ProductName", "Giftfall").set("FileDescription", "Giftfall");
        // The game runs as well without one, so a missing resource compiler stops nobody.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
    Ok(())
}
