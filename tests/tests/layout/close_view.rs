//! The close view, over rounds that bots play. It goes by what was drawn.

use std::collections::{HashMap, HashSet};

use giftfall::paint::{Canvas, Detail, Pace, Subject};
use giftfall::platform::desktop;
use giftfall::view::{Framing, Moment, View};
use giftfall_shared::protocol::Choice;
use giftfall_shared::room::BotRounds;
use giftfall_shared::session::Cue;
use giftfall_shared::sim::{
    Event, Happening, Item, ItemKind, Length, Mode, PlayerId, TICKS_PER_SECOND,
};
use giftfall_tests::screens::Display;
use glam::Vec2;

const PHONES: [Display; 3] = [Display::PHONE, Display::SMALL_PHONE, Display::UPRIGHT];
const TICKS_TO_A_FRAME: u32 = 5;
/// The view has closed in by then.
const SETTLED_TICKS: u32 = TICKS_PER_SECOND;
/// How long something must have been in sight before it hits, unless it is newer than that.
const FAIR_FOR_COAL_TICKS: u32 = TICKS_PER_SECOND;
const FAIR_FOR_OTHERS_TICKS: u32 = TICKS_PER_SECOND / 2;
const CLOSE_BY: Length = Length::units(80);

/// One player's phone.
struct Phone {
    player: PlayerId,
    display: Display,
    view: View,
    canvas: Canvas,
    /// Since which tick each has been in every frame.
    seen_since: HashMap<Subject, u32>,
}

impl Phone {
    fn new(player: PlayerId, display: Display) -> Self {
        let (mut view, mut canvas) = (View::default(), desktop::canvas());
        (view.framing, canvas.letterings) = (Framing::Close, Some(Vec::new()));
        // Pictures are rasterised once, at whatever size comes first.
        (canvas.detail, canvas.pace) = (Detail::Least, Pace::Hurried);
        Self { player, display, view, canvas, seen_since: HashMap::new() }
    }

    fn show(&mut self, round: &BotRounds, events: &[Event], tick: u32) {
        let moment = Moment { own: &[self.player], ..Moment::of_bots(round) };
        self.view.tick(&moment, events.iter().copied().map(Cue::Play));
        if tick.is_multiple_of(TICKS_TO_A_FRAME) {
            self.canvas.paint(self.display.layout(), |canvas| self.view.draw(canvas, 1.0));
            let since = |subject| (subject, self.seen_since.get(&subject).copied().unwrap_or(tick));
            self.seen_since =
                self.canvas.sightings.iter().map(|seen| since(seen.subject)).collect();
        }
    }

    fn ticks_in_sight(&self, subject: Subject, now: u32) -> u32 {
        self.seen_since.get(&subject).map_or(0, |since| now - since)
    }
}

/// Has `check` look at each phone before each tick is shown, with that tick's events.
fn play(choice: Choice, seconds: u16, mut check: impl FnMut(&Phone, &BotRounds, &[Event], u32)) {
    let mut round = BotRounds::new(choice, 8, seconds, 5);
    let players = round.world().players.iter().map(|player| player.id);
    let mut phones: Vec<_> =
        players.zip(PHONES).map(|(id, display)| Phone::new(id, display)).collect();
    for tick in 0..u32::from(seconds) * TICKS_PER_SECOND {
        let events = round.tick().to_vec();
        if !round.world().round.is_live(round.world().tick) && tick > 0 {
            break;
        }
        for phone in &mut phones {
            if tick > SETTLED_TICKS {
                check(phone, &round, &events, tick);
            }
            phone.show(&round, &events, tick);
        }
    }
}

