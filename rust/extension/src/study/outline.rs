//! A study's whole tree, as rows to draw.

use godot::prelude::*;
use xiangqi_app::outline;

use super::record::{XiangqiMove, XiangqiStudy};
use crate::convert::{count, index, result_classes, string};

result_classes! {
    /// Consecutive moves of one line of a study, or one row of a comment.
    XiangqiOutlineRow {
        /// 0 for the main line, and one more for each variation that it lies in.
        depth: i64,
        /// Whether a variation begins with it.
        is_branch: bool,
        /// Its moves.
        moves: Array<Gd<XiangqiMove>>,
        /// Empty in a row of moves.
        words: GString,
        /// The node of its first move, or of the move that its words are about.
        node: i64,
    }
}

#[godot_api(secondary)]
impl XiangqiStudy {
    /// Lays the whole tree out in rows of so many moves, and returns the number of rows. With a
    /// number of `letters` for a row, the comments are there too.
    #[func]
    fn make_outline(&mut self, moves_in_a_row: i64, #[opt(default = 0)] letters: i64) -> i64 {
        self.outline = outline(self.study.record(), count(moves_in_a_row), count(letters));
        self.outline.len() as i64
    }

    /// The row of that outline in which the cursor is.
    #[func]
    fn get_cursor_row(&self) -> i64 {
        let cursor = self.study.cursor();
        self.outline.iter().position(|row| row.nodes.contains(&cursor)).unwrap_or(0) as i64
    }

    /// One of its rows; null for none.
    #[func]
    fn get_outline_row(&self, row: i64, notation: GString) -> Option<Gd<XiangqiOutlineRow>> {
        let (row, record) = (self.outline.get(index(row))?, self.study.record());
        let describe =
            |&node| self.describe(&record.position(record.parent(node)?)?, node, &notation);
        Some(Gd::from_object(XiangqiOutlineRow {
            depth: row.depth as i64,
            is_branch: row.is_branch,
            moves: row.nodes.iter().filter(|_| row.words.is_empty()).filter_map(describe).collect(),
            words: string(&row.words),
            node: u32::from(*row.nodes.first()?).into(),
        }))
    }

    /// Puts the cursor on the `node` of a `XiangqiMove`.
    #[func]
    fn go_to_node(&mut self, node: i64) {
        self.study.select(u32::try_from(node).unwrap_or(u32::MAX).into());
    }
}
