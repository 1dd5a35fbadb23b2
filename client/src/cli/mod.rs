//! The command line. It reads the flags, and then either does a job that needs no window, or opens the
//! window at the screen that they name. What it prints is always in English.

mod arena;
mod bots;
mod daily;
mod linked;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use giftfall_server::listen_address;
use giftfall_shared::alone::Day;
use giftfall_shared::console::parse;
use giftfall_shared::protocol::{BotStrength, Name};
use giftfall_shared::session::{BadTarget, Replay, Target};

use crate::app::Game;
use crate::platform::System;
use crate::platform::desktop::network::Sockets;
use crate::platform::desktop::storage::{Folders, read_replay_file};
use crate::platform::desktop::system::Os;
use crate::platform::desktop::window::{self, Size, SizeMemory};
use crate::platform::desktop::{self, crash_log};
use crate::screens::{Next, Venue};
use crate::summary;

/// Run under falling gifts and catch the most. With no arguments, it opens the title menu.
#[derive(Parser)]
#[command(
    name = "giftfall",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
struct Flags {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    venue: VenueFlags,
    /// Where to listen when hosting [default: port 2412 on every interface]
    #[arg(long, global = true, value_name = "ADDR", value_parser = listen_address)]
    listen: Option<SocketAddr>,
    /// When hosting, ask the router to forward the port, for friends on the internet
    #[arg(long, conflicts_with_all = ["target", "solo"])]
    forward_port: bool,
    /// Your name, up to 16 characters
    #[arg(long, value_parser = Name::new)]
    name: Option<Name>,
    #[command(flatten)]
    display: DisplayFlags,
}

#[derive(Args)]
struct DisplayFlags {
    /// The window's size in pixels [default: as it was left, or 1280x720]
    #[arg(long, value_name = "WxH")]
    window: Option<Size>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    /// Where settings, progress and replays are kept [default: this system's usual folders]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Args)]
#[group(multiple = false)]
struct VenueFlags {
    /// Join: an invite, host, host:port, or a ws, wss, http or https URL. Or open an arena, a
    /// challenge or carried progress: its link, in quotes, or its file
    #[arg(value_parser = Destination::parse)]
    target: Option<Destination>,
    /// Go straight into a room with bots
    #[arg(long)]
    solo: bool,
    /// Host a room for others to join
    #[arg(long)]
    host: bool,
}

#[derive(Clone)]
enum Destination {
    Room(Target),
    /// It is opened later, so that a complaint need not quote the whole of a link.
    Arena(PathBuf),
    /// Any other link of the game's, or a file with progress or a link in it.
    Linked(String),
}

impl Destination {
    fn parse(text: &str) -> Result<Self, BadTarget> {
        if arena::is_meant_by(text) {
            Ok(Self::Arena(text.into()))
        } else if linked::is_meant_by(text) {
            Ok(Self::Linked(text.to_owned()))
        } else {
            text.parse().map(Self::Room)
        }
    }
}

#[derive(Subcommand)]
enum Command {
    /// Check an arena, and print its name, title and link as JSON, with no window
    Arena {
        /// Its TOML file, or its link in quotes
        file: PathBuf,
        /// Print it as a TOML file instead
        #[arg(long)]
        toml: bool,
    },
    /// Play today's sky, or race the run in a link
    Daily {
        /// A day's link, in quotes
        link: Option<String>,
        /// Play the link's inputs again, and print the date, score and link as JSON, with no window
        #[arg(long, requires = "link")]
        summary: bool,
        /// Have a bot play, and print the same: easy, normal or hard
        #[arg(long, value_name = "STRENGTH", value_parser = strength, conflicts_with = "link")]
        bot: Option<BotStrength>,
        /// The day that the bot plays, such as 2027-02-14 [default: today]
        #[arg(long, requires = "bot")]
        date: Option<Day>,
        #[command(flatten)]
        display: DisplayFlags,
    },
    /// Watch a saved round
    Replay {
        file: PathBuf,
        /// Print its result as JSON, with no window
        #[arg(long)]
        summary: bool,
        #[command(flatten)]
        display: DisplayFlags,
    },
    /// Send bots to a server as real clients, with no window
    Bots {
        /// An invite, or a server for quick play
        target: Target,
        /// How many
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=5000))]
        count: u16,
        /// How long they stay [default: until Ctrl-C]
        #[arg(long, value_name = "S")]
        seconds: Option<u32>,
        /// easy, normal or hard
        #[arg(long, default_value = "normal", value_parser = strength)]
        strength: BotStrength,
    },
}

