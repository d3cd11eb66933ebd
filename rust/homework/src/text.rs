//! The form in which homework travels: one word that survives a chat, `xiangqi-homework-1.eJy….`.
//!
//! After the version come the bytes, compressed with zlib and written in URL-safe Base64, and a full
//! stop. zlib's checksum shows up any damage.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

/// The longest text that is read, and the most that it may unpack to.
pub const MOST_BYTES: usize = 1 << 20;
const OPENING: &str = "xiangqi-homework-";
const VERSION: u32 = 1;

pub(crate) enum Flaw {
    Absent,
    Damaged,
    LaterVersion,
}

pub(crate) fn pack(bytes: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = encoder.write_all(bytes).and_then(|()| encoder.finish());
    let packed = packed.expect("writing to memory cannot fail");
    format!("{OPENING}{VERSION}.{}.", URL_SAFE_NO_PAD.encode(packed))
}

/// Finds the word anywhere in `text`. Mail may have broken it into lines, and quoted them.
pub(crate) fn unpack(text: &str) -> Result<Vec<u8>, Flaw> {
    let (_, word) = text.split_once(OPENING).ok_or(Flaw::Absent)?;
    let mut parts = word.splitn(3, '.');
    match parts.next().and_then(|version| version.parse().ok()) {
        Some(VERSION) if word.len() <= MOST_BYTES => {}
        Some(version) if version > VERSION => return Err(Flaw::LaterVersion),
        _ => return Err(Flaw::Damaged),
    }
    let letters =
        parts.next().unwrap_or_default().replace(|c: char| c.is_whitespace() || c == '>', "");
    let packed = URL_SAFE_NO_PAD.decode(letters).map_err(|_| Flaw::Damaged)?;
    let mut bytes = Vec::new();
    match ZlibDecoder::new(&packed[..]).take(MOST_BYTES as u64).read_to_end(&mut bytes) {
        Ok(length) if length < MOST_BYTES => Ok(bytes),
        _ => Err(Flaw::Damaged),
    }
}
