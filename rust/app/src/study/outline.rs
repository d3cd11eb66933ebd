//! A whole game tree as indented rows.

use xiangqi_records::{NodeId, Record, without_marks};
use xiangqi_rules::Side;

/// A longer comment is cut here, and is read whole in its own pane.
const MOST_COMMENT_ROWS: usize = 200;

/// Consecutive moves of one line, or one row of a comment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OutlineRow {
    /// 0 for the main line, and one more for each variation that it lies in.
    pub depth: usize,
    /// Whether a variation begins with it.
    pub is_branch: bool,
    /// Its moves, or the one that its words are about.
    pub nodes: Vec<NodeId>,
    /// Empty in a row of moves.
    pub words: String,
}

/// The tree in the order of a book: a move, its comment, the variations in its place, then what
/// follows it. A row has room for `columns` moves, with Red's in the even ones. Comments are wrapped
/// to `letters` Latin letters, or left out if that is 0.
pub fn outline(record: &Record, columns: usize, letters: usize) -> Vec<OutlineRow> {
    let comment_rows = |node, depth: usize| {
        let words = if letters == 0 { "".into() } else { without_marks(record.comment(node)) };
        let room = letters.saturating_sub(2 * depth).max(letters / 2);
        let row = move |words| OutlineRow { depth, is_branch: false, nodes: vec![node], words };
        wrap(&words, room).into_iter().map(row).collect::<Vec<_>>()
    };
    let (mut rows, mut open) = (comment_rows(NodeId::ROOT, 0), Vec::new());
    open.extend(record.children(NodeId::ROOT).next().map(|first| (first, 0, false)));
    while let Some((first, depth, is_branch)) = open.pop() {
        let room = columns.saturating_sub(usize::from(is_blacks(record, first))).max(1);
        let (mut nodes, mut others, mut comment) = (Vec::new(), Vec::new(), Vec::new());
        let mut next = Some(first);
        while let Some(node) = next
            && others.is_empty()
            && comment.is_empty()
            && nodes.len() < room
        {
            if !(is_branch && node == first) {
                let siblings = record.parent(node).into_iter().flat_map(|up| record.children(up));
                others.extend(siblings.skip(1));
            }
            comment = comment_rows(node, depth);
            nodes.push(node);
            next = record.children(node).next();
        }
        rows.push(OutlineRow { depth, is_branch, nodes, words: String::new() });
        rows.append(&mut comment);
        open.extend(next.map(|node| (node, depth, false)));
        open.extend(others.into_iter().rev().map(|node| (node, depth + 1, true)));
    }
    rows
}

fn is_blacks(record: &Record, node: NodeId) -> bool {
    let is_first_movers = record.ply(node).is_some_and(|ply| ply % 2 == 1);
    is_first_movers == (record.start().turn == Side::Black)
}

/// Breaks at spaces and between Chinese characters, each of which is as wide as two letters.
fn wrap(text: &str, letters: usize) -> Vec<String> {
    let is_wide = |c: char| c >= '\u{2e80}';
    let width = |text: &str| text.chars().map(|c| 1 + usize::from(is_wide(c))).sum::<usize>();
    let mut rows = Vec::new();
    for paragraph in text.lines() {
        let mut row = String::new();
        for c in paragraph.trim().chars() {
            let may_hang = c.is_whitespace() || "，。、；：？！）".contains(c);
            if width(&row) + 1 + usize::from(is_wide(c)) > letters + 2 * usize::from(may_hang) {
                let word = row.trim_end_matches(|c: char| !c.is_whitespace() && !is_wide(c)).len();
                let carried = row.split_off(if word == 0 || is_wide(c) { row.len() } else { word });
                rows.push(std::mem::replace(&mut row, carried));
            }
            if rows.len() >= MOST_COMMENT_ROWS {
                rows.push("…".into());
                return rows;
            }
            row.push(c);
        }
        rows.push(row);
    }
    rows.retain(|row| !row.trim().is_empty());
    rows
}
