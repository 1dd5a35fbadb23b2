//! What a client can do, and what a game needs of it. They travel as names, so that more can be added.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Capabilities(u8);

impl Capabilities {
    const NAMES: [&str; 4] = ["arenas", "slide", "modes", "cup"];
    /// Enough for the lobby and Classic. Version 1 has no others.
    pub const NONE: Self = Self(0);
    /// What any other game needs, and what this version has.
    pub const NEW_GAME: Self = Self((1 << Self::NAMES.len()) - 1);

    pub const fn include(self, needed: Self) -> bool {
        self.0 & needed.0 == needed.0
    }
}

impl From<Vec<String>> for Capabilities {
    /// Names that this version doesn't know are of no use to it.
    fn from(names: Vec<String>) -> Self {
        let bit = |(index, known)| u8::from(names.iter().any(|name| name == known)) << index;
        Self((0_u8..).zip(Self::NAMES).map(bit).sum())
    }
}

impl From<Capabilities> for Vec<String> {
    fn from(Capabilities(bits): Capabilities) -> Self {
        let held = (0_u8..).zip(Capabilities::NAMES).filter(|(index, _)| bits >> index & 1 == 1);
        held.map(|(_, name)| name.to_owned()).collect()
    }
}
