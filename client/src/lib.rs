//! Giftfall's game.
//!
//! This library is internal. Its items are public only for the game's own binary, tests and
//! examples, and may change in any release.

#![doc(hidden)]

pub mod app;
pub mod art;
pub mod audio;
pub mod avatar;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod input;
#[cfg(target_arch = "wasm32")]
mod page;
pub mod paint;
pub mod platform;
pub mod screens;
pub mod settings;
pub mod summary;
pub mod ui;
pub mod view;
pub mod viewport;
pub mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::main;
#[cfg(target_arch = "wasm32")]
pub use page::main;
