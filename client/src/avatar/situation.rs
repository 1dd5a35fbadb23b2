//! What a figure is told, and what it reports.

use glam::Vec2;

use super::Build;

/// What the hands are busy with. Points are a gift's centre, from the figure's root.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hands {
    #[default]
    Free,
    Reach(Vec2),
    Hold(Vec2),
    Stow(Vec2),
    /// Carrying an ornament.
    Armed,
    WindUp,
    /// Under a stack. The point is the middle of its underside.
    Balance(Vec2),
    /// Holding something that is too hot to hold.
    Juggle(Vec2),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Normal,
    Victory,
    Applause,
    Defeat,
    /// On a cloud, and up to no good.
    Riding,
}

/// The parts of a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dive {
    Crouch,
    Glide,
    Rise,
}

/// Something that has just happened, and plays out by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    Delight,
    Throw,
    Stagger,
    NearMiss,
    /// Thrown up by a chimney or a trampoline.
    Soar,
    /// Emptying the sack into the sleigh.
    Heave,
    /// An underarm throw, with both hands.
    Toss,
    /// Both arms up, for something that has gone very well.
    Cheer,
}

impl Reaction {
    pub(super) const fn ticks(self) -> u32 {
        match self {
            Self::Delight => 34,
            Self::Throw => 16,
            Self::Stagger => 36,
            Self::NearMiss => 40,
            Self::Soar => 32,
            Self::Heave => 28,
            Self::Toss => 18,
            Self::Cheer => 44,
        }
    }
}

/// Everything that a figure knows on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    /// The hands need it to meet a thing.
    pub build: Build,
    /// The point between the feet, in the picture.
    pub root: Vec2,
    pub airborne: bool,
    /// The way that the player is pushing: −1, 0 or 1.
    pub steering: f32,
    /// The way to face, when that is not the way of travel.
    pub facing: Option<f32>,
    /// What the eyes follow, measured from the root.
    pub look_at: Option<Vec2>,
    pub hands: Hands,
    pub stance: Stance,
    /// How far a belt or a lift has moved the root on this tick.
    pub carried: Vec2,
    pub on_ice: bool,
    /// Whether steering has any effect in the air.
    pub can_swerve: bool,
    pub dive: Option<Dive>,
    /// Under a heavy sack.
    pub is_burdened: bool,
    /// How far a stack leans to the right. At 1 or −1 it falls.
    pub sway: f32,
    /// Getting over a hit.
    pub is_sore: bool,
    /// How far to the right to lean the head, to see round someone.
    pub head_aside: f32,
}

/// What the feet did on one tick, for prints, puffs and sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Footfalls {
    /// Where a foot came down, along the ground from the root.
    pub step: Option<f32>,
    pub took_off: bool,
    pub landed: bool,
    pub skidded: bool,
    /// It has turned round in the air.
    pub swerved: bool,
}
