//! Where the header keeps what.

pub(super) const HEADER_BYTES: usize = 1024;
pub(super) const VERSION: usize = 2;
pub(super) const PIECES: usize = 16;
pub(super) const TURN: usize = 50;
pub(super) const RESULT: usize = 51;
/// The last version that is not scrambled.
pub(super) const PLAIN_VERSION: u8 = 10;
/// What is added to a move's origin and target.
pub(super) const POINT_BIAS: [u8; 2] = [24, 32];

/// Each text field's tag, offset and size. Its first byte is the length of the text.
pub(super) const FIELDS: [(&str, usize, usize); 11] = [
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
pub(crate) fn is_xqf(bytes: &[u8]) -> bool {
    let has_zeros = || bytes.iter().take(HEADER_BYTES).any(|&byte| byte == 0);
    matches!(bytes, [b'X', b'Q', 0..0x20, ..] if has_zeros())
}

pub(crate) fn has_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER_BYTES
}
