//! Solo play begins with the options that it last had.

use giftfall_shared::protocol::{BotStrength, ChoiceRequest, ClientMessage, SHUFFLE};
use giftfall_shared::session::Confirmed;
use giftfall_shared::sim::catalogue;

use crate::settings::SoloOptions;

/// A player's own arena may be gone by the next time, so only built-in ones are remembered.
pub fn of(Confirmed { info, game, .. }: &Confirmed) -> SoloOptions {
    let choice = &game.choice;
    let is_built_in = |name: &&String| catalogue().arena(name).is_some();
    SoloOptions {
        bots: info.bot_count(),
        skill: info.bot_strength.name().to_owned(),
        round_seconds: info.round_seconds,
        rounds: choice.rounds,
        mode: choice.mode.clone(),
        modes: choice.modes.clone(),
        arena: Some(&choice.arena).filter(is_built_in).map_or(SHUFFLE, String::as_str).to_owned(),
        arenas: choice.arenas.iter().filter(is_built_in).cloned().collect(),
        twist: choice.twist.clone(),
        difficulty: choice.difficulty.name().to_owned(),
        catch_up: choice.catch_up,
    }
}

/// The room checks each as it would a host's, and says what is wrong with one.
pub fn requests(options: SoloOptions) -> impl Iterator<Item = ClientMessage> {
    let skill = BotStrength::ALL.into_iter().find(|strength| strength.name() == options.skill);
    let choice = ChoiceRequest {
        rounds: Some(options.rounds),
        mode: Some(options.mode),
        modes: Some(options.modes),
        arena: Some(options.arena),
        arenas: Some(options.arenas),
        twist: Some(options.twist),
        difficulty: Some(options.difficulty),
        catch_up: Some(options.catch_up),
    };
    let requests = [
        ClientMessage::SetBots(options.bots),
        ClientMessage::SetRoundSeconds(options.round_seconds),
        ClientMessage::Choose(Box::new(choice)),
    ];
    requests.into_iter().chain(skill.map(ClientMessage::SetBotStrength))
}
