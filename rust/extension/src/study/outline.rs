//! A study's whole tree, as rows to draw.

use godot::prelude::*;
use xiangqi_play::outline;
use xiangqi_records::{NodeId, Remarks};
use xiangqi_rules::Side;

use super::XiangqiStudy;
use crate::convert::{count, dictionary, index};

#[godot_api(secondary)]
impl XiangqiStudy {
    /// Lays the whole tree out in rows of so many moves in the main line and in a variation. The result
    /// has the number of `rows`, and the `current` one.
    #[func]
    fn make_outline(&mut self, in_main_line: i64, in_variation: i64) -> VarDictionary {
        self.outline = outline(self.study.record(), |depth| {
            count(if depth == 0 { in_main_line } else { in_variation })
        });
        let current = self.outline.iter().position(|row| row.nodes.contains(&self.study.cursor()));
        dictionary! { "rows": self.outline.len() as i64, "current": current.unwrap_or(0) as i64 }
    }

    /// A row's `depth`, whether it `is_branch`, and its `moves`. Each has its `name`, `number` and
    /// `node`, and whether it `is_red`, `is_current` and `has_comment`.
    #[func]
    fn get_outline_row(&self, row: i64, notation: GString) -> VarDictionary {
        let (Some(row), record) = (self.outline.get(index(row)), self.study.record()) else {
            return VarDictionary::new();
        };
        let describe = |&node: &NodeId| {
            let before = record.position(record.parent(node)?)?;
            Some(dictionary! {
                "name": self.name(&before, node, &notation), "number": before.move_number(),
                "node": u32::from(node), "is_red": before.turn() == Side::Red,
                "is_current": node == self.study.cursor(),
                "has_comment": !Remarks::read(record.comment(node)).words.is_empty(),
            })
        };
        let moves: Array<_> = row.nodes.iter().filter_map(describe).collect();
        dictionary! { "depth": row.depth as i64, "is_branch": row.is_branch, "moves": moves }
    }

    /// Puts the cursor on the `node` of a move in the outline.
    #[func]
    fn go_to_node(&mut self, node: i64) {
        self.study.select(u32::try_from(node).unwrap_or(u32::MAX).into());
    }
}
