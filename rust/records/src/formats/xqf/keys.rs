//! The scrambling of XQF from version 11 on.

use super::header::{HEADER_BYTES, PLAIN_VERSION, VERSION};

const PHRASE: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

/// What was added to each kind of value. All are zero in a plain file.
#[derive(Default)]
pub(super) struct Keys {
    pub(super) piece: u8,
    pub(super) points: [u8; 2],
    pub(super) comment_length: u32,
    stream: [u8; 32],
}

impl Keys {
    pub(super) fn new(header: &[u8; HEADER_BYTES]) -> Self {
        if header[VERSION] <= PLAIN_VERSION {
            return Self::default();
        }
        let (mask, forced_bits, seeds) = (header[3], &header[8..12], &header[12..16]);
        let derive = |seed: u8, previous: u8| {
            seed.wrapping_mul(seed).wrapping_mul(54).wrapping_add(221).wrapping_mul(previous)
        };
        let piece = derive(seeds[1], seeds[1]);
        let from = derive(seeds[2], piece);
        Self {
            piece,
            points: [from, derive(seeds[3], from)],
            comment_length: u32::from(u16::from_be_bytes([seeds[0], seeds[1]])) % 32000 + 767,
            stream: std::array::from_fn(|i| PHRASE[i] & (seeds[i % 4] & mask | forced_bits[i % 4])),
        }
    }

    /// The plain form of the `count` bytes at `offset` in the file.
    pub(super) fn unscramble(
        &self,
        file: &[u8],
        offset: usize,
        count: usize,
    ) -> Option<impl Iterator<Item = u8>> {
        let bytes = file.get(offset..)?.get(..count)?;
        let stream = self.stream.iter().cycle().skip(offset % self.stream.len());
        Some(bytes.iter().zip(stream).map(|(byte, key)| byte.wrapping_sub(*key)))
    }
}
