//! Short binary messages, which are nearly all of a room's traffic, read in place.
//!
//! The websocket library would copy each through buffers and wakers that have left the cache since the
//! last frame. It still gets every other message, and everything that is wrong.

/// The last fragment, of a binary message.
const WHOLE_AND_BINARY: u8 = 0x82;
const MASKED: u8 = 0x80;
const MAX_PAYLOAD_BYTES: u8 = 125;
pub const CLIENT_HEADER_BYTES: usize = 6;

/// Unmasks and returns the payload, if `bytes` begin with the whole of a client's short message.
pub fn read(bytes: &mut [u8]) -> Option<&[u8]> {
    let [WHOLE_AND_BINARY, length, rest @ ..] = bytes else { return None };
    let length = length.checked_sub(MASKED).filter(|&length| length <= MAX_PAYLOAD_BYTES)?;
    let (mask, rest) = rest.split_first_chunk_mut::<4>()?;
    let payload = rest.get_mut(..length.into())?;
    for (index, byte) in payload.iter_mut().enumerate() {
        *byte ^= mask[index % 4];
    }
    Some(payload)
}

#[cfg(test)]
mod tests {
    use tokio_tungstenite::tungstenite::protocol::frame::Frame;
    use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

    use super::*;

    fn as_the_library_writes(payload: &[u8], mask: Option<[u8; 4]>) -> Vec<u8> {
        let mut frame = Frame::message(payload.to_vec(), OpCode::Data(Data::Binary), true);
        frame.header_mut().mask = mask;
        let mut bytes = Vec::new();
        frame.format(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn it_reads_what_the_library_writes_and_leaves_it_the_long_ones() {
        for length in 0..=300 {
            let payload: Vec<_> = (0..length).map(|index| index as u8).collect();
            let mut sent = as_the_library_writes(&payload, Some([1, 20, 128, 255]));
            sent.extend(b"and the next");
            assert_eq!(read(&mut sent), (length <= 125).then_some(&payload[..]));
        }
    }

    #[test]
    fn any_other_message_and_any_part_of_one_is_left_as_it_came() {
        let whole = as_the_library_writes(b"payload", Some([1, 2, 3, 4]));
        let parts = (0..whole.len()).map(|length| whole[..length].to_vec());
        let other_kinds = (0..=u8::MAX).filter(|&first| first != whole[0]);
        let other_kinds = other_kinds.map(|first| [&[first], &whole[1..]].concat());
        for other in parts.chain(other_kinds).chain([as_the_library_writes(b"unmasked", None)]) {
            let mut bytes = other.clone();
            assert_eq!(read(&mut bytes), None);
            assert_eq!(bytes, other);
        }
    }
}
