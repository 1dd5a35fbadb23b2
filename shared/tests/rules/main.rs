//! Each rule of a round, as a short story.

mod catching;
mod falling;
mod hits;
mod moving;
mod properties;
mod scene;
mod tree;
