//! What makes a JSON client's first join lead back to its seat, after its room has moved.

use giftfall_shared::protocol::{MemberId, ResumeToken, RoomCode};
use giftfall_shared::room::Room;
use sha2::{Digest, Sha256};

use super::store::Lease;

/// Stands in for a token, once. Unlike the token it may travel in a URL, where proxies log it.
#[derive(Clone, Copy)]
pub struct Ticket {
    pub room: RoomCode,
    pub token: ResumeToken,
}

impl Ticket {
    /// It follows from the token and the fence, so that an older checkpoint knows it too.
    pub(super) fn issue(room: &mut Room, member: MemberId, lease: Lease) -> Option<Self> {
        let token = room.add_spare_token(member, |token| {
            let digest =
                Sha256::digest([token.0.as_slice(), &lease.fence.0.to_le_bytes()].concat());
            ResumeToken(std::array::from_fn(|index| digest[index]))
        })?;
        Some(Self { room: lease.code, token })
    }

    /// With the question mark.
    pub fn to_query(self) -> String {
        format!("?ticket={}-{}", self.room, self.token.to_hex())
    }

    /// Without it.
    pub fn from_query(query: &str) -> Option<Self> {
        let (room, token) = query.strip_prefix("ticket=")?.split_once('-')?;
        Some(Self { room: room.parse().ok()?, token: ResumeToken::from_hex(token)? })
    }
}