fn choice(mode: Mode, arena: &str, twist: &str) -> Choice {
    Choice { twist: twist.to_owned(), ..Choice::single(mode, arena) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Threat {
    Coal,
    Throw,
    Slide,
}

/// What has just hit a player. Bots are good at dodging, so coal that passes close by counts too.
fn threats(player: PlayerId, round: &BotRounds, events: &[Event]) -> Vec<(Threat, Subject)> {
    let hits = events.iter().filter_map(|event| match event.what {
        Happening::Bowled { player: hit, by, .. } if hit == player => {
            Some((Threat::Slide, Subject::Player(by)))
        }
        Happening::Hit { player: hit, .. } if hit == player => {
            let threat = if event.kind == ItemKind::Coal { Threat::Coal } else { Threat::Throw };
            Some((threat, Subject::Item(event.item)))
        }
        _ => None,
    });
    let (world, rules) = (round.world(), round.rules());
    let is_close_by = |coal: &&Item| {
        world.player(player).filter(|player| !player.is_out()).is_some_and(|player| {
            let (zone, offset) =
                (player.hit_zone(coal.kind, rules), coal.position() - player.position());
            zone.heights.contains(&offset.y) && offset.x.abs() < zone.half_width + CLOSE_BY
        })
    };
    let coal = world.items.iter().filter(|item| item.kind == ItemKind::Coal).filter(is_close_by);
    hits.chain(coal.map(|coal| (Threat::Coal, Subject::Item(coal.id)))).collect()
}

#[test]
fn whatever_hits_a_player_was_in_sight_or_marked_for_a_fair_time() {
    let (mut surprises, mut met) = (Vec::new(), [(); 3].map(|()| HashSet::new()));
    for choice in [
        choice(Mode::Catch, "ridge", "coal-storm"),
        choice(Mode::Catch, "pond", "snowball-fight"),
        choice(Mode::Delivery, "workshop", "coal-storm"),
        choice(Mode::Teams, "rooftops", "coal-storm"),
        Choice::single(Mode::Parcel, "pond"),
        Choice::single(Mode::Dodge, "rooftops"),
        Choice::single(Mode::Dodge, "village"),
        Choice::single(Mode::Dodge, "ridge"),
        choice(Mode::Catch, "fir", "coal-storm"),
    ] {
        let (name, mut born) = (format!("{} in {}", choice.mode, choice.arena), HashMap::new());
        play(choice, 35, |phone, round, events, tick| {
            for item in round.world().items.iter().filter(|item| item.is_in_sight(round.rules())) {
                born.entry(Subject::Item(item.id)).or_insert(tick);
            }
            for (threat, subject) in threats(phone.player, round, events) {
                let fair = if threat == Threat::Coal {
                    FAIR_FOR_COAL_TICKS
                } else {
                    FAIR_FOR_OTHERS_TICKS
                };
                let age = match threat {
                    Threat::Slide => tick,
                    // A throw from right beside them hits as it leaves the hand.
                    _ => born.get(&subject).map_or(0, |born| tick - born),
                };
                let seen = phone.ticks_in_sight(subject, tick);
                if seen < fair.min(age.saturating_sub(TICKS_TO_A_FRAME)) {
                    let display = phone.display.name();
                    surprises.push(format!(
                        "{name} at {display}: {seen} ticks of {threat:?} by tick {tick}"
                    ));
                }
                met[threat as usize].insert((name.clone(), phone.player, subject));
            }
        });
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
    let [coal, throws, sliders] = met.map(|met| met.len());
    assert!(coal >= 50 && throws >= 5 && sliders >= 10, "{coal}, {throws} and {sliders}");
}

#[test]
fn it_keeps_its_player_in_sight_without_a_jolt_before_one_sharp_backdrop() {
    // A tall arena is magnified the most, and its backdrop reaches the limit of size. It also has
    // the longest falls, which the view must keep up with.
    for (mode, arena, sharpness, fastest) in [
        (Mode::Catch, "rooftops", 0.9, 14.0),
        (Mode::Catch, "workshop", 0.9, 14.0),
        (Mode::Tower, "ridge", 0.9, 14.0),
        (Mode::Catch, "fir", 0.75, 22.0),
    ] {
        let mut before = HashMap::new();
        play(Choice::single(mode, arena), 20, |phone, _, _, tick| {
            let (canvas, place) = (&phone.canvas, format!("{arena} at {}", phone.display.name()));
            assert!(
                phone.ticks_in_sight(Subject::Player(phone.player), tick) >= tick - 1,
                "{place}"
            );
            let (shot, stage) = (canvas.wanted_shot(), canvas.stage_viewport());
            assert!(canvas.lens.zoom > 1.2 && shot.viewport.pixels.element_product() < 4.6e6);
            assert!(shot.viewport.scale > sharpness * stage.scale, "{place}");
            for side in [0.0, stage.pixels.x] {
                let x = shot.viewport.to_pixels(stage.to_picture(Vec2::X * side)).x;
                assert!((-2.0..shot.viewport.pixels.x + 2.0).contains(&x), "{place}: {x}");
            }
            // In CSS pixels a tick.
            let corner =
                phone.view.lens(&canvas.layout).viewport(canvas.layout.picture).origin / 2.0;
            if let Some((first_shot, last)) = before.insert(phone.player, (shot, corner)) {
                assert_eq!(first_shot, shot, "{place}");
                assert!(
                    (corner - last).abs().max_element() < fastest,
                    "{place}: {last} to {corner}"
                );
            }
        });
    }
}
