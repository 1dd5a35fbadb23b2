//! Flags, variables and the file.

use giftfall_tests::real::*;

const SHIPPED: &str = include_str!("../../../docs/deploy/giftfall.toml");

fn check(file: &[u8], variables: &[(&str, &str)], flags: &[&str]) -> Exit {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("giftfall.toml");
    std::fs::write(&path, file).unwrap();
    let mut server = program("giftfall-server");
    server.arg("--check-config").arg("--config").arg(path);
    Process::run(server.args(flags).envs(variables.iter().copied()))
}

#[test]
fn flags_beat_variables_which_beat_the_file() {
    let exit = check(
        b"round-seconds = 10\ndrain-seconds = 10\nmax-rooms = 10\nlan = true",
        &[
            ("GIFTFALL_ROUND_SECONDS", "20"),
            ("GIFTFALL_DRAIN_SECONDS", "20"),
            ("GIFTFALL_LAN", "0"),
        ],
        &["--round-seconds", "30"],
    );
    for line in ["round-seconds = 30", "drain-seconds = 20", "max-rooms = 10", "lan = false"] {
        assert!(exit.stdout.iter().any(|shown| shown == line), "{line} in {exit:?}");
    }
}

#[test]
fn a_file_reads_the_same_from_notepad_and_from_its_own_printout() {
    let clean = check(SHIPPED.as_bytes(), &[], &[]);
    assert!(clean.stdout.contains(&r#"trusted-proxy = ["127.0.0.1/32"]"#.to_owned()), "{clean:?}");
    let notepad = format!("\u{feff}{}", SHIPPED.replace('\n', "\r\n").replace("d-s", "d_s"));
    let notepad: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [notepad, clean.stdout.join("\n").into()] {
        assert_eq!(check(&file, &[], &[]).stdout, clean.stdout);
    }
}

#[test]
fn a_configuration_with_every_key_of_an_earlier_release_opens_whole() {
    for file in
        [include_str!("../../fixtures/server-1.toml"), include_str!("../../fixtures/server-2.toml")]
    {
        let exit = check(file.as_bytes(), &[], &[]);
        assert!(file.lines().all(|line| exit.stdout.iter().any(|shown| shown == line)), "{exit:?}");
    }
}

#[test]
fn forwarding_is_on_only_when_it_is_asked_for() {
    let printed = |exit: Exit| {
        Vec::from_iter(exit.stdout.into_iter().filter(|line| line.contains("forward")))
    };
    for exit in [
        check(b"forward-port = true", &[], &[]),
        check(b"", &[("GIFTFALL_FORWARD_PORT", "1")], &[]),
        check(b"forward-port = false", &[], &["--forward-port"]),
    ] {
        assert_eq!(printed(exit), ["forward-port = true"]);
    }
    assert_eq!(printed(check(SHIPPED.as_bytes(), &[], &[])), ["forward-port = false"]);
}

#[test]
fn a_mistake_is_named_with_its_key_and_line() {
    for (line, words) in [
        ("round-secs = 60", ["round-secs", "round-seconds"]),
        ("round-seconds = 4", ["round-seconds", "5 to 600"]),
        ("listen = \"2412\"", ["listen", "127.0.0.1:2412"]),
        ("trusted-proxy = [\"10.0.0.0/99\"]", ["trusted-proxy", "10.0.0.0/8"]),
        ("public-url = \"example.org\"", ["public-url", "https://"]),
    ] {
        let exit = check(format!("# Ours\nseed = 1\n{line}\n").as_bytes(), &[], &[]);
        exit.assert_complaint(2, &["giftfall.toml, line 3", words[0], words[1]]);
    }
    check(b"", &[("GIFTFALL_THREADS", "many")], &[]).assert_complaint(2, &["--threads", "many"]);
    Process::run(program("giftfall-server").args(["--check-config", "--config", "/no/such.toml"]))
        .assert_complaint(2, &["/no/such.toml", "--config"]);
}

#[test]
fn a_file_that_is_nested_too_deep_is_refused_with_the_limit() {
    let opening = format!("{{ {} = ", ["a"; 70].join("."));
    let file = format!("listen = {}1{}", opening.repeat(70), " }".repeat(70));
    check(file.as_bytes(), &[], &[]).assert_complaint(2, &["line 1", "nested more than 16 deep"]);
}

#[test]
#[ignore = "needs ip and network namespaces"]
fn by_default_it_listens_on_both_ip_versions_and_can_announce_itself() {
    let lan = Lan::build();
    let server = Process::start(lan.program(0, "giftfall-server").arg("--lan"));
    assert!(server.line("listening on ").ends_with(":2412"));
    for (machine, address) in [(1, "10.24.12.1"), (0, "[::1]")] {
        let exit = Process::run(lan.program(machine, "giftfall").args([
            "bots",
            address,
            "--seconds",
            "1",
        ]));
        assert_eq!(exit.code, Some(0), "{exit:?}");
    }
    assert!(!server.log().iter().any(|line| line.contains("cannot announce")));
}

#[test]
fn a_node_on_every_interface_must_be_told_its_public_url() {
    let flags = ["--check-config", "--redis", "redis://127.0.0.1:1"];
    Process::run(program("giftfall-server").args(flags)).assert_complaint(2, &["--public-url"]);
}
