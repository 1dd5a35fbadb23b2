//! From a player's look, as it travels, to the pictures and colours that they wear.

use std::collections::BTreeMap;

use giftfall_shared::protocol::Look;
use giftfall_shared::sim::MAX_PLAYERS;
use serde::Deserialize;

use super::unlocks::{self, STARS_FILE, Unlock};
use super::{BrokenAsset, Dyes, Picture, Pictures, Rgb, library, picture};
use crate::avatar::{Build, MotionSet};

pub(super) const COLOURS_FILE: &str = "wardrobe/colours.toml";
pub(super) const BUILDS_FILE: &str = "wardrobe/builds.toml";
/// A look that names nothing for one of these wears [`PLAIN`], as all that were stored before them do.
const OPTIONAL_SLOTS: [&str; 2] = ["build", "face"];
const PLAIN: &str = "plain";
/// Each slot's folder, and the extra pieces that a garment in it may have.
pub(super) const SLOTS: [(&str, &[&str]); 5] = [
    ("hat", &["swing", "back"]),
    ("hair", &["back"]),
    ("face", &["eye", "pupil", "brow", "over"]),
    ("jacket", &["upper-arm", "forearm", "back", "wing"]),
    ("shoes", &[]),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Wardrobe {
    pub skin: BTreeMap<String, Rgb>,
    pub hair_colour: BTreeMap<String, Rgb>,
    seat: Vec<SeatColours>,
    #[serde(skip)]
    pub builds: BTreeMap<String, Build>,
    /// The names of the garments in each slot.
    #[serde(skip)]
    garments: BTreeMap<&'static str, Vec<String>>,
    /// Those with the fewest stars first.
    #[serde(skip)]
    pub unlocks: Vec<Unlock>,
}

/// What tells the player in one seat from the others.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatColours {
    /// The name of a picture in `assets/emblems`.
    pub emblem: String,
    pub main: Rgb,
    pub accent: Rgb,
    /// The hat of a player who has chosen none.
    pub hat: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Garment {
    pub main: &'static Picture,
    /// Drawn behind the head. It swings if it has a hinge.
    pub behind: Option<&'static Picture>,
    /// A hat's tip or tassel, which swings in front of the head.
    pub tip: Option<&'static Picture>,
}

/// The parts of a face that stay the same in every expression.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// The nose and the cheeks, under the eyes and the mouth.
    pub under: &'static Picture,
    pub eye: &'static Picture,
    pub pupil: &'static Picture,
    pub brow: &'static Picture,
    /// Over the eyes and the mouth, as glasses and a moustache are.
    pub over: Option<&'static Picture>,
}

/// What everyone in a team wears.
#[derive(Clone, Copy, Debug)]
pub struct Kit {
    pub colour: Rgb,
    /// For the scarf and the mittens. With `None` those are in the wearer's own colour.
    pub trim: Option<Rgb>,
    /// Its emblem tells the teams apart without their colours.
    pub jersey: &'static Picture,
}

#[derive(Clone, Copy, Debug)]
pub struct Outfit {
    pub dyes: Dyes,
    pub build: Build,
    pub face: Features,
    pub hat: Garment,
    pub hair: Garment,
    pub jacket: &'static Picture,
    /// What the jacket has on its back, such as a tail. It swings if it has a hinge.
    pub on_the_back: Option<&'static Picture>,
    /// The near one. The far one is its mirror image.
    pub wing: Option<&'static Picture>,
    pub upper_arm: &'static Picture,
    pub forearm: &'static Picture,
    pub shoe: &'static Picture,
    pub motions: &'static MotionSet,
}

