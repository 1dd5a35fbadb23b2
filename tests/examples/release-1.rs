//! Release 1's programs against today's, each way round. `tests/release-1` builds them and runs this.

fn main() {
    eprintln!("Run tests/release-1.");
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;

    use giftfall_tests::real::*;
    use serde_json::{Value, json};

    /// Gives one of a version's programs.
    type Version = fn(&str) -> Command;
    const EACH_WAY: [[Version; 2]; 2] = [[release_1, program], [program, release_1]];

    fn serve(version: Version, flags: &[&str]) -> Server {
        Server::launch(version("giftfall-server").args(Server::LOOPBACK).args(flags))
    }

    #[test]
    fn each_ones_clients_play_on_the_others_server_and_agree_with_its_own() {
        for [one, other] in EACH_WAY {
            let server = serve(one, &["--round-seconds", "10"]);
            let link = Proxy::start(server.address, std::time::Duration::from_millis(40));
            let mut ada = JsonClient::join(server.address, "Ada", "new");
            let invite = format!("{}/r/{}", link.address, ada.room());
            let robins =
                [one, other].map(|it| Process::start(it("giftfall").args(["bots", &invite])));
            ada.state_where(|state| state["players"][2].is_object());
            ada.send(json!({"ready": true}));
            ada.state_in("playing");
            link.cut();
            ada.linger();
            let [own, others] = robins.each_ref().map(|robin| robin.line("result in "));
            assert!(own == others && own.matches("Robin").count() == 2, "{own} and {others}");
        }
    }

    #[test]
    fn the_python_bot_as_released_plays_on_todays_server() {
        let server = serve(program, &["--round-seconds", "600"]);
        let mut ada = JsonClient::join(server.address, "Ada", "new");
        let old_tree = Path::new(release_1("").get_program()).join("../..");
        let _bot = server.python_bot(&old_tree.join("docs/bot.py"), &ada.room());
        ada.player_where("Python", |_| true);
        ada.send(json!({"ready": true}));
        ada.player_where("Python", |bot| bot["score"].as_u64() >= Some(4));
    }

    #[test]
    fn release_1s_client_is_pointed_to_a_browser_during_a_cup_and_its_node_is_not_given_one() {
        let redis = Redis::start(&[]);
        let node = |version| {
            let node = serve(version, &["--redis", &redis.url(), "--round-seconds", "10"]);
            node.process.logged("in touch with Redis");
            node
        };
        let mut new = node(program);
        let ada = Watcher::of(JsonClient::join_newest(new.address, "Ada", "quick"));
        ada.send(json!({"start": true}));
        ada.state_in("countdown");

        let refused = Process::run(release_1("giftfall").args(["bots", &new.invite(&ada.room)]));
        assert!(
            refused.code == Some(1) && refused.stderr.concat().contains("in a browser"),
            "{refused:?}"
        );
        let old = node(release_1);
        assert!(!old.get("/rooms").1.contains(&ada.room));

        new.process.signal("TERM");
        assert!(ada.state_in("results")["cup"][0]["award"].is_object());
        assert_eq!(new.process.wait().code, Some(0));
    }

    /// Stops the room's node, and follows the JSON client's redirect as its first join.
    fn move_on(mut ada: JsonClient, from: &mut Server, to: &Server) -> JsonClient {
        from.process.signal("TERM");
        let url = ada.next_where("redirect", |_| true)["url"].as_str().unwrap().to_owned();
        assert!(url.contains(&to.address.to_string()), "{url}");
        let (you, mut back) = (ada.welcome["you"].take(), JsonClient::connect_to(&url));
        drop(ada);
        assert_eq!(
            back.ask(json!({"join": {"name": "Ada", "room": "new"}}))["welcome"]["you"],
            you
        );
        wait_until("the node to stop", || back.receive().is_some() && !from.process.is_running());
        assert_eq!(from.process.wait().code, Some(0));
        back
    }

    #[test]
    fn a_round_moves_from_each_ones_node_to_the_others_and_back_and_survives_a_crash() {
        for [one, other] in EACH_WAY {
            let redis = Redis::start(&[]);
            let node = |version| {
                let node = serve(version, &["--redis", &redis.url(), "--round-seconds", "30"]);
                node.process.logged("in touch with Redis");
                node
            };
            let mut first = node(one);
            let mut ada = JsonClient::join(first.address, "Ada", "new");
            let invite = first.invite(&ada.room());
            let robins =
                [one, other].map(|it| Process::start(it("giftfall").args(["bots", &invite])));
            let pest = JsonClient::join(first.address, "Pest", &ada.room());
            ada.state_where(|state| state["players"][3].is_object());
            for request in
                [json!({"kick": pest.welcome["you"]}), json!({"bots": 2}), json!({"ready": true})]
            {
                ada.send(request);
            }
            ada.state_in("playing");
            let all_are_back = |state: &Value| {
                let mut players = state["players"].as_array().unwrap().iter();
                state["paused_seconds"].is_null()
                    && players.all(|player| player["connected"] == true)
            };

            let mut second = node(other);
            ada = move_on(ada, &mut first, &second);
            ada.state_where(all_are_back);
            let third = node(one);
            ada = move_on(ada, &mut second, &third);
            assert_eq!(ada.state_where(all_are_back)["host"], ada.welcome["you"]);
            let again = json!({"join": {"name": "Pest", "room": ada.room()}});
            assert_eq!(JsonClient::connect(third.address).ask(again)["error"]["code"], "kicked");

            let fourth = node(other);
            ada.next_where("welcome", |welcome| {
                welcome.to_string().contains(&fourth.address.to_string())
            });
            // A killed node's sockets are reset, which loses what the bots have yet to read.
            for _ in 0..60 {
                ada.state_where(|_| true);
            }
            third.process.signal("KILL");
            let [own, others] = robins.each_ref().map(|robin| robin.line("result in "));
            assert!(own == others && own.matches(", ").count() == 4, "{own} and {others}");
        }
    }

    #[test]
    fn each_reads_the_configuration_that_the_other_prints() {
        let released = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/server-1.toml");
        let check = |version: Version, file: &Path| {
            let exit = Process::run(
                version("giftfall-server").args(["--check-config", "--config"]).arg(file),
            );
            assert_eq!(exit.code, Some(0), "{exit:?}");
            exit.stdout.join("\n")
        };
        for [one, other] in EACH_WAY {
            for file in [released, "/dev/null"] {
                let (printed, copy) =
                    (check(one, file.as_ref()), tempfile::NamedTempFile::new().unwrap());
                std::fs::write(&copy, &printed).unwrap();
                assert_eq!(check(other, copy.path()), printed);
            }
        }
    }

    #[test]
    fn each_window_plays_on_the_others_server_and_opens_the_others_settings_and_replays() {
        for [one, other] in EACH_WAY {
            let (desktop, server) = (Desktop::take_turn(), serve(other, &["--round-seconds", "8"]));
            let data = desktop.home.path().join("data");
            std::fs::create_dir(&data).unwrap();
            let settings = data.join("settings.toml");
            std::fs::write(&settings, include_str!("../../client/tests/fixtures/settings-1.toml"))
                .unwrap();
            let open = |version: Version, arguments: &[&str]| {
                let mut game = version("giftfall");
                game.args(arguments).args([
                    "--listen",
                    "127.0.0.1:0",
                    "--mute",
                    "--window",
                    "800x450",
                ]);
                desktop.launch(game.arg("--data-dir").arg(&data), "800x450", |_| {})
            };

            let mut ada = JsonClient::join(server.address, "Ada", "new");
            let window = open(one, &[&server.invite(&ada.room())]);
            ada.player_where("Zoë", |_| true);
            ada.send(json!({"bots": 6}));
            ada.send(json!({"start": true}));
            ada.linger();
            let result = window.game.line("result in ");
            let replay = wait_for("the replay", || {
                let mut files =
                    data.join("replays").read_dir().ok()?.flatten().map(|file| file.path());
                files.find(|file| file.extension().is_some_and(|end| end == "giftfall"))
            });
            let saved = || std::fs::read_to_string(&settings).unwrap();
            wait_until("the settings", || saved().contains(&server.address.to_string()));
            drop(window);

            let [own, others] = [one, other].map(|version| {
                Process::run(version("giftfall").arg("replay").arg(&replay).arg("--summary")).stdout
            });
            assert!(
                own == others && own[0].contains("\"complete\":true"),
                "{own:?} and {others:?}"
            );
            let (before, window) = (saved(), open(other, &["replay", replay.to_str().unwrap()]));
            assert_eq!(window.game.line("result in "), result);
            assert_eq!((window.game.log(), saved()), (Vec::new(), before));
        }
    }
}
