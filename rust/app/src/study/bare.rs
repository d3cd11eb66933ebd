//! Telling a position that was merely pasted from a record that is worth filing.

use xiangqi_records::{Collection, NodeId, Record};

/// A board drawn in characters fits, and anything this short is read at once.
const LONGEST: usize = 4096;

/// The position in `text`, if that is one position with no move, comment, name or flaw.
pub fn bare_position(text: &str) -> Option<Record> {
    if text.len() > LONGEST {
        return None;
    }
    let collection = Collection::open(text).ok()?;
    let [Ok(entry)] = &collection.games().collect::<Vec<_>>()[..] else { return None };
    let record = &entry.record;
    let is_bare = record.move_count() == 0
        && record.comment(NodeId::ROOT).is_empty()
        && record.tags().iter().all(|tag| tag == ("Result", "*"))
        && entry.warnings.is_empty();
    is_bare.then(|| record.clone())
}
