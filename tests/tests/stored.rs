//! What earlier releases stored opens whole.
//!
//! Beside the files is a `contents.txt`, with what the release that wrote them read from them. A
//! replay's entry has a checksum of every frame and event.

#![expect(clippy::unwrap_used, reason = "a fixture that cannot be read fails its test")]

use std::fmt::Write;
use std::path::Path;

use giftfall_shared::alone::{Challenge, Day};
use giftfall_shared::protocol::{Choice, ServerMessage};
use giftfall_shared::session::Replay;
use giftfall_shared::sim::rehearsal::{made_up_input, rehearse_round};
use giftfall_shared::sim::*;
use giftfall_shared::stored::{BadReplay, Records, ReplayFile, write_record};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)).unwrap()
}

fn describe_play(replay: &mut Replay) -> String {
    let (mut sum, mut frames, mut events, mut emotes) = (Checksum::default(), 0, 0, 0);
    sum.add_world(&replay.now.world);
    sum.add_tree(&replay.now.tree);
    for tick in replay.first.world.tick.0 + 1..=replay.last.world.tick.0 {
        let (before, mut happened) = (replay.now.world.tick, Vec::new());
        replay.play_to(Tick(tick), |record| match record {
            ServerMessage::Events(more) => happened.extend_from_slice(more),
            ServerMessage::Emote(_) => emotes += 1,
            _ => {}
        });
        if replay.now.world.tick != before {
            frames += 1;
            sum.add_world(&replay.now.world);
            sum.add_tree(&replay.now.tree);
        }
        events += happened.len();
        happened.iter().for_each(|event| sum.add_event(event));
    }
    format!("{frames} frames, {events} events and {emotes} emotes sum to {sum}")
}

/// Playing on from the first frame shows whether the rules and the arena were read whole.
fn play_on(replay: &Replay) -> Checksum {
    let (mut world, mut sum) = (replay.first.world.clone(), Checksum::default());
    for _ in 0..200 {
        let before = world.clone();
        step(
            &mut world,
            &replay.first.rules,
            |player| made_up_input(&before, player, 1),
            &mut Vec::new(),
        );
        sum.add_world(&world);
    }
    sum
}

fn describe(name: &str, file: &[u8]) -> Result<String, std::fmt::Error> {
    let mut replay = Replay::read(file).unwrap();
    assert!(replay.is_whole(), "{name}");
    let (play, mut text) = (describe_play(&mut replay), format!("{name}\n"));
    let (room, rules) = (&replay.last, &replay.first.rules);
    let (code, seconds, mode) = (room.welcome.room, room.info.round_seconds, rules.mode.name());
    let (arena, twist) =
        (&rules.arena.name, rules.twist.as_ref().map_or("none", |twist| &twist.name));
    writeln!(
        text,
        "room {code} at {}, {seconds} s of {mode} in {arena} with {twist}",
        replay.unix_seconds
    )?;
    writeln!(text, "{play}\nits rules play on to {}", play_on(&replay))?;
    for row in &room.info.standings {
        let (seat, card) = (&row.seat, &row.card);
        let figures =
            [card.catches, card.steals, card.hits_dealt, card.hits_taken, card.best_streak];
        write!(text, "{}. {} {} colour {} ", row.place, seat.name, row.score, seat.colour)?;
        write!(text, "look {} {:?} bot {} ", seat.look.seed, seat.look.choices, seat.bot)?;
        writeln!(text, "card {figures:?} {:?}", card.scores.last())?;
    }
    if let Some(cup) = &room.game.cup {
        writeln!(text, "round {} of {}, over {}", cup.round, cup.rounds, cup.is_over)?;
        for row in &cup.rows {
            let breakdown = cup.breakdowns.iter().find(|one| one.player == row.player);
            let (team, breakdown) =
                (cup.team_of(row.player), breakdown.map(|one| [one.extra, one.spilled]));
            let award = row.award.map_or("-".to_owned(), |award| {
                let (title, counted) = award.kind.english();
                format!("{title}: {counted}: {}", award.count)
            });
            write!(text, "{}. (was {}) {} ", row.place, row.place_before, row.name)?;
            writeln!(text, "{} (+{}) {team:?} {breakdown:?} {award}", row.points, row.gained)?;
        }
    }
    Ok(text)
}

