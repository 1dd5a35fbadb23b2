//! A round's best moment: finding it in the replay, and showing it again.

use giftfall_shared::protocol::{RoomInfo, ServerMessage};
use giftfall_shared::session::Replay;
use giftfall_shared::sim::{Event, Happening, PlayerId, Rules, TICKS_PER_SECOND, Tick};
use glam::{Vec2, vec2};

use super::naming::draw_emblem;
use super::playback::Playback;
use crate::art::Rgb;
use crate::paint::{Canvas, PICTURE, TextStyle, palette};
use crate::ui::{Element, centred, panel};
use crate::words::tr;

/// How much is shown before the first deed.
const LEAD_TICKS: u32 = 45;
/// Deeds within this time of the first count together, as a run.
const RUN_TICKS: u32 = 100;
const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// Something that a player did.
#[derive(Clone, Copy, Debug)]
struct Deed {
    tick: Tick,
    by: PlayerId,
    /// How much it is worth seeing again. A plain catch is 2.
    merit: u32,
    gifts: u16,
    what: Happening,
}

impl Deed {
    fn of(event: &Event, rules: &Rules) -> Option<Self> {
        let (by, merit, gifts) = match event.what {
            Happening::Caught { by, rival } if event.kind.is_present() => {
                let gifts = event.kind.value(rules);
                (by, 2 * u32::from(gifts) + u32::from(rival.is_some()), gifts)
            }
            Happening::Hit { thrower: Some(by), spilled, .. }
            | Happening::Bowled { by, spilled, .. } => (by, 5 + 2 * u32::from(spilled), 0),
            Happening::Delivered { by, gifts } => (by, gifts.into(), 0),
            _ => return None,
        };
        Some(Self { tick: event.tick, by, merit, gifts, what: event.what })
    }
}

/// One player's best run of deeds. A person's counts for twice a bot's.
fn best_run(deeds: &[Deed], info: &RoomInfo) -> Option<Vec<Deed>> {
    let run_from = |start: usize| {
        let first = deeds[start];
        let soon =
            deeds[start..].iter().take_while(move |deed| deed.tick.since(first.tick) <= RUN_TICKS);
        soon.filter(move |deed| deed.by == first.by).copied()
    };
    let merit = |start: usize| {
        let weight = if info.seat(deeds[start].by)?.bot { 1 } else { 2 };
        Some((weight * run_from(start).map(|deed| deed.merit).sum::<u32>(), start))
    };
    (0..deeds.len()).filter_map(merit).max().map(|(_, start)| run_from(start).collect())
}

/// What a run is best remembered for.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Feat {
    /// With the victim's name, if they still have a seat.
    Bowled(Option<String>),
    Hit(Option<String>),
    Delivered(u16),
    Caught(u16),
}

impl Feat {
    fn of(run: &[Deed], info: &RoomInfo) -> Self {
        let name = |player| info.seat(player).map(|seat| seat.name.clone());
        let gifts = run.iter().fold(0_u16, |sum, deed| sum.saturating_add(deed.gifts));
        let best = run.iter().filter(|deed| deed.gifts == 0).max_by_key(|deed| deed.merit);
        match best.filter(|best| best.merit > gifts.into()).map(|best| best.what) {
            Some(Happening::Bowled { player, .. }) => Self::Bowled(name(player)),
            Some(Happening::Hit { player, .. }) => Self::Hit(name(player)),
            Some(Happening::Delivered { gifts, .. }) => Self::Delivered(gifts),
            _ => Self::Caught(gifts),
        }
    }

    /// Each name is as `fit` leaves it.
    fn words(&self, name: &str, mut fit: impl FnMut(&str) -> String) -> String {
        let name = fit(name);
        match self {
            Self::Bowled(Some(rival)) => tr!("highlight-bowls", name, rival = fit(rival)),
            Self::Bowled(None) => tr!("highlight-bowls-someone", name),
            Self::Hit(Some(rival)) => tr!("highlight-hits", name, rival = fit(rival)),
            Self::Hit(None) => tr!("highlight-hits-someone", name),
            Self::Delivered(gifts) => tr!("highlight-delivers", name, gifts),
            Self::Caught(gifts) => tr!("highlight-catches", name, gifts),
        }
    }
}

