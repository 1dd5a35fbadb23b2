//! Gives the Windows program its icon. It also has a file that is added to `assets` or `words` trigger
//! a rebuild, although no Rust source names it.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=package/giftfall.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("package/giftfall.ico");
        resource.set("ProductName", "Giftfall").set("FileDescription", "Giftfall");
        // The game runs as well without one, so a missing resource compiler stops nobody.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
