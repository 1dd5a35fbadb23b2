//! A theme's folder: its backdrop, its kit of parts for platforms, its light and its tune.
//!
//! `theme.toml` lists the [`Style`]s in which platforms are built. A theme is read when it is first
//! wanted, and its pictures reach the atlas only as they are drawn.

use std::sync::OnceLock;

use giftfall_shared::sim::{Light, Theme, Tune};
use giftfall_shared::user_toml;
use serde::Deserialize;

use super::{BrokenAsset, Library, Picture, Rgb, library};

/// What flies as a platform comes or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flourish {
    Melt,
    Snow,
    Leaves,
    Dust,
    Spray,
    Sparks,
}

/// One way to build a platform. A file has the parts' names, and the game their pictures.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Style<Part = &'static Picture> {
    /// The least and the most that it suits: of length, and of height above the floor beneath.
    width: Option<[f32; 2]>,
    drop: Option<[f32; 2]>,
    #[serde(default)]
    on_ground: bool,
    /// It is only for ice, whose top it draws. It may stand even if it is to melt away.
    #[serde(default)]
    pub ice: bool,
    pub top: Part,
    /// One of each list is picked. This reaches down to the floor beneath.
    #[serde(default = "Vec::new")]
    pub stands: Vec<Part>,
    #[serde(default = "Vec::new")]
    pub under: Vec<Part>,
    /// This reaches up to the sky, or to the platform above.
    #[serde(default = "Vec::new")]
    pub hangs: Vec<Part>,
    #[serde(default = "Vec::new")]
    pub ornaments: Vec<Part>,
}

impl Style {
    pub fn suits(&self, width: f32, drop: f32, is_on_the_ground: bool) -> bool {
        let has = |range: Option<[f32; 2]>, value| {
            range.is_none_or(|[least, most]| (least..=most).contains(&value))
        };
        has(self.width, width) && has(self.drop, drop) && (is_on_the_ground || !self.on_ground)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    platform: Rgb,
    change: Flourish,
    style: Vec<Style<String>>,
    light: Light,
    tune: Tune,
}

#[derive(Debug)]
pub struct ThemeArt {
    /// From the back to the front.
    pub layers: Vec<&'static Picture>,
    /// The left one.
    pub wall: &'static Picture,
    /// 160 by 90, with nothing on its ground.
    pub swatch: &'static Picture,
    pub platform_colour: Rgb,
    pub flourish: Flourish,
    /// The first that suits a platform is used, and otherwise `last_style`, which needs no floor.
    pub styles: Vec<Style>,
    pub last_style: Style,
    pub bell: &'static Picture,
    pub chimney: &'static Picture,
    pub chute: &'static Picture,
    pub pylon: &'static Picture,
    /// Its lamps are in the backdrop's units.
    pub light: Light,
    pub tune: Tune,
}

/// The tests prove that each one loads.
pub fn theme(theme: Theme) -> &'static ThemeArt {
    static THEMES: [OnceLock<ThemeArt>; Theme::ALL.len()] = [const { OnceLock::new() }; _];
    let load = || ThemeArt::load(library(), theme.name()).unwrap_or_else(|error| panic!("{error}"));
    THEMES[theme as usize].get_or_init(load)
}

impl ThemeArt {
    pub fn load(library: &'static Library, name: &str) -> Result<Self, BrokenAsset> {
        let path = format!("themes/{name}/theme.toml");
        Self::read(library, name, &path).map_err(|problem| BrokenAsset::new(&path, problem))
    }

    fn read(library: &'static Library, name: &str, path: &str) -> Result<Self, String> {
        let text = library.theme_files.get(path).ok_or("it is missing")?;
        let file: ThemeFile = user_toml::parse_text(text).map_err(|error| error.to_string())?;
        let own = |part: &str| {
            let picture = library.pictures.get(&format!("themes/{name}/{part}"));
            picture.ok_or_else(|| format!("there is no {part}.svg beside it"))
        };
        let mechanism = |part: &str| {
            own(part).or_else(|no| library.pictures.get(&format!("mechanisms/{part}")).ok_or(no))
        };
        let parts = |names: &[String]| -> Result<Vec<_>, String> {
            names.iter().map(|part| own(part)).collect()
        };
        let style = |named: &Style<String>| {
            Ok(Style {
                width: named.width,
                drop: named.drop,
                on_ground: named.on_ground,
                ice: named.ice,
                top: own(&named.top)?,
                stands: parts(&named.stands)?,
                under: parts(&named.under)?,
                hangs: parts(&named.hangs)?,
                ornaments: parts(&named.ornaments)?,
            })
        };
        let mut styles = file.style.iter().map(style).collect::<Result<Vec<_>, String>>()?;
        let last_style = styles.pop().filter(|last| last.stands.is_empty());
        let layers = |digit| {
            let start = format!("themes/{name}/{digit}");
            library.folder(&start).collect::<Vec<_>>()
        };
        Ok(Self {
            layers: (0..10).flat_map(layers).collect(),
            wall: own("wall")?,
            swatch: own("swatch")?,
            platform_colour: file.platform,
            flourish: file.change,
            styles,
            last_style: last_style.ok_or("it needs a last style, with no `stands`")?,
            bell: mechanism("bell")?,
            chimney: mechanism("chimney")?,
            chute: mechanism("chute")?,
            pylon: mechanism("pylon")?,
            light: file.light,
            tune: file.tune,
        })
    }
}
