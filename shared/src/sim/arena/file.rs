//! An arena's TOML file, which `docs/arenas.md` describes. A complaint about one is traced back to
//! its line, and one that the game writes reads as a person would have written it.

use toml::de::DeTable;

use super::document::is_plain;
use super::{Arena, ArenaDocument, BadArena, Light, PlatformEntry, Third, Thirds, Tune};
use crate::user_toml::{self, Error, ErrorKind};

const NOTES_TO_A_LINE: usize = 8;

impl Arena {
    /// [`user_toml::decode`] gives a file's text.
    pub fn parse(name: &str, text: &str) -> Result<Self, Error> {
        let document: ArenaDocument = user_toml::parse_text(text)?;
        document.build_as(name).map_err(|fault| locate(&user_toml::tidy(text), fault))
    }
}

impl ArenaDocument {
    /// What it returns has passed the check.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Arena::parse("", text).map(|arena| *arena.document.unwrap_or_default())
    }

    pub fn to_toml(&self) -> String {
        let chimneys = self.chimneys.iter().map(|one| {
            let cycle = cycle(one.every_ms, one.offset_ms);
            format!("{{ x = {}, y = {}, rise = {}, {cycle} }}", one.x, one.y, one.rise)
        });
        let chutes = self.chutes.iter().map(|one| {
            let cycle = cycle(one.every_ms, one.offset_ms);
            format!("{{ x = {}, gifts = {}, {cycle} }}", one.x, one.gifts)
        });
        let bells = self.bells.iter().map(|one| format!("{{ x = {}, y = {} }}", one.x, one.y));
        let pairs = |pairs: &[(i16, i16)]| {
            let lists: Vec<_> = pairs.iter().map(|&pair| <[i16; 2]>::from(pair)).collect();
            (!lists.is_empty()).then(|| format!("{lists:?}"))
        };
        let wind = self.wind.map(|wind| {
            let cycle = cycle(wind.every_ms, 0);
            format!("{{ speed = {}, lasts-ms = {}, {cycle} }}", wind.speed, wind.lasts_ms)
        });
        let geometry = keys([
            ("title", Some(quoted(&self.title))),
            ("line", (!self.line.is_empty()).then(|| quoted(&self.line))),
            ("theme", Some(quoted(self.theme.name()))),
            ("width", Some(self.width.to_string())),
            ("height", self.height.map(|height| height.to_string())),
            ("most-players", self.most_players.map(|most| most.to_string())),
            ("stops", pairs(&self.stops)),
            ("trails", pairs(&self.trails)),
            ("breaks-per-minute", self.breaks_per_minute.map(|breaks| format!("{breaks:?}"))),
            ("platforms", list(self.platforms.iter().map(platform))),
            ("chimneys", list(chimneys)),
            ("chutes", list(chutes)),
            ("bells", list(bells)),
            ("wind", wind),
        ]);
        let tables = self.light.iter().map(light).chain(self.tune.iter().map(tune));
        [geometry].into_iter().chain(tables).collect::<Vec<_>>().join("\n")
    }
}

/// Where in the file the part that is to blame was written.
fn locate(text: &str, BadArena { part, index, cause }: BadArena) -> Error {
    let offset = DeTable::parse(text).ok().and_then(|table| {
        let value = table.get_ref().get(part.key())?;
        let entry = index.and_then(|index| value.get_ref().as_array()?.get(index));
        Some(entry.unwrap_or(value).span().start)
    });
    Error::at(text, offset.unwrap_or(0), ErrorKind::Invalid(cause))
}

fn keys<const N: usize>(keys: [(&str, Option<String>); N]) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

fn list(lines: impl Iterator<Item = String>) -> Option<String> {
    let lines: String = lines.map(|line| format!("    {line},\n")).collect();
    (!lines.is_empty()).then(|| format!("[\n{lines}]"))
}

/// On one line, and safe to print to a terminal.
fn quoted(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        _ if is_plain(symbol) => symbol.to_string(),
        _ => format!("\\U{:08x}", u32::from(symbol)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn offset(offset_ms: u16) -> String {
    if offset_ms == 0 { String::new() } else { format!(", offset-ms = {offset_ms}") }
}

fn cycle(every_ms: u16, offset_ms: u16) -> String {
    format!("every-ms = {every_ms}{}", offset(offset_ms))
}

fn platform(one: &PlatformEntry) -> String {
    let lift = one.lift.map(|lift| {
        let (across, up, takes_ms) = (lift.across, lift.up, lift.takes_ms);
        let offset = offset(lift.offset_ms);
        format!("lift = {{ across = {across}, up = {up}, takes-ms = {takes_ms}{offset} }}")
    });
    let thirds = Third::ALL.into_iter().filter(|&third| one.thirds.has(third));
    let thirds: Vec<_> = thirds.map(|third| third as u8 + 1).collect();
    let parts = [
        Some(format!("left = {}, right = {}, y = {}", one.left, one.right, one.y)),
        one.ice.then(|| "ice = true".to_owned()),
        (one.belt != 0).then(|| format!("belt = {}", one.belt)),
        one.trampoline.map(|rise| format!("trampoline = {rise}")),
        lift,
        (one.thirds != Thirds::ALL).then(|| format!("thirds = {thirds:?}")),
    ];
    format!("{{ {} }}", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn colour([red, green, blue]: [u8; 3]) -> String {
    format!("\"#{red:02x}{green:02x}{blue:02x}\"")
}

fn light(light: &Light) -> String {
    let lamps = light.lamps.iter().map(|lamp| {
        let (x, y, radius, colour) = (lamp.x, lamp.y, lamp.radius, colour(lamp.colour));
        format!("{{ x = {x}, y = {y}, radius = {radius}, colour = {colour} }}")
    });
    let keys = keys([
        ("figures", Some(colour(light.figures))),
        ("shadow", Some(colour(light.shadow))),
        ("dust", Some(colour(light.dust))),
        ("snowflakes", Some(light.snowflakes.to_string())),
        ("lamps", list(lamps)),
    ]);
    format!("[light]\n{keys}")
}

fn tune(tune: &Tune) -> String {
    let bars = |notes: Vec<String>| {
        let lines = notes.chunks(NOTES_TO_A_LINE).map(|line| line.join(", "));
        list(lines).or_else(|| Some("[]".to_owned()))
    };
    let melody = tune.melody.iter().map(|(note, eighths)| format!("[{note}, {eighths}]"));
    let keys = keys([
        ("voice", Some(quoted(tune.voice.name()))),
        ("eighth-ms", Some(tune.eighth_ms.to_string())),
        ("melody", bars(melody.collect())),
        ("chords", bars(tune.chords.iter().map(|chord| format!("{chord:?}")).collect())),
    ]);
    format!("[tune]\n{keys}")
}