impl Wardrobe {
    pub(super) fn new(
        colours: &str,
        builds: &str,
        stars: &str,
        pictures: &Pictures,
    ) -> Result<Self, BrokenAsset> {
        let mut wardrobe: Self =
            toml::from_str(colours).map_err(|error| BrokenAsset::new(COLOURS_FILE, error))?;
        wardrobe.builds = read_builds(builds).map_err(|it| BrokenAsset::new(BUILDS_FILE, it))?;
        for path in pictures.names() {
            let Some(file) = path.strip_prefix("wardrobe/") else { continue };
            let broken = |problem: &str| BrokenAsset::new(&format!("{path}.svg"), problem);
            let (folder, name) = file.split_once('/').unwrap_or_default();
            let &(slot, pieces) = (SLOTS.iter().find(|(slot, _)| *slot == folder))
                .ok_or_else(|| broken("it belongs in hat, hair, face, jacket or shoes"))?;
            let is_drawn = |garment| pictures.has(&format!("wardrobe/{slot}/{garment}"));
            match name.split_once('.') {
                None if Look::is_plausible(&format!("{slot}:{name}")) => {
                    wardrobe.garments.entry(slot).or_default().push(name.to_owned());
                }
                None => return Err(broken("name it with up to 30 letters, digits and hyphens")),
                Some((_, piece)) if !pieces.contains(&piece) => {
                    return Err(broken(&format!("the extra pieces of a {slot} are {pieces:?}")));
                }
                Some((garment, _)) if !is_drawn(garment) => {
                    return Err(broken(&format!("there is no {garment}.svg for it to belong to")));
                }
                Some(_) => {}
            }
        }
        wardrobe.unlocks =
            unlocks::read(stars, &wardrobe).map_err(|it| BrokenAsset::new(STARS_FILE, it))?;
        let broken = |problem: &str| Err(BrokenAsset::new(COLOURS_FILE, problem));
        let Self { seat: seats, skin, hair_colour, .. } = &wardrobe;
        if seats.len() != MAX_PLAYERS || skin.is_empty() || hair_colour.is_empty() {
            return broken("it needs eight seats, a skin and a hair colour");
        }
        let is_undrawn = |seat: &&SeatColours| !pictures.has(&format!("emblems/{}", seat.emblem));
        if let Some(seat) = seats.iter().find(is_undrawn) {
            return broken(&format!("there is no emblem called {:?}", seat.emblem));
        }
        match seats.iter().find(|seat| !wardrobe.garments("hat").contains(&seat.hat)) {
            Some(seat) => broken(&format!("there is no hat called {:?}", seat.hat)),
            None => Ok(wardrobe),
        }
    }

