//! The files under `assets`, embedded in the program and read into pictures, themes, a wardrobe
//! and motion sets. Nothing here needs a window.
//!
//! The [`library`] lists them on its first use, and reads a [`Picture`] when it is asked for. That
//! stays an SVG until it is drawn, so that it is rasterised at the size that it is shown at, with its
//! wearer's [`Dyes`] in place of the reserved colours.

mod colour;
mod doors;
mod pictures;
mod scene;
mod svg;
mod theme;
mod unlocks;
mod wardrobe;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use colour::{Dyes, Rgb};
pub use doors::door_picture;
use include_dir::{Dir, include_dir};
pub use pictures::Pictures;
pub use scene::{Layer, Scene};
pub use svg::{Band, Picture, Variant};
pub use theme::{Flourish, Style, ThemeArt, theme};
pub use unlocks::Unlock;
pub use wardrobe::{Features, Garment, Kit, Outfit, SeatColours, Wardrobe};

use crate::avatar::{Gesture, MotionSet};

const EMOTES_FILE: &str = "emotes.toml";

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The picture `assets/NAME.svg`. A name with no such file does not compile.
macro_rules! picture {
    ($name:literal) => {{
        const _: &str =
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name, ".svg"));
        static FOUND: std::sync::LazyLock<&$crate::art::Picture> =
            std::sync::LazyLock::new(|| &$crate::art::library().pictures[$name]);
        *FOUND
    }};
}
pub(crate) use picture;

#[derive(Debug, thiserror::Error)]
#[error("client/assets/{file}: {problem}")]
pub struct BrokenAsset {
    pub file: String,
    pub problem: String,
}

impl BrokenAsset {
    fn new(file: &str, problem: impl ToString) -> Self {
        Self { file: file.to_owned(), problem: problem.to_string() }
    }
}

pub struct Library {
    pub pictures: Pictures,
    pub motions: BTreeMap<String, MotionSet>,
    pub emotes: MotionSet,
    pub wardrobe: Wardrobe,
    /// The text of each `theme.toml`, by its path.
    theme_files: BTreeMap<String, &'static str>,
}

/// The embedded assets. The tests prove that they load.
pub fn library() -> &'static Library {
    static LIBRARY: LazyLock<Library> =
        LazyLock::new(|| Library::open(embedded_files()).unwrap_or_else(|error| panic!("{error}")));
    &LIBRARY
}

/// Each file's path under `assets`, and its bytes.
pub fn embedded_files() -> Vec<(String, &'static [u8])> {
    let (mut files, mut folders) = (Vec::new(), vec![&FILES]);
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let path = |file: &include_dir::File| file.path().to_string_lossy().replace('\\', "/");
        files.extend(folder.files().map(|file| (path(file), file.contents())));
    }
    files
}

impl Library {
    /// Checks every picture too, which the game leaves to the tests.
    pub fn load(files: Vec<(String, &'static [u8])>) -> Result<Self, BrokenAsset> {
        let library = Self::open(files)?;
        library.pictures.check()?;
        Ok(library)
    }

    fn open(files: Vec<(String, &'static [u8])>) -> Result<Self, BrokenAsset> {
        let (mut pictures, mut motions, mut colours) = (Pictures::default(), BTreeMap::new(), "");
        let (mut builds, mut stars, mut theme_files) = ("", "", BTreeMap::new());
        let mut emotes = Err(BrokenAsset::new(EMOTES_FILE, "it is missing"));
        for (path, bytes) in files {
            let text = || {
                std::str::from_utf8(bytes).map_err(|_| BrokenAsset::new(&path, "save it as UTF-8"))
            };
            let broken = |problem| BrokenAsset::new(&path, problem);
            let motion_set =
                path.strip_prefix("motions/").and_then(|file| file.strip_suffix(".toml"));
            if let Some(name) = path.strip_suffix(".svg") {
                pictures.add(name, text()?);
            } else if let Some(name) = motion_set {
                motions.insert(name.to_owned(), MotionSet::parse(text()?).map_err(broken)?);
            } else if path == EMOTES_FILE {
                emotes = MotionSet::parse(text()?).map_err(broken);
            } else if path == wardrobe::COLOURS_FILE {
                colours = text()?;
            } else if path == wardrobe::BUILDS_FILE {
                builds = text()?;
            } else if path == unlocks::STARS_FILE {
                stars = text()?;
            } else if path.ends_with("/theme.toml") {
                theme_files.insert(path.clone(), text()?);
            } else if !path.contains("/.") && !path.starts_with('.') {
                let problem = "a picture is SVG, and a motion set is TOML in motions/";
                return Err(BrokenAsset::new(&path, problem));
            }
        }
        let wardrobe = Wardrobe::new(colours, builds, stars, &pictures)?;
        Ok(Self { pictures, motions, emotes: emotes?, wardrobe, theme_files })
    }

    pub fn emote(&self, name: &str) -> &Gesture {
        let gestures = &self.emotes.gestures;
        gestures.iter().find(|gesture| gesture.name == name).unwrap_or(&gestures[0])
    }

    /// The pictures whose path starts with `folder`, in order of name.
    pub fn folder(&self, folder: &str) -> impl Iterator<Item = &Picture> {
        self.pictures.folder(folder)
    }
}