pub struct Highlight {
    pub playback: Playback,
    begins: Tick,
    name: String,
    colour: u8,
    feat: Feat,
}

impl Highlight {
    /// `None` if nobody did anything.
    pub fn of(mut replay: Replay) -> Option<Self> {
        let (rules, mut deeds) = (replay.first.rules.clone(), Vec::new());
        replay.play_to(Tick(u32::MAX), |section| {
            if let ServerMessage::Events(events) = section {
                deeds.extend(events.iter().filter_map(|event| Deed::of(event, &rules)));
            }
        });
        let info = &replay.first.info;
        let run = best_run(&deeds, info)?;
        let (seat, feat) = (info.seat(run[0].by)?.clone(), Feat::of(&run, info));
        let begins =
            run[0].tick.before(LEAD_TICKS).min(replay.last.world.tick.before(SHOWN_TICKS - 30));
        let playback = Playback { star: Some(seat.player), ..Playback::new(replay) };
        Some(Self { playback, begins, name: seat.name, colour: seat.colour, feat })
    }

    pub fn rewind(&mut self) {
        self.playback.seek(self.begins);
    }

    pub fn is_over(&self) -> bool {
        self.playback.tick.since(self.begins) >= SHOWN_TICKS || self.playback.has_stopped()
    }

    pub fn describe(&self) -> Element {
        let heading = Element::heading("heading", tr!("highlight-heading"));
        let feat = Element::status("feat", self.feat.words(&self.name, str::to_owned));
        Element::group("highlight", [heading, feat])
    }

    pub fn draw(&self, canvas: &mut Canvas, blend: f32) {
        let size = canvas.legible(34.0);
        let words = self.feat.words(&self.name, |name| canvas.shortened(name, size, 9.0 * size));
        let width = canvas.text_width(&words, size).max(6.0 * size);
        let area =
            centred(vec2(PICTURE.x / 2.0, 12.0 + 1.5 * size), width + 3.0 * size, 3.0 * size);
        canvas.reserve(area);
        self.playback.view.draw(canvas, blend);
        panel(canvas, area);
        let heading = TextStyle::new(size * 0.75, palette::GOLD);
        canvas.text(&tr!("highlight-heading"), area.center() - Vec2::Y * 0.68 * size, heading);
        let left = area.center() + vec2(0.7 * size - width / 2.0, 0.52 * size);
        draw_emblem(canvas, self.colour, left - Vec2::X * 0.8 * size, size * 1.1, Rgb::WHITE);
        canvas.text(&words, left, TextStyle::left(size, palette::SNOW));
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{Look, SeatInfo};

    use super::*;

    #[test]
    fn the_best_run_is_one_players_and_a_person_is_preferred_to_a_bot() {
        let seat = |id, name: &str, bot| SeatInfo {
            player: PlayerId(id),
            member: None,
            name: name.to_owned(),
            look: Look::default(),
            colour: 0,
            bot,
            ready: true,
            connected: true,
            wins: 0,
        };
        let seats = [seat(1, "Ada", false), seat(2, "Pip", true)].into_iter().collect();
        let info = RoomInfo { seats, ..RoomInfo::default() };
        let catch = |tick, by| {
            let by = PlayerId(by);
            Deed {
                tick: Tick(tick),
                by,
                merit: 2,
                gifts: 1,
                what: Happening::Caught { by, rival: None },
            }
        };
        let mut deeds = vec![
            catch(0, 1),
            catch(500, 2),
            catch(510, 1),
            catch(520, 2),
            catch(530, 2),
            catch(600, 1),
        ];
        let run = best_run(&deeds, &info).unwrap();
        let words = |run: &[Deed]| Feat::of(run, &info).words("Ada", str::to_owned);
        assert_eq!((run[0].tick, words(&run).as_str()), (Tick(510), "Ada takes 2 in a rush"));

        let what = Happening::Bowled { player: PlayerId(2), by: PlayerId(1), spilled: 1 };
        deeds.push(Deed { merit: 7, gifts: 0, what, ..catch(900, 1) });
        assert_eq!(words(&best_run(&deeds, &info).unwrap()), "Ada bowls over Pip");
        assert!(best_run(&[], &info).is_none());
    }
}
