//! Gamepads, reduced to a few buttons. Sticks count as buttons too.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    /// Any bumper or trigger.
    Shoulder,
    Start,
    Select,
    /// The right stick.
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    Unplugged,
}
