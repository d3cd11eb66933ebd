//! Telling moves that were merely tried from analysis that is worth keeping.

use xiangqi_records::{NodeId, Record};

/// More plies than this are work, with or without notes.
const MOST_TRIED: usize = 20;

/// Whether `record` is `origin`, from which it was cloned, with only a few bare moves added.
pub(super) fn is_trial_of(record: &Record, origin: &Record) -> bool {
    let added = record.subtree(NodeId::ROOT).filter(|&node| !origin.contains(node));
    let added: Vec<_> = added.take(MOST_TRIED + 1).collect();
    let is_bare =
        |&node: &NodeId| record.comment(node).is_empty() && record.glyphs(node).is_empty();
    added.len() <= MOST_TRIED && added.iter().all(is_bare) && {
        let mut rest = record.clone();
        added.into_iter().for_each(|node| rest.delete(node));
        rest == *origin
    }
}
