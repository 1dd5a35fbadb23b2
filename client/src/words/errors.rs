//! What has gone wrong with a connection, or with a name, an address, a replay or an arena.

use giftfall_shared::alone::BadChallenge;
use giftfall_shared::link::BadLink;
use giftfall_shared::protocol::{BadName, DEFAULT_PORT, MAX_NAME_GRAPHEMES};
use giftfall_shared::session::{BadTarget, CertificateProblem, ConnectionError, DialError};
use giftfall_shared::sim::BadArenaLink;
use giftfall_shared::stored::BadReplay;
use giftfall_shared::user_toml;

use super::{refusal, tr};

pub fn connection_error(error: &ConnectionError) -> String {
    use ConnectionError::*;
    // A server can send a URL of any length.
    let short = |url: &String| format!("{url:.80}");
    match error {
        Dial(error) => dial_error(error),
        Refused(why) => refusal(why),
        Unreadable(cause) => tr!("connection-unreadable", cause),
        Redirected(url) => tr!("connection-redirected", server = short(url)),
        Unencrypted(url) => tr!("connection-unencrypted", server = short(url)),
        Silent => tr!("connection-silent"),
        Closed => tr!("connection-closed"),
        RoomEnded => tr!("connection-room-ended"),
        GaveUp(last_try) => tr!("connection-gave-up", last_try = connection_error(last_try)),
    }
}

pub fn dial_error(error: &DialError) -> String {
    use DialError::*;
    match error {
        UnknownName(target) => tr!("dial-unknown-name", server = target.host),
        Refused(target) => tr!("dial-refused", server = target.to_string()),
        NoAnswer(target) => tr!("dial-no-answer", server = target.to_string()),
        Unreachable(target, None) => tr!("dial-unreachable", server = target.to_string()),
        Unreachable(target, Some(cause)) => {
            tr!("dial-unreachable-because", server = target.to_string(), cause)
        }
        OlderServer(target) => tr!("dial-older-server", server = target.to_string()),
        NewerServer(target) => tr!("dial-newer-server", server = target.to_string()),
        UpgradeDropped(target) => tr!("dial-upgrade-dropped", server = target.to_string()),
        Blocked(target) => tr!("dial-blocked", server = target.to_string()),
        Stalled(target) => tr!("dial-stalled", server = target.to_string()),
        Untrusted(target, problem) => {
            tr!("dial-untrusted", server = target.to_string(), problem = variant(*problem))
        }
        NoTls(target) => tr!("dial-no-tls", server = target.to_string()),
        Unavailable(target) => tr!("dial-unavailable", server = target.to_string()),
        Handshake(target, cause) => tr!("dial-handshake", server = target.to_string(), cause),
    }
}

/// The variant that words this problem in a message.
fn variant(problem: CertificateProblem) -> &'static str {
    match problem {
        CertificateProblem::NoAuthorities => "no-authorities",
        CertificateProblem::UnknownIssuer => "unknown-issuer",
        CertificateProblem::Expired => "expired",
        CertificateProblem::NotValidYet => "not-valid-yet",
        CertificateProblem::WrongName => "wrong-name",
        CertificateProblem::WrongPurpose => "wrong-purpose",
        CertificateProblem::Revoked => "revoked",
        CertificateProblem::SelfSigned => "self-signed",
        CertificateProblem::Other => "other",
    }
}

pub fn bad_name(_: &BadName) -> String {
    tr!("bad-name", most = MAX_NAME_GRAPHEMES)
}

pub fn bad_address(error: &BadTarget) -> String {
    match error {
        BadTarget::NotAnAddress => tr!("bad-address", port = DEFAULT_PORT),
        BadTarget::Scheme => tr!("bad-address-scheme"),
        BadTarget::Code => tr!("bad-address-code"),
        BadTarget::NoInvite => tr!("bad-address-no-invite"),
    }
}

