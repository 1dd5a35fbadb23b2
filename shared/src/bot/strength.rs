//! How well a bot plays.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BotStrength {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl BotStrength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
