//! A copy of a game in the index, so that opening it does not read the whole of a large file.

use xiangqi_records::{Collection, Entry, NodeId, Notation, Record, Target};
use xiangqi_rules::{Move, Square};

/// Moves are put back one by one, each from the start, so a longer line is kept as PGN.
const LONGEST_PACKED: usize = 400;

/// The game as PGN, except that a main line without notes follows it as two bytes a move.
pub(crate) fn pack(record: &Record) -> (Vec<u8>, Vec<u8>) {
    let is_bare =
        |&node: &NodeId| record.comment(node).is_empty() && record.glyphs(node).is_empty();
    let line: Vec<_> = record.main_line().take(LONGEST_PACKED).take_while(is_bare).collect();
    let pgn = |record: &Record| record.write(Target::Pgn(Notation::Iccs)).bytes;
    let Some(&first) =
        line.first().filter(|_| line.len() == record.move_count() && !record.is_jieqi())
    else {
        return (pgn(record), Vec::new());
    };
    let mut head = record.clone();
    head.delete(first);
    let moves = line.iter().filter_map(|&node| record.move_at(node));
    (pgn(&head), moves.flat_map(|mv| [mv.from, mv.to].map(|square| square.index() as u8)).collect())
}

pub(crate) fn unpack(pgn: Vec<u8>, moves: &[u8]) -> Option<Entry> {
    let collection = Collection::open_as(pgn, Some(xiangqi_records::Encoding::UTF_8)).ok()?;
    let mut entry = collection.games().next()?.ok()?;
    let mut node = NodeId::ROOT;
    for points in moves.as_chunks::<2>().0 {
        let [from, to] = points.map(|index| Square::from_index(index.into()));
        node = entry.record.add_move(node, Move::new(from?, to?)).ok()?;
    }
    Some(entry)
}
