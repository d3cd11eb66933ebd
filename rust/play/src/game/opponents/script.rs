//! The program that embeds the board, as an opponent.

use super::{Consent, Opponent, Proposal, Reply, Situation};

#[derive(Default)]
pub(crate) struct Script {
    was_asked: bool,
}

impl Opponent for Script {
    fn reply(&mut self, _: &Situation) -> Option<Reply> {
        self.was_asked = true;
        Some(Reply::Deferred)
    }

    fn owes_reply(&self) -> bool {
        !self.was_asked
    }

    fn consent(&mut self, _: Proposal, situation: &Situation) -> Consent {
        if situation.table.consults_scripts { Consent::Deferred } else { Consent::Given }
    }

    fn end_turn(&mut self) {
        self.was_asked = false;
    }
}
