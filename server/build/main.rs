//! Readies the browser game's files in `web`: joins the scripts, has everything both plain and
//! compressed, and lists it for `http/files.rs`. Whatever is listed is served and exported.

mod languages;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use flate2::{Compression, Crc};

/// A part that is made here, from the Fluent files.
const PAGE_WORDS: &str = "LANGUAGES";
/// They share one scope, and run in this order.
const SCRIPTS: &[&str] = &[
    "miniquad/gl.js",
    PAGE_WORDS,
    "src/language.js",
    "src/game.js",
    "src/announcer.js",
    "src/cover.js",
    "src/kept-game.js",
    "src/home.js",
    "src/tab.js",
    "src/history.js",
    "src/naming.js",
    "src/surface.js",
    "src/input.js",
    "src/controls.js",
    "src/paint.js",
    "src/sockets.js",
    "src/storage.js",
    "src/files.js",
    "src/sound.js",
    "src/keeping.js",
    "src/translations.js",
    "src/main.js",
];
const SCRIPT_TYPE: &str = "text/javascript; charset=utf-8";
/// A version's files, with their types and what each is made of.
const FILES: &[(&str, &str, &[&str])] = &[
    ("giftfall.js", SCRIPT_TYPE, SCRIPTS),
    ("notice.js", SCRIPT_TYPE, &[PAGE_WORDS, "src/language.js"]),
    ("synth.js", SCRIPT_TYPE, &["src/synth.js"]),
    ("style.css", "text/css; charset=utf-8", &["style.css"]),
    ("icon.svg", "image/svg+xml", &["icon.svg"]),
];
/// Those that are committed compressed, by a better and much slower encoder.
const PACKED_FILES: &[(&str, &str)] = &[("giftfall.wasm", "application/wasm")];
const SERVICE_WORKER: &[&str] = &["src/kept-game.js", "src/service-worker.js"];

fn join(parts: &[&str]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if parts == SCRIPTS {
        let licence = fs::read_to_string("web/miniquad/LICENSE-MIT")?;
        writeln!(bytes, "/* The first part is miniquad's gl.js.\n\n{licence}*/")?;
    }
    for &part in parts {
        match part {
            PAGE_WORDS => writeln!(bytes, "\nconst {part} = {};", languages::page_words()?)?,
            _ => bytes.extend(fs::read(Path::new("web").join(part))?),
        }
    }
    Ok(bytes)
}

fn compressed(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(plain)?;
    gzip.finish()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=web");
    println!("cargo::rerun-if-changed={}", languages::FOLDER);
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let (mut list, mut version) = (String::new(), Crc::new());
    let mut add = |name: &str, content_type: &str, plain: &[u8], gzip: Vec<u8>| {
        list += &format!("built!({name:?}, {content_type:?}),");
        version.update(plain);
        fs::write(out.join(format!("{name}.gz")), gzip)?;
        fs::write(out.join(name), plain)
    };
    for (name, content_type, parts) in FILES {
        let plain = join(parts)?;
        add(name, content_type, &plain, compressed(&plain)?)?;
    }
    // English is in the game.
    for (tag, path) in languages::files()?.into_iter().filter(|(tag, _)| tag != "en") {
        let plain = fs::read(path)?;
        add(&format!("{tag}.ftl"), "text/plain; charset=utf-8", &plain, compressed(&plain)?)?;
    }
    for (name, content_type) in PACKED_FILES {
        let (gzip, mut plain) = (fs::read(format!("web/{name}.gz"))?, Vec::new());
        GzDecoder::new(&gzip[..]).read_to_end(&mut plain)?;
        add(name, content_type, &plain, gzip)?;
    }
    fs::write(out.join("files.rs"), format!("&[{list}]"))?;
    fs::write(out.join("languages.json"), languages::page_words()?.to_string())?;
    fs::write(out.join("service-worker.js"), join(SERVICE_WORKER)?)?;
    println!("cargo::rustc-env=WEB_VERSION={:08x}", version.sum());
    Ok(())
}