    /// In order of name.
    pub fn garments(&self, slot: &str) -> &[String] {
        self.garments.get(slot).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_worn_by_default(&self, slot: &str, name: &str) -> bool {
        match slot {
            "hat" => self.seat.iter().any(|seat| seat.hat == name),
            _ => OPTIONAL_SLOTS.contains(&slot) && name == PLAIN,
        }
    }

    /// Every choice that a look can make in a slot, whatever stars it takes. The free ones come first.
    pub fn choices(&self, slot: &str) -> Vec<String> {
        match slot {
            Look::COLOUR_SLOT => (1..=MAX_PLAYERS).map(|number| number.to_string()).collect(),
            "build" => self.builds.keys().cloned().collect(),
            "skin" => self.skin.keys().cloned().collect(),
            "hair-colour" => self.hair_colour.keys().cloned().collect(),
            "motion" => library().motions.keys().cloned().collect(),
            _ => {
                let mut garments = self.garments(slot).to_vec();
                tiny_sort::stable::sort_by_key(&mut garments, |name| self.stars_for(slot, name));
                garments
            }
        }
    }

    /// The look's own choice if it is on offer, or else its seed's draw from what is free. Each option
    /// draws its own lot, so a version that adds a free one changes few players' figures.
    pub fn worn(&self, look: &Look, slot: &str) -> String {
        if OPTIONAL_SLOTS.contains(&slot) && look.choice(slot).is_none() {
            return PLAIN.to_owned();
        }
        let mix = |seed: u64, byte: u8| fastrand::Rng::with_seed(seed ^ u64::from(byte)).u64(..);
        let claim = |option: &String| {
            let lot = slot.bytes().chain(option.bytes()).fold(look.seed.into(), mix);
            (look.choice(slot) == Some(option), self.stars_for(slot, option) == 0, lot)
        };
        self.choices(slot).into_iter().max_by_key(claim).unwrap_or_default()
    }

    /// A new look, in which all but the colour and the hat is drawn by chance from what is free.
    pub fn random_look(&self) -> Look {
        let mut look = Look { seed: fastrand::u32(1..), choices: Vec::new() };
        for slot in OPTIONAL_SLOTS {
            look.choose(slot, self.random_choice(slot, 0).as_deref());
        }
        look
    }

    pub fn seat(&self, colour: u8) -> &SeatColours {
        &self.seat[usize::from(colour) % self.seat.len()]
    }
}

fn read_builds(text: &str) -> Result<BTreeMap<String, Build>, String> {
    let builds: BTreeMap<String, Build> = toml::from_str(text).map_err(|it| it.to_string())?;
    match builds.iter().find(|(_, build)| !build.is_drawable()) {
        Some((name, _)) => Err(format!("every factor of {name} must be from 0.5 to 1.7")),
        None if !builds.contains_key(PLAIN) => Err(format!("it needs a build called {PLAIN}")),
        None => Ok(builds),
    }
}

impl Outfit {
    /// The same on every client, given the same look and seat colour.
    pub fn of(look: &Look, colour: u8) -> Self {
        let library = library();
        let wardrobe = &library.wardrobe;
        let seat = wardrobe.seat(colour);
        let worn = |slot| wardrobe.worn(look, slot);
        let piece = |slot: &str, name: &str, piece: &str| {
            library.pictures.get(&format!("wardrobe/{slot}/{name}.{piece}"))
        };
        let main = |slot: &str, name: &str| &library.pictures[&format!("wardrobe/{slot}/{name}")];

        let on_the_head = |slot: &str, name: &str| Garment {
            main: main(slot, name),
            behind: piece(slot, name, "back"),
            tip: piece(slot, name, "swing"),
        };

        let chosen_hat =
            wardrobe.garments("hat").iter().find(|hat| look.choice("hat") == Some(hat));
        let (hat, hair, jacket) = (chosen_hat.unwrap_or(&seat.hat), &worn("hair"), &worn("jacket"));
        let face = &worn("face");
        Self {
            dyes: Dyes {
                main: seat.main,
                accent: seat.accent,
                skin: wardrobe.skin[&worn("skin")],
                hair: wardrobe.hair_colour[&worn("hair-colour")],
            },
            build: wardrobe.builds[&worn("build")],
            face: Features {
                under: main("face", face),
                eye: piece("face", face, "eye").unwrap_or(picture!("face/eye")),
                pupil: piece("face", face, "pupil").unwrap_or(picture!("face/pupil")),
                brow: piece("face", face, "brow").unwrap_or(picture!("face/brow")),
                over: piece("face", face, "over"),
            },
            hat: on_the_head("hat", hat),
            hair: on_the_head("hair", hair),
            jacket: main("jacket", jacket),
            on_the_back: piece("jacket", jacket, "back"),
            wing: piece("jacket", jacket, "wing"),
            upper_arm: piece("jacket", jacket, "upper-arm").unwrap_or(picture!("body/upper-arm")),
            forearm: piece("jacket", jacket, "forearm").unwrap_or(picture!("body/forearm")),
            shoe: main("shoes", &worn("shoes")),
            motions: &library.motions[&worn("motion")],
        }
    }

    /// The same person, with their own hat, wings and shoes, in a team's colours and its jersey.
    pub fn in_kit(self, kit: Option<Kit>) -> Self {
        let Some(Kit { colour, trim, jersey }) = kit else { return self };
        Self {
            dyes: Dyes { main: colour, accent: trim.unwrap_or(self.dyes.main), ..self.dyes },
            jacket: jersey,
            on_the_back: None,
            upper_arm: picture!("body/upper-arm"),
            forearm: picture!("body/forearm"),
            ..self
        }
    }
}