#[test]
fn replays_of_every_format_open_whole_and_are_the_same_once_saved_again() {
    let contents = String::from_utf8(fixture("replays/contents.txt")).unwrap();
    let entries: Vec<_> = contents.split_terminator("\n\n").collect();
    assert!(entries.len() >= 8);
    for entry in entries {
        let name = entry.lines().next().unwrap();
        let file = fixture(name);
        assert_eq!(describe(name, &file).unwrap().trim_end(), entry);
        let saved_again = ReplayFile::read(&file).unwrap().to_bytes();
        assert_eq!(describe(name, &saved_again).unwrap().trim_end(), entry);
    }
}

#[test]
fn a_replay_of_format_2_has_its_arena_and_the_hosts_choice() {
    let replay = Replay::read(&fixture("replays/2-together.giftfall")).unwrap();
    let built_in = Arena { theme: Theme::Ridge, document: None, ..arena_file("1-ridge.toml") };
    assert_eq!(replay.first.rules.arena, Arena { name: "ridge".to_owned(), ..built_in });
    let choice = Choice { twist: "bouncy".to_owned(), ..Choice::single(Mode::Together, "ridge") };
    assert_eq!(replay.first.game.choice, choice);
}

#[test]
fn a_replay_of_format_3_has_the_whole_table_the_heat_and_the_names_on_gifts() {
    let Replay { first, last, .. } =
        Replay::read(&fixture("replays/3-final-of-a-party.giftfall")).unwrap();
    assert_eq!((first.party.heat.is_final, first.party.count.people), (true, 25));
    assert_eq!((last.table.len(), last.table[0].name.as_str()), (25, "Guest 6"));
    assert!(last.table.iter().any(|row| row.name == last.sky_gifts[0].name));
}

fn arena_file(name: &str) -> Arena {
    let text = String::from_utf8(fixture(&format!("arenas/{name}"))).expect("it is UTF-8");
    Arena::parse(name, &text).expect("it opens")
}

#[test]
fn arena_files_of_format_1_open_whole() {
    let contents = String::from_utf8(fixture("arenas/contents.txt")).unwrap();
    assert_eq!(contents.lines().count(), 4);
    for line in contents.lines() {
        let (name, _) = line.split_once(':').unwrap();
        let arena = arena_file(name);
        let Arena { title, line: subtitle, stops, trails, chutes, breaks_per_minute, .. } = &arena;
        let ArenaDocument { light, tune, .. } = *arena.document.clone().unwrap();
        let [stops, trails, chutes] = [stops.len(), trails.len(), chutes.len()];
        let (most, lamps, notes) =
            (arena.most_players(), light.unwrap().lamps.len(), tune.unwrap().melody.len());
        let sum = rehearse_round(&Rules::new(Mode::Delivery, &arena, None), 1, &mut Vec::new());
        let read = format!(
            "{name}: {title:?} {subtitle:?} for {most}, stops {stops}, trails {trails}, chutes {chutes}, \
             breaks {breaks_per_minute:?}, {lamps} lamps, {notes} notes, plays to {sum}"
        );
        assert_eq!(read, line);
    }
}

#[test]
fn arena_links_of_format_1_open_whole_and_keep_their_names() {
    for (name, id) in [("1-workshop", "ff7c5b0a0e8fc10b"), ("2-harbour", "8823a385aa721a50")] {
        let link = String::from_utf8(fixture(&format!("arenas/{name}.link"))).unwrap();
        let document = ArenaDocument::from_link(&link).unwrap();
        assert_eq!(Some(&document), arena_file(&format!("{name}.toml")).document.as_deref());
        assert_eq!(document.id(), id);
    }
}