/// A whole sentence, which starts with `file`.
pub fn bad_replay(file: &str, error: &BadReplay) -> String {
    match error {
        BadReplay::Foreign => tr!("bad-replay-foreign", file),
        BadReplay::Newer(format) => tr!("bad-replay-newer", file, format),
        BadReplay::Empty => tr!("bad-replay-empty", file),
        BadReplay::Damaged => tr!("bad-replay-damaged", file),
        BadReplay::Arena(arena) => tr!("bad-replay-arena", file, cause = arena.cause),
    }
}

pub fn bad_challenge(error: BadChallenge) -> String {
    match error {
        BadChallenge::Link(BadLink::Foreign) => tr!("bad-challenge-foreign"),
        BadChallenge::Link(BadLink::Cut) => tr!("bad-challenge-cut"),
        BadChallenge::Link(BadLink::Damaged) => tr!("bad-challenge-damaged"),
        BadChallenge::Link(BadLink::Newer) => tr!("bad-arena-link-newer"),
        BadChallenge::OtherRules(day) => tr!("bad-challenge-other-rules", date = super::date(day)),
    }
}

pub fn bad_arena_link(error: &BadArenaLink) -> String {
    match error {
        BadArenaLink::Link(BadLink::Foreign) => tr!("bad-arena-link-foreign"),
        BadArenaLink::Link(BadLink::Cut) => tr!("bad-arena-link-cut"),
        BadArenaLink::Link(BadLink::Damaged) => tr!("bad-arena-link-damaged"),
        BadArenaLink::Link(BadLink::Newer) => tr!("bad-arena-link-newer"),
        BadArenaLink::Arena(arena) => tr!("bad-arena-link-unplayable", cause = arena.cause),
    }
}

pub fn bad_arena_file(file: &str, mistake: &user_toml::Error) -> String {
    tr!("bad-arena-file", file, mistake = toml_mistake(mistake))
}

pub fn toml_mistake(user_toml::Error { line, key, kind }: &user_toml::Error) -> String {
    use user_toml::ErrorKind::*;
    let line = *line;
    match (kind, key) {
        (TooLarge, _) => tr!("toml-too-large"),
        (NotUtf8, _) => tr!("toml-not-utf-8", line),
        (UnmarkedUtf16, _) => tr!("toml-unmarked-utf-16"),
        (TooDeep, _) => tr!("toml-too-deep", line, most = user_toml::MAX_DEPTH),
        (CurlyQuotes, _) => tr!("toml-curly-quotes", line),
        (Backticks, _) => tr!("toml-backticks", line),
        (Invalid(detail), Some(key)) => tr!("toml-invalid-key", line, key, detail),
        (Invalid(detail), None) => tr!("toml-invalid", line, detail),
    }
}

#[cfg(test)]
mod tests {
    use giftfall_shared::protocol::{Refusal, RoomAction};
    use giftfall_shared::session::Target;

    use super::*;

    #[test]
    fn a_player_reads_what_the_log_says() {
        let target: Target = "gifts.example.org:81".parse().unwrap();
        let refusals = [
            Refusal::NoSuchRoom("KXQ7T".parse().unwrap()),
            Refusal::NotARoomCode,
            Refusal::BadName,
            Refusal::NameBanned("Ada".to_owned()),
            Refusal::NotHost(RoomAction::SetBotStrength),
            Refusal::NotInLobby(RoomAction::AddSeat),
        ];
        let errors = [
            DialError::Untrusted(target.clone(), CertificateProblem::Expired).into(),
            DialError::Unreachable(target.clone(), Some("no route".to_owned())).into(),
            ConnectionError::GaveUp(Box::new(DialError::UnknownName(target).into())),
            ConnectionError::Redirected("w".repeat(5000)),
        ];
        for error in refusals.map(ConnectionError::Refused).into_iter().chain(errors) {
            assert_eq!(connection_error(&error), error.to_string());
        }
    }
}
