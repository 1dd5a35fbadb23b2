//! Arena files and links: `giftfall-server --arenas`, `giftfall arena`, and choosing one by JSON.

use std::path::Path;

use giftfall_shared::protocol::MAX_SERVER_ARENAS;
use giftfall_shared::sim::catalogue;
use giftfall_tests::real::*;
use giftfall_tests::simulated::own_arenas::{HARBOUR, fullest, harbour};
use serde_json::{Value, json};
use tempfile::TempDir;

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

fn from_notepad(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn broken() -> Vec<u8> {
    HARBOUR.replace("right = 1600", "right = 4200").into()
}

fn game(arguments: &[&str], folder: &Path) -> Exit {
    Process::run(program("giftfall").args(arguments).current_dir(folder))
}

#[test]
fn a_server_offers_its_good_files_however_they_were_saved_and_names_the_others() {
    let (good, huge) = (HARBOUR.as_bytes(), vec![b'#'; 2 << 20]);
    let folder = folder_with(&[
        ("Zoë's quay.TOML", &from_notepad(HARBOUR)),
        ("pond.toml", good),
        ("broken.toml", &broken()),
        ("huge.toml", &huge),
        ("shuffle.toml", good),
        ("notepad.toml.txt", good),
        (".hidden.toml", b"?"),
        ("pond.toml~", b"?"),
        ("notes.md", b"?"),
    ]);
    std::fs::create_dir(folder.path().join("folder.toml")).unwrap();
    let mut left_out = vec![
        "broken.toml, line 6: right is 4200",
        "huge.toml, it is over 1 MiB",
        "shuffle.toml: ",
        "notepad.toml.txt: ",
        "folder.toml: it is not a plain file",
    ];
    if cfg!(unix) {
        Process::run(std::process::Command::new("mkfifo").arg(folder.path().join("pipe.toml")));
        left_out.push("pipe.toml: it is not a plain file");
    }
    let path = folder.path().to_str().unwrap();
    let server = Server::start(&["--arenas", path, "--round-seconds", "5"]);
    server.process.logged("offering arenas");
    left_out.iter().for_each(|words| drop(server.process.logged(words)));
    let complaints = server.process.log().into_iter().filter(|line| line.contains("left out"));
    assert_eq!(complaints.count(), left_out.len());

    let mut ada = JsonClient::join(server.address, "Ada", "new");
    let offered = ada.next_where("arenas", |_| true)["offered"].as_array().unwrap().clone();
    let files = offered.iter().filter(|arena| arena["title"] == harbour(0).title);
    assert_eq!(Vec::from_iter(files.map(|arena| &arena["name"])), ["Zoë's quay", "pond"]);
    assert_eq!(offered.len(), catalogue().arenas.len() + 1);
    ada.send(json!({"game": {"arena": "Zoë's quay", "mode": "catch", "rounds": 1}}));
    ada.send(json!({"ready": true}));
    assert_eq!(ada.next_where("arena", |arena| arena["name"] == "Zoë's quay")["width"], 1800);
    ada.linger();
    assert!(server.process.logged("round over").contains(r#" arena="Zoë's quay" heat=1 "#));
}

#[test]
fn the_folder_is_a_setting_like_the_others_and_checking_it_says_what_would_be_left_out() {
    let folder = folder_with(&[("giftfall.toml", b"arenas = \"maps\"")]);
    let (file, maps) = (folder.path().join("giftfall.toml"), folder.path().join("maps"));
    let check = |variable, path: &Path| {
        Process::run(program("giftfall-server").arg("--check-config").env(variable, path))
    };
    check("GIFTFALL_CONFIG", &file).assert_complaint(2, &[maps.to_str().unwrap(), "--arenas"]);

    std::fs::create_dir(&maps).unwrap();
    for number in 0..MAX_SERVER_ARENAS + 3 {
        std::fs::write(maps.join(format!("{number:03}.toml")), HARBOUR).unwrap();
    }
    for exit in [check("GIFTFALL_CONFIG", &file), check("GIFTFALL_ARENAS", &maps)] {
        assert_eq!((exit.code, exit.stderr.len()), (Some(0), 1), "{exit:?}");
        assert!(exit.stderr[0].contains("100.toml, and the 2 after it"), "{exit:?}");
        assert!(
            exit.stdout.iter().any(|line| line.starts_with("arenas = ") && line.contains("maps"))
        );
    }
}

#[test]
fn the_command_turns_a_file_into_a_link_and_back_and_names_a_mistake() {
    let folder = folder_with(&[("my quay.toml", &from_notepad(HARBOUR)), ("bad.toml", &broken())]);
    let (run, own) = (|arguments: &[&str]| game(arguments, folder.path()), harbour(0));
    let printed = |exit: Exit| exit.stdout.concat().parse::<Value>().unwrap();
    let described = |name: &str| json!({"name": name, "title": own.title, "link": own.link()});
    assert_eq!(printed(run(&["arena", "my quay.toml"])), described("my quay"));
    let address = format!("https://example.org/{}", own.link());
    assert_eq!(printed(run(&["arena", &address])), described(&own.id()));
    assert_eq!(run(&["arena", &own.link(), "--toml"]).stdout.join("\n") + "\n", own.to_toml());

    let cut = &address[..address.len() - 30];
    for command in [&["arena"][..], &[]] {
        let run = |source| run(&[command, &[source]].concat());
        run("bad.toml").assert_complaint(2, &["bad.toml, line 6", "right is 4200"]);
        run("missing.toml").assert_complaint(2, &["cannot read missing.toml"]);
        run(cut).assert_complaint(2, &["cut short"]);
    }
}

#[test]
fn a_json_host_plays_the_fullest_arena_by_its_link_and_a_guest_can_keep_it() {
    let (server, link) = (Server::start(&[]), fullest(0).link());
    let mut ada = JsonClient::join(server.address, "Ada", "new");
    ada.send(json!({"game": {"arena": link[..link.len() / 2]}}));
    assert_eq!(ada.error(), "bad_message");
    ada.send(json!({"game": {"arena": format!("http://{}/{link}", server.address)}}));
    let mut ben = JsonClient::join(server.address, "Ben", &ada.room());
    ada.send(json!({"start": true}));
    ada.linger();
    assert_eq!(ben.next_where("arena", |arena| arena["name"] == fullest(0).id())["link"], link);
}