#[test]
fn days_links_of_format_1_play_again_to_their_scores() {
    let contents = String::from_utf8(fixture("days/contents.txt")).unwrap();
    assert_eq!(contents.lines().count(), 5);
    for line in contents.lines() {
        let file = line.split(':').next().unwrap();
        let link = String::from_utf8(fixture(&format!("days/{file}"))).unwrap();
        let Challenge { day, name, help, score, .. } = Challenge::from_link(&link).unwrap();
        let name = name.map(String::from);
        assert_eq!(format!("{file}: {day}, {name:?}, help {}, score {score}", help as u8), line);
    }
}

/// People have stored medals for these days, and sent links to them.
#[test]
fn the_days_keep_their_skies_and_their_medals() {
    let skies = String::from_utf8(fixture("days/skies.txt")).unwrap();
    assert_eq!(skies.lines().count(), 60);
    for line in skies.lines() {
        let day: Day = line[..10].parse().unwrap();
        let (spec, medals) = (day.spec(), day.medals().0);
        let (mode, twist) = (spec.mode.name(), spec.twist.as_ref().map_or("none", |it| &it.name));
        assert_eq!(format!("{day} {mode} {} {twist} {medals:?}", spec.arena.name), line);
    }
}

/// A replay of today's format, with its arena changed.
fn with_arena(change: impl Fn(&mut Arena)) -> Vec<u8> {
    let file = fixture("replays/2-delivery.giftfall");
    let (file, mut records) = (ReplayFile::read(&file).unwrap(), Vec::new());
    let mut reader = Records { rest: &file.records };
    while let Ok(mut record) = reader.read_next() {
        if let ServerMessage::Rules(rules) = &mut record {
            change(&mut rules.arena);
        }
        write_record(&record, &mut records);
    }
    ReplayFile { records: records.into(), ..file }.to_bytes()
}

/// The same in format 2, whose rules are JSON, with a change to that.
fn with_json_rules(old: &str, new: &str) -> Vec<u8> {
    let file = fixture("replays/2-delivery.giftfall");
    let start = file.windows(10).position(|bytes| bytes == b"{\"moving\":").unwrap();
    let length = usize::from(u16::from_le_bytes([file[start - 2], file[start - 1]]));
    let json = str::from_utf8(&file[start..start + length]).unwrap().replacen(old, new, 1);
    let length_bytes = [&[252], &(json.len() as u32).to_le_bytes()[..]].concat();
    [&file[..start - 3], &length_bytes, json.as_bytes(), &file[start + length..]].concat()
}

#[test]
fn a_replays_arena_gets_the_same_check_as_a_files() {
    let belt = r#"{"left":6000,"right":12000,"y":6000,"ice":false,"belt":90,"trampoline":null,"lift":null},"#;
    let belts = |count| {
        with_json_rules("\"platforms\":[", &format!("\"platforms\":[{}", belt.repeat(count)))
    };
    let more = |count| with_arena(|arena| arena.platforms.resize(count, arena.platforms[0]));
    let cause = |file: Vec<u8>| Replay::read(&file).err().map(|error| error.to_string());

    assert_eq!([cause(belts(0)), cause(more(24))], [None, None]);
    for (file, words) in [
        (belts(30), "the number of entries is"),
        (more(25), "the number of entries is 25"),
        (with_json_rules("\"width\":132000", "\"width\":2000000000"), "width is"),
        (with_arena(|arena| arena.chutes[0].cycle.ticks = 0), "every-ms is 0"),
    ] {
        assert!(cause(file).unwrap().contains(words), "{words}");
    }
    assert_eq!(Replay::read(&belts(60_000)).err(), Some(BadReplay::Damaged));
    assert!(matches!(Replay::read(&more(60_000)), Err(BadReplay::Damaged | BadReplay::Arena(_))));
}
