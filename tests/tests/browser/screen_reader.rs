//! What a screen reader gets: the accessibility tree, the focus, and the live region.

use giftfall::platform::Shown;
use giftfall_tests::screens::{BIG_SCREENS, Display, KeyUse, Rig, big_screen_tour, run_tour, tour};
use serde_json::json;

use crate::*;

const AXE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/js/node_modules/axe-core/axe.min.js");

/// What axe-core finds on the page as it is, by all of its usual rules.
fn axe_faults(tab: &mut Tab) -> Vec<String> {
    if tab.run("typeof axe") != "object" {
        tab.run(&std::fs::read_to_string(AXE).expect("tests/run installs axe-core"));
    }
    let found = tab.run(
        "axe.run({ resultTypes: ['violations'] }).then(({ violations, passes }) =>
            passes.length && violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`))",
    );
    serde_json::from_value(found).expect("axe-core has run")
}

#[test]
#[ignore = "needs Chromium and axe-core"]
fn axe_finds_nothing_on_any_screen() {
    let (_desktop, server, mut browser) = begin(&[]);
    let (url, mut faults, mut scenes) = (by_name(server.address), Vec::new(), 0);
    let mut tab = browser.open(&format!("{url}/r/AAAAA"), Device::PHONE);
    tab.wait_until("document.querySelector('h1')");
    faults.extend(axe_faults(&mut tab));
    tab.go_to(&url);
    tab.control("Settings");
    faults.extend(axe_faults(&mut tab));

    // The page's own script is given the tree of each scene that the layout test checks.
    tab.run("hasStopped = true");
    let mut look = |scene: &str, _: KeyUse, rig: &mut Rig| {
        let sheet = rig.app.context.layout().sheet;
        let shown = json!(Shown::of(&rig.app.tree, rig.app.form.real_focus(), sheet));
        assert_eq!(tab.run(&format!("showTree({shown}); true")), true, "{scene}");
        faults.extend(axe_faults(&mut tab).iter().map(|fault| format!("{scene}: {fault}")));
        scenes += 1;
    };
    for (display, players) in
        [(Display::PHONE, 1), (Display::PHONE, 25), (Display::SMALL, 1), (Display::SMALL, 4)]
    {
        tour(display, players, &mut look);
    }
    run_tour(Display::PHONE, &mut look);
    big_screen_tour(BIG_SCREENS[0].0, BIG_SCREENS[0].1, &mut look);

    tab.run("hasStopped = false; fail(word('page-crashed'), 'detail')");
    faults.extend(axe_faults(&mut tab));
    assert!(faults.is_empty() && scenes > 250, "in {scenes} scenes:\n{}", faults.join("\n"));
}

/// Knows only what the browser tells assistive technology, and acts only as that can.
struct Reader {
    tab: Tab,
    /// All that has come to the live region, in order.
    heard: Vec<String>,
    heard_nodes: Vec<Value>,
}

impl Reader {
    fn nodes(&mut self) -> Vec<Value> {
        let mut tree = self.tab.call("Accessibility.getFullAXTree", json!({}));
        let nodes: Vec<Value> = serde_json::from_value(tree["nodes"].take()).unwrap();
        let children_of = |parent: &Value| {
            let ids = parent["childIds"].as_array().cloned().unwrap_or_default();
            ids.into_iter().filter_map(|id| nodes.iter().find(|node| node["nodeId"] == id))
        };
        let regions = nodes.iter().filter(|node| has(node, "live", json!("polite")));
        for text in regions.flat_map(children_of).flat_map(children_of) {
            if !self.heard_nodes.contains(&text["nodeId"]) {
                self.heard_nodes.push(text["nodeId"].clone());
                self.heard.push(name_of(text).to_owned());
            }
        }
        nodes.into_iter().filter(|node| node["ignored"] == false).collect()
    }

    #[track_caller]
    fn find(&mut self, role: &str, name: &str) -> Value {
        let is_it = |node: &Value| node["role"]["value"] == role && name_of(node).starts_with(name);
        wait_for(name, || self.nodes().into_iter().find(is_it))
    }

    #[track_caller]
    fn activate(&mut self, name: &str) {
        let node = json!({"backendNodeId": self.find("button", name)["backendDOMNodeId"]});
        self.tab.call("DOM.focus", node.clone());
        let object = self.tab.call("DOM.resolveNode", node)["object"]["objectId"].take();
        let click =
            json!({"objectId": object, "functionDeclaration": "function () { this.click() }"});
        self.tab.call("Runtime.callFunctionOn", click);
    }

    #[track_caller]
    fn wait_for_the_focus_on(&mut self, name: &str) {
        let has_it =
            |node: &Value| has(node, "focused", json!(true)) && name_of(node).starts_with(name);
        wait_until(name, || self.nodes().iter().any(has_it));
    }

    /// Returns the announcement that has these words, and forgets those before it.
    #[track_caller]
    fn hear(&mut self, words: &str) -> String {
        wait_for(words, || {
            self.nodes();
            let index = self.heard.iter().position(|said| said.contains(words))?;
            self.heard.drain(..=index).next_back()
        })
    }

    fn key(&mut self, code: &str) {
        ["keyDown", "keyUp"].into_iter().for_each(|kind| self.tab.key(kind, code));
    }
}

fn name_of(node: &Value) -> &str {
    node["name"]["value"].as_str().unwrap_or_default()
}

fn has(node: &Value, property: &str, value: Value) -> bool {
    let mut properties = node["properties"].as_array().into_iter().flatten();
    properties.any(|it| it["name"] == property && it["value"]["value"] == value)
}

#[test]
#[ignore = "needs Chromium"]
fn a_reader_joins_plays_a_cup_and_learns_who_won_through_the_accessibility_tree_alone() {
    let (_desktop, server, mut browser) = begin(&["--round-seconds", "20"]);
    let ben = ben_hosting(&server);
    ben.send(json!({"game": {"mode": "catch", "arena": "village", "twist": "none", "rounds": 3}}));
    ben.send(json!({"bots": 1}));
    let tab = browser.open(&format!("{}/r/{}", by_name(server.address), ben.room), Device::LAPTOP);
    let mut ada = Reader { tab, heard: Vec::new(), heard_nodes: Vec::new() };
    ada.find("heading", &format!("Room {}", ben.room));
    ada.wait_for_the_focus_on("Your name");
    ada.tab.call("Input.dispatchKeyEvent", json!({"type": "keyDown", "commands": ["selectAll"]}));
    ada.tab.call("Input.insertText", json!({"text": "Ada"}));
    for next in ["Wardrobe", "Join"] {
        ada.key("Tab");
        ada.wait_for_the_focus_on(next);
    }
    ada.key("Enter");
    ada.activate("I'm ready");
    ben.player_where("Ada", |_| true);
    ben.send(json!({"start": true}));

    for round in 1..=3 {
        for words in ["Catch: The most gifts wins", "Go!"] {
            ada.hear(words);
        }
        ada.wait_for_the_focus_on("Giftfall");
        ada.tab.key("keyDown", if round == 2 { "ArrowLeft" } else { "ArrowRight" });
        ben.player_where("Ada", |ada| ada["vx"] != 0);
        ada.tab.key("keyUp", if round == 2 { "ArrowLeft" } else { "ArrowRight" });
        ada.find("list", "Scores");
        for words in [" seconds left", "Time!"] {
            ada.hear(words);
        }
        if round < 3 {
            ada.activate("Next round");
        }
    }
    let over = ben.state_where(|state| state["cup"][0]["award"].is_object());
    let (winner, points) = (over["cup"][0]["name"].as_str().unwrap(), &over["cup"][0]["points"]);
    ada.hear("The final table");
    ada.hear(&format!("{winner} {points} points"));
    ada.find("table", "Awards");
}
