//! A whole game tree as indented rows.

use xiangqi_records::{NodeId, Record};

/// Consecutive moves of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutlineRow {
    /// 0 for the main line, and one more for each variation that it lies in.
    pub depth: usize,
    /// Whether a variation begins with it.
    pub is_branch: bool,
    /// Its moves.
    pub nodes: Vec<NodeId>,
}

/// The tree in the order of a book: a move, the variations in its place, then what follows it.
/// A row has up to `room` moves.
pub fn outline(record: &Record, room: usize) -> Vec<OutlineRow> {
    let (mut rows, mut open) = (Vec::new(), Vec::new());
    open.extend(record.children(NodeId::ROOT).next().map(|first| (first, 0, false)));
    while let Some((first, depth, is_branch)) = open.pop() {
        let (mut nodes, mut others) = (Vec::new(), Vec::new());
        let mut next = Some(first);
        while let Some(node) = next.filter(|_| others.is_empty() && nodes.len() < room.max(1)) {
            if !(is_branch && node == first) {
                others.extend(
                    record
                        .parent(node)
                        .into_iter()
                        .flat_map(|parent| record.children(parent))
                        .skip(1),
                );
            }
            nodes.push(node);
            next = record.children(node).next();
        }
        rows.push(OutlineRow { depth, is_branch, nodes });
        open.extend(next.map(|node| (node, depth, false)));
        open.extend(others.into_iter().rev().map(|node| (node, depth + 1, true)));
    }
    rows
}
