//! Writes version 10, which is not scrambled and which every reader of XQF knows.

use xiangqi_rules::{Position, Side, Square};

use super::header::{
    FIELDS, HEADER_BYTES, PIECES, PLAIN_VERSION, POINT_BIAS, RESULT, TURN, VERSION,
};
use crate::formats::{binary, board};
use crate::output::losses_outside_pgn;
use crate::{Loss, NodeId, Output, Record, without_marks};

const GAME_KIND: usize = 64;
const MIDDLEGAME: u8 = 2;
const ABSENT: u8 = 0xff;

pub(crate) fn write(record: &Record) -> Output {
    let mut output = Output { bytes: vec![0; HEADER_BYTES], losses: losses_outside_pgn(record) };
    output.bytes[..2].copy_from_slice(b"XQ");
    output.bytes[VERSION] = PLAIN_VERSION;
    write_start(record, &mut output);
    write_tags(record, &mut output);
    write_tree(record, &mut output);
    output
}

fn write_start(record: &Record, Output { bytes, losses }: &mut Output) {
    let from_own_right = |piece: xiangqi_rules::Piece, square: Square| match piece.side {
        Side::Red => square.mirrored().file(),
        Side::Black => square.file(),
    };
    let (slots, left_over) = board::fill_slots(record.start(), from_own_right);
    bytes[PIECES..][..slots.len()].copy_from_slice(&slots.map(|slot| slot.map_or(ABSENT, point)));
    bytes[TURN] = record.start().turn.index() as u8;
    // Some readers ignore the pieces of a whole game.
    if record.start().board != Position::default().setup().board {
        bytes[GAME_KIND] = MIDDLEGAME;
    }
    losses.extend((left_over > 0).then_some(Loss::Pieces(left_over)));
}

fn write_tags(record: &Record, Output { bytes, losses }: &mut Output) {
    for (name, value) in record.tags().iter().filter(|(_, value)| !value.is_empty()) {
        if let Some(&(_, offset, size)) = FIELDS.iter().find(|field| field.0 == name) {
            let (text, is_exact) = encode(value, size - 1);
            bytes[offset] = text.len() as u8;
            bytes[offset + 1..][..text.len()].copy_from_slice(&text);
            losses.extend((!is_exact).then(|| Loss::TagAltered(name.to_owned())));
        } else if name != "Result" {
            losses.push(Loss::Tag(name.to_owned()));
        } else if let Some(code) = (1..=3).find(|&code| binary::result(code) == value) {
            bytes[RESULT] = code as u8;
        } else if value != "*" {
            losses.push(Loss::Tag(name.to_owned()));
        }
    }
}

fn write_tree(record: &Record, Output { bytes, losses }: &mut Output) {
    let mut altered = 0;
    for node in record.subtree(NodeId::ROOT) {
        let [from, to] = record.move_at(node).map_or([0, 0], |mv| [mv.from, mv.to].map(point));
        let flags = record.first_child(node).map_or(0, |_| 0xf0)
            | record.next_sibling(node).map_or(0, |_| 0x0f);
        let is_root = node == NodeId::ROOT;
        bytes.extend([
            from + POINT_BIAS[0],
            to + POINT_BIAS[1],
            flags,
            if is_root { 0xff } else { 0 },
        ]);
        let comment =
            without_marks(record.comment(node)).replace("\r\n", "\n").replace('\n', "\r\n");
        let (text, is_exact) = encode(&comment, u32::MAX as usize);
        bytes.extend((text.len() as u32).to_le_bytes());
        bytes.extend(text);
        altered += usize::from(!is_exact);
    }
    losses.extend((altered > 0).then_some(Loss::CommentsAltered(altered)));
}

fn point(square: Square) -> u8 {
    10 * square.file() + square.rank()
}

/// As many whole characters as fit in `room` bytes of GBK, with `?` for those that GBK lacks, and
/// whether that is all of the text.
fn encode(text: &str, room: usize) -> (Vec<u8>, bool) {
    let (mut bytes, mut is_exact) = (Vec::new(), true);
    for character in text.split_inclusive(|_| true) {
        let (encoded, _, is_missing) = encoding_rs::GBK.encode(character);
        let is_kept = !is_missing && character != "\0";
        let encoded: &[u8] = if is_kept { &encoded } else { b"?" };
        if bytes.len() + encoded.len() > room {
            return (bytes, false);
        }
        bytes.extend(encoded);
        is_exact &= is_kept;
    }
    (bytes, is_exact)
}