pub fn main() -> ExitCode {
    window::use_the_callers_terminal();
    let flags = match parse::<Flags>() {
        Ok(flags) => flags,
        Err(code) => return code,
    };
    if let Err(fault) = giftfall_shared::sim::Catalogue::checked() {
        Os.complain(fault);
        return ExitCode::FAILURE;
    }
    let network = Sockets { listen: flags.listen, forward_port: flags.forward_port };
    let outcome = match flags.command {
        Some(Command::Arena { file, toml }) => match arena::open(&file) {
            Ok(found) => {
                arena::print(found, toml);
                Ok(())
            }
            Err(mistake) => return refuse(&mistake),
        },
        Some(Command::Bots { target, count, seconds, strength }) => {
            let duration = seconds.map(|seconds| Duration::from_secs(seconds.into()));
            bots::run(&target, count, strength, duration)
        }
        Some(Command::Daily { bot: Some(strength), date, .. }) => {
            let day = date.unwrap_or_else(|| Os.local_date().day);
            Os.print(&daily::summary(&daily::played_by_bot(day, strength)));
            Ok(())
        }
        Some(Command::Daily { link: Some(link), summary: true, .. }) => {
            daily::read(&link).map(|challenge| Os.print(&daily::summary(&challenge)))
        }
        Some(Command::Daily { link, display, .. }) => {
            open_window(link.map_or(Next::Daily, Next::ChallengeLink), display, None, network)
        }
        Some(Command::Replay { file, summary, display }) => open_replay(&file).and_then(|replay| {
            if summary {
                Os.print(&summary::json(&replay).to_string());
                return Ok(());
            }
            open_window(Next::Replay(replay.into()), display, None, network)
        }),
        None => {
            let first = match flags.venue {
                VenueFlags { target: Some(Destination::Room(target)), .. } => {
                    Next::Room(target.into())
                }
                VenueFlags { target: Some(Destination::Arena(source)), .. } => {
                    match arena::open(&source) {
                        Ok(found) => Next::Arena(found.document.unwrap_or_default()),
                        Err(mistake) => return refuse(&mistake),
                    }
                }
                VenueFlags { target: Some(Destination::Linked(source)), .. } => {
                    match linked::open(&source) {
                        Ok(next) => next,
                        Err(mistake) => return refuse(&mistake),
                    }
                }
                VenueFlags { solo: true, .. } => Next::Room(Venue::Solo),
                VenueFlags { host: true, .. } => Next::Room(Venue::Host),
                _ => Next::Title,
            };
            open_window(first, flags.display, flags.name, network)
        }
    };
    let Err(reason) = outcome else { return ExitCode::SUCCESS };
    Os.complain(&reason);
    ExitCode::FAILURE
}

/// For a mistake in what the command was given.
fn refuse(mistake: &str) -> ExitCode {
    Os.complain(mistake);
    ExitCode::from(2)
}

fn open_replay(file: &Path) -> Result<Replay, String> {
    let read =
        || -> Result<_, Box<dyn std::error::Error>> { Ok(Replay::read(&read_replay_file(file)?)?) };
    read().map_err(|cause| format!("{} cannot be played: {cause}.", file.display()))
}

fn open_window(
    first: Next,
    display: DisplayFlags,
    name: Option<Name>,
    network: Sockets,
) -> Result<(), String> {
    let folders = Folders::new(display.data_dir.as_deref());
    if let Some(logs) = folders.in_data("logs") {
        crash_log::open(&logs);
    }
    let size = SizeMemory::open(folders.in_data("window-size"), display.window);
    let outcome = window::run(size, async move |screen, window| {
        desktop::system::catch_interrupts();
        let canvas = desktop::canvas();
        let platform = desktop::open(window, &folders, network, &canvas, display.mute);
        let Some(mut game) = Game::open(platform, screen, canvas, first, name) else { return };
        while game.frame() {
            macroquad::window::next_frame().await;
        }
        game.close();
    });
    crash_log::close();
    outcome
}

fn strength(text: &str) -> Result<BotStrength, &'static str> {
    BotStrength::ALL
        .into_iter()
        .find(|strength| strength.name() == text)
        .ok_or("choose easy, normal or hard")
}
