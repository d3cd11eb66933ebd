//! What a session with another device does to its board.

use std::time::{Duration, Instant};

use xiangqi_rules::{Move, Outcome, Piece, Side, Square};

use super::{Board, Event};
use crate::game::opponents::Proposal;
use crate::game::table::Table;

impl Board {
    /// The person's proposal that has yet to be sent.
    pub(crate) fn take_proposal(&mut self) -> Option<Proposal> {
        self.mailbox.open().proposal.take()
    }

    pub(crate) fn take_lifted(&mut self) -> Option<Move> {
        self.mailbox.open().lifted.take()
    }

    /// Tells the person what the covered pieces are that they have taken.
    pub(crate) fn show_taken(&mut self, taken: Vec<(Square, Piece)>) {
        if std::mem::replace(&mut self.table.secrets.taken, taken) != self.table.secrets.taken {
            self.events.push_back(Event::Changed);
        }
    }

    pub(crate) fn has_proposal(&self) -> bool {
        self.pending.is_some()
    }

    /// Tells of the answer. The session carries it out.
    pub(crate) fn settle_proposal(&mut self, is_accepted: bool) {
        self.events.extend(
            self.pending.take().map(|(proposal, _)| Event::Answered(proposal, is_accepted)),
        );
    }

    pub(crate) fn deliver(&mut self, mv: Move, now: Instant) {
        if self.table.remote_side() != Some(self.table.turn()) {
            _ = self.make_move(mv, now);
            return;
        }
        self.mailbox.open().mv = Some(mv);
        self.tick(now);
    }

    /// Like [`Self::start`], for a game that may have ended unseen.
    pub(crate) fn catch_up(&mut self, table: Table, now: Instant) {
        let known = self.table.outcome();
        self.start(table, now);
        self.events.extend(
            self.table.outcome().filter(|&outcome| Some(outcome) != known).map(Event::Ended),
        );
    }

    pub(crate) fn impose_result(&mut self, declared: Option<Outcome>, now: Instant) {
        if std::mem::replace(&mut self.table.declared, declared) != declared {
            self.ended(now);
        }
    }

    pub(crate) fn impose_clocks(
        &mut self,
        times: [Duration; 2],
        running: Option<Side>,
        now: Instant,
    ) {
        if let Some(clock) = &mut self.table.clock {
            clock.set(times);
            clock.run(running, now);
        }
    }
}
