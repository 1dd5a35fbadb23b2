//! Each crate's modules stand in layers, and none uses one above it. So there is no cycle among them.

mod source_files;

use std::path::{Path, PathBuf};

use source_files::source_files;

/// Lowest first. `docs/architecture.md` says what each is for.
const SHARED: &[&str] = &[
    "language",
    "link",
    "user_toml",
    "console",
    "sim",
    "bot",
    "heat",
    "protocol",
    "alone",
    "stored",
    "session",
    "room",
];
const SERVER: &[&str] = &[
    "error",
    "config",
    "lan",
    "home",
    "forwarding",
    "lifecycle",
    "metrics",
    "limits",
    "directory",
    "worker",
    "cluster",
    "http",
    "serve",
];
const CLIENT: &[&str] = &[
    "words", "viewport", "avatar", "art", "paint", "audio", "input", "ui", "view", "settings",
    "summary", "platform", "screens", "app", "cli", "page",
];

/// What only the code under these paths may name.
const CONFINED: &[(&str, &[&str], &[&str])] = &[
    (
        "shared",
        &["tokio", "macroquad", "std::fs", "std::thread", "Instant", "SystemTime", "TcpStream"],
        &[],
    ),
    ("server", &["redis::"], &["cluster", "config/redis_url.rs"]),
    (
        "client",
        &[
            "tokio",
            "giftfall_server",
            "std::fs",
            "std::thread",
            "Instant",
            "SystemTime",
            "desktop::",
        ],
        &["platform/desktop", "cli"],
    ),
    (
        "client",
        &["Mode::Classic", "Mode::Catch", "Mode::Teams", "Mode::Delivery", "Mode::Together"],
        &["view/modes"],
    ),
    ("client", &["ModeState", "ModeSummary", "Team::"], &["view/modes"]),
    ("client", &["fluent_"], &["words"]),
    ("client", &["web::"], &["platform/web", "page.rs"]),
    (
        "client",
        &["extern \""],
        &["platform/web", "platform/desktop/sound/device.rs", "platform/desktop/window"],
    ),
    ("client", &["cfg(target", "cfg(not", "cfg(feature", "cfg!"], &["lib.rs", "platform"]),
];

/// Each of a package's files, with its code less its comments and its tests.
fn sources(package: &str) -> Vec<(PathBuf, String)> {
    let code = |text: &str| {
        let code = text.split("mod tests {").next().unwrap_or_default();
        let lines: Vec<_> = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
        lines.join("\n")
    };
    source_files(package).into_iter().map(|(file, text)| (file, code(&text))).collect()
}

/// The first names of the paths in `code` that start at the crate's root, `depth` modules up.
fn used_modules(code: &str, depth: usize) -> Vec<&str> {
    let mut names = Vec::new();
    for root in ["crate::".to_owned(), "super::".repeat(depth)] {
        for rest in code.split(&root).skip(1) {
            let mut nesting = 0;
            let starts = rest.char_indices().take_while(|&(at, character)| {
                nesting += i32::from(character == '{') - i32::from(character == '}');
                at == 0 || nesting > 0
            });
            let mut level = 0;
            for (at, character) in starts {
                level += i32::from(character == '{') - i32::from(character == '}');
                if at == 0 || (level == 1 && character == ',') {
                    let path = rest[at..].trim_start_matches(['{', ',', ' ', '\n']);
                    names.extend(path.split(|c: char| !c.is_alphanumeric() && c != '_').next());
                }
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// What a file uses from above its own layer. The crate's root is above them all.
fn breaches(layers: &[&str], file: &Path, code: &str) -> Vec<String> {
    let module = file.with_extension("");
    let own = module.iter().next().and_then(|name| name.to_str()).unwrap_or_default();
    let Some(height) = layers.iter().position(|layer| *layer == own) else {
        let is_root = ["lib", "main"].contains(&own);
        return Vec::from_iter((!is_root).then(|| format!("{own} is in no layer")));
    };
    let depth = module.iter().filter(|&name| name != "mod").count();
    // A module inside the file reaches the file's own functions by `super` too.
    let is_allowed =
        |used: &&str| layers[..=height].contains(used) || code.contains(&format!("fn {used}"));
    let above = used_modules(code, depth).into_iter().filter(|used| !is_allowed(used));
    above.map(|used| format!("{} uses {used}", file.display())).collect()
}

#[test]
fn no_module_uses_one_above_it() {
    for (package, layers) in [("shared", SHARED), ("server", SERVER), ("client", CLIENT)] {
        let files = sources(package);
        let found: Vec<_> =
            files.iter().flat_map(|(file, code)| breaches(layers, file, code)).collect();
        assert_eq!(found, [""; 0], "in {package}");
    }
}

#[test]
fn the_check_sees_every_way_of_reaching_up() {
    for (file, code, count) in [
        ("sim/step.rs", "use crate::sim::World; use super::{Item, room};", 0),
        ("sim/step.rs", "use crate::room::Room;", 1),
        ("sim/step.rs", "fn f() { crate::helper() }", 1),
        ("sim/step.rs", "use super::super::bot;", 1),
        ("sim/mod.rs", "use super::bot;", 1),
        ("bot/mod.rs", "use crate::{\n    room::{A, B},\n    sim,\n    session,\n};", 2),
        ("sim.rs", "fn own() {} mod inner { use super::{own, room}; }", 1),
        ("stray.rs", "", 1),
    ] {
        assert_eq!(breaches(SHARED, Path::new(file), code).len(), count, "{code}");
    }
}

#[test]
fn sockets_clocks_files_threads_redis_and_modes_stay_where_they_belong() {
    for &(package, words, homes) in CONFINED {
        for (file, code) in sources(package) {
            let stray = words.iter().find(|&word| code.contains(word));
            let is_at_home = homes.iter().any(|home| file.starts_with(home));
            assert!(is_at_home || stray.is_none(), "{package}: {} has {stray:?}", file.display());
        }
    }
}
