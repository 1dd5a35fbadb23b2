//! All that a control in a room can ask for.

use giftfall_shared::protocol::ClientMessage;

use super::pages::RoomPage;

#[derive(Clone, Debug)]
pub enum Command {
    Open(RoomPage),
    /// In place of the page that is shown.
    TurnTo(RoomPage),
    OpenWardrobe,
    OpenSettings,
    Send(ClientMessage),
    /// Also closes every page, and gives the keys back to the players.
    SendAndPlay(ClientMessage),
    /// Also closes the question that it answers, and the page of whoever that was about.
    SendAndGoBack(ClientMessage),
    Invite(InviteCommand),
    ShowBestMoment,
    /// Makes the phone only the controls, or brings the arena back.
    UseAsAPad(bool),
    /// Only a solo room waits for this.
    ReturnToLobby,
    Leave,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub enum InviteCommand {
    Copy,
    /// By the system's share sheet.
    Share,
    /// Changes between the address for the internet and the one for the house.
    SwitchAddress,
    /// Asks the router to forward the port, or to stop.
    SetForwarding(bool),
}
