//! Guesses what was really played where a sheet has an illegal move.

use xiangqi_rules::Move;

use super::Sheet;
use super::line::longest_run;
use crate::limits;
use crate::notation::Spelling;

const OFFERS: usize = 5;
/// A slip can be legal, and show only this many plies later.
const SLIP_REACH: usize = 60;
/// A move too few or too many gives each later one to the wrong side, which soon shows.
const GAP_REACH: usize = 8;
/// A legal move is doubted only for one that differs in so few characters.
const LARGEST_SLIP: usize = 2;
/// A missing or a surplus move is as unlikely as this many wrong characters.
const GAP_COST: usize = 3;

/// One change to a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// This move was played, and not the one that is written.
    Replace(Move),
    /// This move was played before the one that is written.
    Insert(Move),
    /// The written move was not played.
    Delete,
}

/// A change that gets the game past its first illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The move to change, which may come before the illegal one.
    pub index: usize,
    /// What to do there.
    pub change: Change,
    /// How many moves still cannot be played afterwards.
    pub unplayed: usize,
    /// How far it is from what is written.
    cost: usize,
}

impl Sheet {
    /// The best few corrections: first those that make the most of the rest legal, and among them
    /// those nearest to what is written.
    pub fn corrections(&self) -> Vec<Correction> {
        let flaw = self.played();
        if flaw == self.len() {
            return Vec::new();
        }
        let mut found = Vec::new();
        for index in (flaw.saturating_sub(SLIP_REACH)..=flaw).rev() {
            self.find_corrections_at(index, &mut found);
        }
        found.sort_by_key(|correction| (correction.unplayed, correction.cost));
        found.truncate(OFFERS);
        found
    }

    /// Makes one of the [`Self::corrections`]. One that no longer fits the sheet does nothing.
    pub fn correct(&mut self, correction: &Correction) {
        let (index, mut lines) = (correction.index, self.lines.clone());
        let Some(position) = self.position(index).filter(|_| index < lines.len()) else { return };
        match correction.change {
            Change::Replace(mv) => {
                let notes = std::mem::take(&mut lines[index].notes);
                lines[index] = self.line_for(position, mv);
                lines[index].notes = notes;
            }
            Change::Insert(mv) => lines.insert(index, self.line_for(position, mv)),
            Change::Delete => _ = lines.remove(index),
        }
        _ = self.take(lines);
    }

    fn find_corrections_at(&self, index: usize, found: &mut Vec<Correction>) {
        let (flaw, position, rules) = (self.played(), self.positions[index], self.source.rules());
        let mut offer = |change, start, next: usize, cost: &dyn Fn() -> Option<usize>| {
            let reached = next + longest_run(start, rules, &self.lines[next..]).len();
            if reached > flaw
                && let Some(cost) = cost()
            {
                // Of two equal slips, the one in the illegal move itself is the likelier.
                let cost = 2 * cost + usize::from(index < flaw);
                found.push(Correction { index, change, unplayed: self.len() - reached, cost });
            }
        };
        let line = &self.lines[index];
        let written = Spelling::of(&line.text);
        let may_be_gap = flaw - index <= GAP_REACH;
        for mv in rules.variant().legal_moves(&position) {
            let slip = || {
                let spellings = Spelling::all(&position, mv, &line.text, Some(line.dialect));
                let slip = spellings.iter().map(|spelling| spelling.distance(&written)).min()?;
                (index == flaw || slip <= LARGEST_SLIP).then_some(slip)
            };
            if self.move_at(index) != Some(mv) {
                offer(Change::Replace(mv), position.after(mv), index + 1, &slip);
            }
            if may_be_gap && self.len() < limits::SHEET_PLIES {
                offer(Change::Insert(mv), position.after(mv), index, &|| Some(GAP_COST));
            }
        }
        if may_be_gap {
            offer(Change::Delete, position, index + 1, &|| Some(GAP_COST));
        }
    }
}
