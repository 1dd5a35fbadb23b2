//! Why a server has said no. The wire carries only a refusal's id and arguments.

use giftfall_shared::protocol::{MAX_OWN_ARENAS, Refusal, RoomAction};

use super::{bad_name, tr};

pub fn refusal(refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        NoSuchRoom(code) => tr!("refusal-no-such-room", code = code.to_string()),
        NotARoomCode => tr!("refusal-not-a-room-code"),
        InviteNeeded => tr!("refusal-invite-needed"),
        RoomFull(code) => tr!("refusal-room-full", code = code.to_string()),
        NoSeat => tr!("refusal-no-seat"),
        TooManyWatching => tr!("refusal-too-many-watching"),
        Locked => tr!("refusal-locked"),
        NoSuchPerson => tr!("refusal-no-such-person"),
        NameWasReset => tr!("refusal-name-was-reset"),
        OnlyStandingIn => tr!("refusal-only-standing-in"),
        JoinTooSlow { seconds } => tr!("refusal-join-too-slow", seconds),
        SeatNotHeld => tr!("refusal-seat-not-held"),
        TooMuchTraffic => tr!("refusal-too-much-traffic"),
        TooManyChanges => tr!("refusal-too-many-changes"),
        TooManyWrongCodes => tr!("refusal-too-many-wrong-codes"),
        TooManyPlayers => tr!("refusal-too-many-players"),
        TooManyRooms => tr!("refusal-too-many-rooms"),
        TooManyJoins => tr!("refusal-too-many-joins"),
        ServerFull => tr!("refusal-server-full"),
        ServerBusy => tr!("refusal-server-busy"),
        NoSpaceForRoom => tr!("refusal-no-space-for-room"),
        Draining => tr!("refusal-draining"),
        LastRound => tr!("refusal-last-round"),
        Kicked => tr!("refusal-kicked"),
        Banned(name) | NameBanned(name) => tr!("refusal-banned", name),
        Idle => tr!("refusal-idle"),
        Replaced => tr!("refusal-replaced"),
        ServerStopped => tr!("refusal-server-stopped"),
        RoomCrashed => tr!("refusal-room-crashed"),
        RoomLost => tr!("refusal-room-lost"),
        RoomMoving => tr!("refusal-room-moving"),
        DirectoryUnreachable => tr!("refusal-directory-unreachable"),
        NodeUnreachable => tr!("refusal-node-unreachable"),
        NoNodeForRoom => tr!("refusal-no-node-for-room"),
        TooManyArenas => tr!("refusal-too-many-arenas", most = MAX_OWN_ARENAS),
        BadName => bad_name(&giftfall_shared::protocol::BadName),
        NotHost(action) => tr!("refusal-not-host", action = variant(*action)),
        NotInLobby(action) => tr!("refusal-not-in-lobby", action = variant(*action)),
        // These are for programs, and nothing that a player does leads to one.
        Unreadable(_)
        | JoinExpected
        | AlreadyJoined
        | MessageTooLarge
        | NotWebsocket
        | NotUtf8
        | BinaryExpected
        | TextExpected
        | BadRoundSeconds
        | NotOffered { .. }
        | NotAnEmote
        | LinkCut
        | LinkDamaged
        | LinkTooNew
        | Unplayable(_)
        | MixTooLong
        | NotAToken
        | ResumeNeedsCode => tr!("refusal-game-fault", cause = refusal.to_string()),
    }
}

/// The variant that words this action in a message.
fn variant(action: RoomAction) -> &'static str {
    match action {
        RoomAction::SetBots => "set-bots",
        RoomAction::SetBotStrength => "set-bot-strength",
        RoomAction::Start => "start",
        RoomAction::SetPublic => "set-public",
        RoomAction::SetRoundSeconds => "set-round-seconds",
        RoomAction::Choose => "choose",
        RoomAction::Kick => "kick",
        RoomAction::AddSeat => "add-seat",
        RoomAction::BeTheScreen => "be-the-screen",
        RoomAction::Lock => "lock",
        RoomAction::PassHost => "pass-host",
        RoomAction::ResetName => "reset-name",
        RoomAction::EndCup => "end-cup",
    }
}
