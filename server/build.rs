//! Readies the browser game's files in `web`: joins the scripts, and has everything both plain and
//! compressed.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};

/// They share one scope, and run in this order.
const SCRIPTS: &[&str] = &[
    "miniquad/gl.js",
    "src/game.js",
    "src/cover.js",
    "src/tab.js",
    "src/history.js",
    "src/surface.js",
    "src/input.js",
    "src/controls.js",
    "src/paint.js",
    "src/sockets.js",
    "src/storage.js",
    "src/files.js",
    "src/sound.js",
    "src/main.js",
];
/// What is served, and what each is made of.
const FILES: [(&str, &[&str]); 4] = [
    ("giftfall.js", SCRIPTS),
    ("icon.svg", &["icon.svg"]),
    ("style.css", &["style.css"]),
    ("synth.js", &["src/synth.js"]),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    let (web, mut version) = (Path::new("web"), Crc::new());
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for (name, parts) in FILES {
        let mut bytes = Vec::new();
        if parts == SCRIPTS {
            let licence = fs::read_to_string(web.join("miniquad/LICENSE-MIT"))?;
            writeln!(bytes, "/* The first part is miniquad's gl.js.\n\n{licence}*/")?;
        }
        for part in parts {
            bytes.extend(fs::read(web.join(part))?);
        }
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(&bytes)?;
        version.update(&bytes);
        fs::write(out.join(format!("{name}.gz")), gzip.finish()?)?;
        fs::write(out.join(name), bytes)?;
    }

    // The game is committed compressed, by a better and much slower encoder.
    let (gzip, mut game) = (fs::read(web.join("giftfall.wasm.gz"))?, Vec::new());
    GzDecoder::new(&gzip[..]).read_to_end(&mut game)?;
    version.update(&game);
    fs::write(out.join("giftfall.wasm.gz"), gzip)?;
    fs::write(out.join("giftfall.wasm"), game)?;
    println!("cargo::rustc-env=WEB_VERSION={:08x}", version.sum());
    Ok(())
}
