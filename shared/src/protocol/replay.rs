//! A replay file: a header, and then the sections that a client was sent during one round.
//! `docs/protocol.md` has the layout.

const MAGIC: &[u8; 16] = b"Giftfall replay\n";
/// Format 1 is a round of Classic, which release 1 can show. Any other round has format 2.
const FORMAT: u16 = 2;
/// Several times the longest round of eight.
pub const MAX_REPLAY_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReplay {
    #[error("it is not a Giftfall replay")]
    Foreign,
    #[error("it has format {0}, and this game reads up to {FORMAT}; update the game")]
    Newer(u16),
    #[error("it ends before its first frame")]
    Empty,
}

pub struct ReplayFile<'a> {
    /// When the round ended.
    pub unix_seconds: u64,
    pub is_classic: bool,
    /// Of the binary protocol, from a welcome and a keyframe to the result.
    pub sections: &'a [u8],
}

impl<'a> ReplayFile<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, BadReplay> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(BadReplay::Foreign)?;
        let (&format, rest) = rest.split_first_chunk().ok_or(BadReplay::Empty)?;
        let is_classic = match u16::from_le_bytes(format) {
            0 => return Err(BadReplay::Foreign),
            1 => true,
            FORMAT => false,
            newer => return Err(BadReplay::Newer(newer)),
        };
        let (&unix_seconds, sections) = rest.split_first_chunk().ok_or(BadReplay::Empty)?;
        Ok(Self { unix_seconds: u64::from_le_bytes(unix_seconds), is_classic, sections })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let format = if self.is_classic { 1 } else { FORMAT };
        [MAGIC.as_slice(), &format.to_le_bytes(), &self.unix_seconds.to_le_bytes(), self.sections]
            .concat()
    }
}
