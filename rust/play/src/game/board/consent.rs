//! Draws and takebacks, which the opponents must agree to.

use std::time::Instant;

use xiangqi_rules::{Ending, Outcome, Side};

use super::{Board, Event};
use crate::game::opponents::{Consent, Proposal};

/// A proposal, and the sides that have yet to answer it.
pub(super) type Pending = (Proposal, Vec<Side>);

impl Board {
    /// Whether a side that a script plays is treated as an opponent. It is then asked, by
    /// [`Event::ConsentWanted`], before a draw or an undo; [`Self::play`] moves for it alone; and an
    /// undo goes back to the person's own turn.
    pub fn set_consults_scripts(&mut self, consults: bool) {
        self.table.consults_scripts = consults;
    }

    /// Ends the game as a draw, unless an engine at the board declines or a script must be asked.
    pub fn offer_draw(&mut self, now: Instant) -> bool {
        self.check_flag(now);
        self.table.outcome().is_none() && self.propose(Proposal::Draw, now)
    }

    /// Takes back a move or, against an engine, goes back to the person's own turn. Nothing happens
    /// yet if a script must be asked.
    pub fn undo(&mut self, now: Instant) -> bool {
        self.table.can_undo() && self.propose(Proposal::Undo, now)
    }

    /// A script's answer to [`Event::ConsentWanted`]. False if that side has nothing to answer.
    pub fn answer(&mut self, side: Side, agrees: bool, now: Instant) -> bool {
        self.check_flag(now);
        let is_local = self.table.remote_side() != Some(side);
        let Some((proposal, mut awaited)) =
            self.pending.take_if(|(_, awaited)| is_local && awaited.contains(&side))
        else {
            return false;
        };
        awaited.retain(|&other| other != side);
        if agrees && !awaited.is_empty() {
            self.pending = Some((proposal, awaited));
        } else {
            self.events.push_back(Event::Answered(proposal, agrees));
            if agrees {
                self.carry_out(proposal, now);
            }
        }
        true
    }

    /// An unanswered proposal lapses with its position.
    pub(super) fn drop_proposal(&mut self) {
        self.events
            .extend(self.pending.take().map(|(proposal, _)| Event::Answered(proposal, false)));
    }

    fn propose(&mut self, proposal: Proposal, now: Instant) -> bool {
        if self.diagram.is_some()
            || self.pending.as_ref().is_some_and(|(open, _)| *open == proposal)
        {
            return false;
        }
        let mut awaited = Vec::new();
        for side in Side::ALL {
            match self.ask(side, now, |opponent, situation| opponent.consent(proposal, situation)) {
                Some(Consent::Refused) => return false,
                Some(Consent::Deferred) => awaited.push(side),
                Some(Consent::Given) | None => {}
            }
        }
        self.drop_proposal();
        if awaited.is_empty() {
            return self.carry_out(proposal, now);
        }
        let scripts = awaited.iter().filter(|&&side| self.table.remote_side() != Some(side));
        self.events.extend(scripts.map(|&side| Event::ConsentWanted(side, proposal)));
        self.pending = Some((proposal, awaited));
        false
    }

    fn carry_out(&mut self, proposal: Proposal, now: Instant) -> bool {
        match proposal {
            Proposal::Draw => self.declare(Outcome::draw(Ending::Agreement), now),
            Proposal::Undo => self.take_back(now),
        }
    }

    /// Like [`Self::undo`], without asking anyone.
    pub fn take_back(&mut self, now: Instant) -> bool {
        let undone = self.table.undo();
        if undone {
            self.position_changed(now);
        }
        undone
    }
}
