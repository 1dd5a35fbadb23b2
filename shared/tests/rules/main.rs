//! Each rule of a round, as a short story.

mod arenas;
mod catching;
mod falling;
mod hits;
mod modes;
mod moving;
mod properties;
mod scene;
mod sliding;
mod tree;
