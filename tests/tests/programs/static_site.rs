//! `giftfall-server --export-static`.

use std::fs;
use std::path::Path;

use giftfall_tests::real::*;

/// Of the three letters `old`.
const OLD_CHECKSUM: &str = "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4";

fn export(folder: &Path) -> Exit {
    Process::run(program("giftfall-server").arg("--export-static").arg(folder))
}

#[test]
fn the_folder_has_the_servers_own_files_and_a_page_with_relative_links_and_a_policy() {
    let (parent, server) = (tempfile::tempdir().unwrap(), Server::start(&[]));
    let folder = parent.path().join("not/there/yet");
    assert_eq!(export(&folder).code, Some(0));

    let record = fs::read_to_string(folder.join("giftfall.sha256")).unwrap();
    let names: Vec<_> = record.lines().filter_map(|line| Some(line.split_once("  ")?.1)).collect();
    let [files @ .., "index.html"] = &names[..] else { panic!("{names:?}") };
    assert!(files.contains(&"service-worker.js"));
    for name in files {
        let served = fetch(server.address, &format!("/{name}"), "").body;
        assert!(fs::read(folder.join(name)).unwrap() == served, "{name}");
    }

    let page = fs::read_to_string(folder.join("index.html")).unwrap();
    let links: Vec<_> =
        ["src=\"", "href=\""].iter().flat_map(|start| page.split(start).skip(1)).collect();
    assert!(links.len() >= 5);
    for link in links.iter().map(|rest| rest.split('"').next().unwrap()) {
        assert!(files.contains(&link.strip_prefix("./").unwrap()), "{link}");
    }
    assert!(page.contains("default-src 'none'") && !page.contains("desktop game"), "{page}");
}

#[test]
fn an_export_replaces_only_what_an_earlier_one_wrote() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("site");
    let read = |name: &str| fs::read_to_string(folder.join(name)).ok();
    let write = |name: &str, text: &str| {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    };
    write("index.html", "my own page");
    export(&folder).assert_complaint(1, &["index.html", "move it away"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(read("index.html").unwrap(), "my own page");

    // An earlier version's export, with a file edited, one added, and a record that leads outside.
    let mut record = "# The files of giftfall-server --export-static\n".to_owned();
    for name in ["index.html", "game/00000000/giftfall.js", "game/11111111/style.css", "../beside"]
    {
        write(name, "old");
        record += &format!("{OLD_CHECKSUM}  {name}\n");
    }
    write("giftfall.sha256", &record);
    write("game/11111111/style.css", "edited");
    write("CNAME", "added");
    for _ in 0..2 {
        assert_eq!(export(&folder).code, Some(0));
    }
    assert!(read("index.html").unwrap().contains("Giftfall"));
    assert!(!folder.join("game/00000000").exists());
    let spared = ["game/11111111/style.css", "CNAME", "../beside"].map(|name| read(name).unwrap());
    assert_eq!(spared, ["edited", "added", "old"]);

    write("index.html", "edited");
    export(&folder).assert_complaint(1, &["index.html", "changed since"]);
    export(&folder.join("CNAME")).assert_complaint(1, &["cannot write", "CNAME"]);
}
