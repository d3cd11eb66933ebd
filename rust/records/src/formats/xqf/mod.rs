//! XQF, the format of 象棋演播室: a header of 1,024 bytes, then the moves in tree order.

mod keys;
mod read;
mod write;

pub(super) use read::read;
pub(crate) use write::write;

const HEADER_BYTES: usize = 1024;
const VERSION: usize = 2;
const PIECES: usize = 16;
const TURN: usize = 50;
const RESULT: usize = 51;
/// The last version that is not scrambled.
const PLAIN_VERSION: u8 = 10;
/// What is added to a move's origin and target.
const POINT_BIAS: [u8; 2] = [24, 32];

/// Each text field's tag, offset and size. Its first byte is the length of the text.
const FIELDS: [(&str, usize, usize); 11] = [
    ("Title", 80, 64),
    ("Event", 208, 64),
    ("Date", 272, 16),
    ("Site", 288, 16),
    ("Red", 304, 16),
    ("Black", 320, 16),
    ("TimeControl", 336, 64),
    ("RedTime", 400, 16),
    ("BlackTime", 416, 16),
    ("Annotator", 464, 16),
    ("Author", 480, 16),
];

/// Text can begin with `XQ` too, but has no zero bytes.
pub(super) fn is_xqf(bytes: &[u8]) -> bool {
    let has_zeros = || bytes.iter().take(HEADER_BYTES).any(|&byte| byte == 0);
    matches!(bytes, [b'X', b'Q', 0..0x20, ..] if has_zeros())
}

pub(super) fn has_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER_BYTES
}
