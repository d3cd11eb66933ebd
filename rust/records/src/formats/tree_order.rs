//! The order of moves in XQF, CBR and CBF: each move, then its replies, then its alternatives.

use xiangqi_rules::Square;

use crate::draft::{Draft, ROOT};

/// What a move says about the moves stored after it.
#[derive(Clone, Copy)]
pub(super) struct Links {
    pub(super) has_reply: bool,
    pub(super) has_alternative: bool,
}

pub(super) struct TreeOrder {
    /// What the next move replies to; nothing once the tree is complete.
    parent: Option<usize>,
    /// The nodes that still await another reply.
    waiting: Vec<usize>,
}

impl TreeOrder {
    pub(super) fn new(root: Links) -> Self {
        Self { parent: root.has_reply.then_some(ROOT), waiting: Vec::new() }
    }

    pub(super) fn expects_move(&self, draft: &Draft<'_>) -> bool {
        self.parent.is_some() && draft.failure.is_none()
    }

    /// Adds the next move and returns its node.
    pub(super) fn add(
        &mut self,
        draft: &mut Draft<'_>,
        points: [Option<Square>; 2],
        links: Links,
    ) -> usize {
        let parent = self.parent.unwrap_or(ROOT);
        let node = draft.add_points(parent, points);
        if links.has_alternative {
            self.waiting.push(parent);
        }
        self.parent = if links.has_reply { Some(node) } else { self.waiting.pop() };
        node
    }
}
