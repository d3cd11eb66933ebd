//! The older library of 象棋桥: one zlib stream of games, each of which states its size.

use std::io::Read;

use super::binary::{self, Bytes};
use super::board;
use super::cursor::Cursor;
use crate::draft::{Draft, ROOT};
use crate::{Encoding, Format, OpenError, WarningKind, limits};

pub(super) const MAGIC: &[u8] = b"CCBridge\x15\0\0\0";
const UNPACKED_SIZE: usize = 16;
const DATES_BYTES: usize = 38;

pub(crate) struct Library {
    pub(super) bytes: Vec<u8>,
    first_game: usize,
    game_count: usize,
    /// Whether the stream unpacked to its stated size and its checksum held.
    is_intact: bool,
}

impl Library {
    pub(super) fn unpack(file: &[u8]) -> Result<Self, OpenError> {
        let damaged = || OpenError::DamagedHeader { format: Format::OldCbl };
        let mut packed = Bytes::at(file, UNPACKED_SIZE);
        let stated = packed.size().ok_or_else(damaged)?;
        if stated > limits::UNPACKED_BYTES {
            return Err(OpenError::UnpacksTooLarge);
        }
        // What was unpacked before an error is kept: it may hold whole games.
        let mut bytes = Vec::new();
        let mut stream =
            flate2::bufread::ZlibDecoder::new(packed.0).take(limits::UNPACKED_BYTES as u64 + 1);
        let is_intact = stream.read_to_end(&mut bytes).is_ok_and(|length| length == stated);
        if bytes.len() > limits::UNPACKED_BYTES {
            return Err(OpenError::UnpacksTooLarge);
        }
        let mut rest = Bytes(&bytes);
        let game_count = read_header(&mut rest).ok_or_else(damaged)?;
        Ok(Self { first_game: bytes.len() - rest.0.len(), game_count, is_intact, bytes })
    }

    pub(super) fn read(&self, cursor: &mut Cursor, encoding: Encoding) -> Option<Draft<'static>> {
        if cursor.count >= self.game_count {
            return None;
        }
        let offset = cursor.offset.max(self.first_game);
        let mut rest = Bytes::at(&self.bytes, offset);
        let Some(length) = rest.size().and_then(|size| size.checked_sub(4)) else {
            cursor.count = self.game_count;
            return Some(Draft::failed(WarningKind::Damaged));
        };
        let mut game = Bytes(rest.take(length).unwrap_or(rest.0));
        let is_cut = game.0.len() < length;
        let count = if is_cut { self.game_count } else { cursor.count + 1 };
        *cursor = Cursor { offset: offset + 4 + game.0.len(), count };
        let mut draft = Draft::new();
        if read_facts(&mut draft, &mut game, encoding).is_none() {
            return Some(Draft::failed(WarningKind::Damaged));
        }
        let is_whole = read_moves(&mut draft, game, encoding).is_some() && !is_cut;
        if !is_whole || (count == self.game_count && !self.is_intact) {
            draft.warn(WarningKind::Damaged, "");
        }
        Some(draft)
    }
}

/// Skips the library's own description and returns the number of games.
fn read_header(bytes: &mut Bytes<'_>) -> Option<usize> {
    for _ in 0..5 {
        bytes.counted()?;
    }
    bytes.take(DATES_BYTES)?;
    let game_count = bytes.size()?;
    bytes.counted().map(|_| game_count)
}

fn read_facts(draft: &mut Draft<'_>, bytes: &mut Bytes<'_>, encoding: Encoding) -> Option<()> {
    let point = |byte: u8| board::nibble_point(byte.checked_sub(0x11)?);
    board::place_slots(draft, bytes.array()?.map(point));
    let introduce = |draft: &mut Draft<'_>, bytes: &mut Bytes<'_>| {
        let introduction = binary::decode(draft, bytes.counted()?, encoding);
        draft.comment(ROOT, &introduction.replace("||", "\n"));
        Some(())
    };
    let fields = |draft: &mut Draft<'_>, bytes: &mut Bytes<'_>, names: &[Option<&str>]| {
        names.iter().try_for_each(|name| {
            let field = bytes.counted()?;
            if let Some(name) = name {
                let value = binary::decode(draft, field, encoding);
                draft.field(name, &value);
            }
            Some(())
        })
    };
    bytes.u32()?;
    fields(draft, bytes, &[Some("Event")])?;
    bytes.u32()?;
    fields(draft, bytes, &[Some("Title"), None, None, None])?;
    introduce(draft, bytes)?;
    fields(draft, bytes, &[Some("Red"), Some("Black")])?;
    draft.field("Result", binary::result(bytes.u32()?));
    fields(draft, bytes, &[None, None, Some("Author"), None])?;
    introduce(draft, bytes)?;
    bytes.take(1 + DATES_BYTES).map(drop)
}

fn read_moves(draft: &mut Draft<'_>, mut bytes: Bytes<'_>, encoding: Encoding) -> Option<()> {
    // The latest node of each ply.
    let mut latest = vec![ROOT];
    for _ in 0..bytes.size()?.min(limits::MOVES + 1) {
        let [ply_low, ply_high, from, to, _, _] = bytes.array()?;
        let ply = usize::from(u16::from_le_bytes([ply_low, ply_high]));
        let parent = *latest.get(ply.checked_sub(1)?)?;
        let node = draft.add_points(parent, [from, to].map(board::nibble_point));
        match latest.get_mut(ply) {
            Some(slot) => *slot = node,
            None => latest.push(node),
        }
    }
    let comments = binary::decode(draft, bytes.0, encoding);
    for (node, comment) in (ROOT + 1..draft.nodes.len()).zip(comments.split("\r\n")) {
        draft.comment(node, &comment.replace("||", "\n"));
    }
    Some(())
}
