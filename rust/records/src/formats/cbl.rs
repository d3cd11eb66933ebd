//! CBL, a library of 象棋桥: an index, then whole CBR records in blocks.

use super::binary::Bytes;
use super::cbr;
use super::cursor::Cursor;
use crate::WarningKind;
use crate::draft::Draft;

pub(super) const MAGIC: &[u8] = b"CCBridgeLibrary\0";
const SLOT_COUNT: usize = 60;
const INDEX: usize = 66624;
const SLOT_BYTES: usize = 276;
const BLOCK_BYTES: usize = 4096;
/// The bit of a slot's state that deleting the game clears.
const LIVE: u32 = 2;

/// The index, if the file holds all of it.
fn index(file: &[u8]) -> Option<&[u8]> {
    Bytes::at(file, INDEX).take(Bytes::at(file, SLOT_COUNT).size()?.checked_mul(SLOT_BYTES)?)
}

pub(super) fn has_header(file: &[u8]) -> bool {
    file.len() >= INDEX && index(file).is_some()
}

pub(super) fn read(file: &[u8], cursor: &mut Cursor) -> Option<Draft<'static>> {
    let index = index(file)?;
    cursor.offset = cursor.offset.max(INDEX + index.len());
    loop {
        let mut slot = Bytes::at(index, cursor.count.checked_mul(SLOT_BYTES)?);
        let (state, _sequence, blocks, length) =
            (slot.u32()?, slot.u32()?, slot.size()?, slot.size()?);
        let data = Bytes::at(file, cursor.offset).0;
        // Should the block count be damaged, the length still leads to the next game.
        let extents =
            [blocks, length.div_ceil(BLOCK_BYTES)].map(|count| count.saturating_mul(BLOCK_BYTES));
        let leads_on =
            |&extent: &usize| extent > 0 && Bytes::at(data, extent).0.starts_with(cbr::MAGIC);
        let extent =
            extents.into_iter().find(|extent| state != 0 && leads_on(extent)).unwrap_or(extents[0]);
        let extent = extent.min(data.len());
        *cursor = Cursor { offset: cursor.offset + extent, count: cursor.count + 1 };
        if state & LIVE == 0 {
            continue;
        }
        if data.is_empty() {
            // One error stands for all the games that a cut file has lost.
            cursor.count = index.len() / SLOT_BYTES;
            return Some(Draft::failed(WarningKind::Damaged));
        }
        return Some(cbr::read(&data[..extent]));
    }
}
