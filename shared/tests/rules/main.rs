//! Each rule of a round, as a short story.

mod arenas;
mod catching;
mod documents;
mod dodge;
mod falling;
mod help;
mod hits;
mod modes;
mod moving;
mod parcel;
mod passing;
mod properties;
mod scene;
mod sliding;
mod tower;
mod tree;
mod trim;
