//! What a screen reader is told in a round.

use giftfall::ui::Role;
use giftfall_shared::sim::TICKS_PER_SECOND;

use super::*;

/// Each status as it appears or changes, with its second, from the countdown to the podium.
fn heard_in(mode: Mode) -> Vec<(u32, String)> {
    let mut rig = lobby(0);
    for order in [ClientMessage::SetBots(5), ClientMessage::SetRoundSeconds(90)] {
        rig.party().order(order);
    }
    let choice = Choice::single(mode, "village");
    rig.party().order(ClientMessage::Choose(Box::new(choice.into())));
    rig.party().order(ClientMessage::Start);
    let (mut heard, mut before) = (Vec::new(), Vec::new());
    for tick in 0..106 * TICKS_PER_SECOND {
        rig.tick(|_| {});
        let statuses = rig.app.tree.walk().filter(|element| element.role == Role::Status);
        let now: Vec<_> = statuses.map(|status| status.label.clone()).collect();
        let news = now.iter().filter(|words| !before.contains(*words));
        heard.extend(news.map(|words| (tick / TICKS_PER_SECOND, words.clone())));
        before = now;
    }
    heard
}

#[test]
fn a_round_tells_its_goal_its_start_the_lead_its_last_seconds_and_its_result_without_chatter() {
    for (mode, goal, standing, result) in [
        (Mode::Catch, "Catch: The most gifts wins", "You are ", " wins!"),
        (Mode::Teams, "Teams: The team with", "Your score is ", " win, "),
    ] {
        let heard = heard_in(mode);
        let mut rest = heard.iter();
        for words in [goal, "Go!", " the lead, ", "10 seconds left", "Time!", result] {
            assert!(rest.any(|(_, said)| said.contains(words)), "no {words:?} in turn: {heard:#?}");
        }
        let standings = heard.iter().filter(|(_, said)| said.contains(standing));
        assert_eq!(standings.count(), 2, "{heard:#?}");
        let leads: Vec<_> = heard.iter().filter(|(_, said)| said.contains(" the lead, ")).collect();
        assert!(leads.windows(2).all(|two| two[1].0 >= two[0].0 + 10), "{leads:?}");
        assert!(heard.len() <= 22, "{heard:#?}");
    }
}
