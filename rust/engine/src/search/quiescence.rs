//! The search of captures and escapes from check that ends every line.

use xiangqi_rules::Move;

use super::checks::direct_mate;
use super::exchange::{exchange_wins, worth};
use super::picker::Picker;
use super::searcher::Searcher;
use super::table::{Bound, Entry};
use super::value::{MAX_PLY, is_decisive, is_loss, mate_at, softened};

impl Searcher<'_> {
    /// The value of a mate in one, which a search of captures would mostly miss.
    pub(super) fn mate_at_horizon(&mut self) -> Option<i32> {
        let stands = |&mv: &Move| !self.overlooks(mv) && self.path.verdict().is_none();
        let (mv, ply) = (direct_mate(self.path.position()).filter(stands)?, self.path.ply());
        self.frames[ply].line.clear();
        self.frames[ply].line.push(mv);
        Some(mate_at(ply + 1))
    }

    pub(super) fn quiesce<const PRINCIPAL: bool>(&mut self, mut alpha: i32, beta: i32) -> i32 {
        let (ply, is_check) = (self.path.ply(), self.path.is_check());
        if PRINCIPAL {
            self.frames[ply].line.clear();
        }
        if let Some(value) = self.known_value() {
            return value;
        }
        if ply >= MAX_PLY || self.is_stopped {
            return 0;
        }

        // Transposition table.
        let entry = self.probe();
        if let Some(entry) = entry.filter(|entry| !PRINCIPAL && entry.settles(beta)) {
            return entry.value;
        }
        let was_principal = entry.is_some_and(|entry| entry.was_principal);

        // Standing pat.
        let opinion = self.opinion(entry);
        let mut found = Entry::blank(opinion, was_principal);
        let evaluation = self.adjusted(opinion);
        let mut best = match entry {
            _ if is_check => -mate_at(ply),
            Some(entry) if entry.settles(evaluation) && !is_decisive(entry.value) => entry.value,
            _ => evaluation,
        };
        if best >= beta {
            if entry.is_none() {
                self.store(found);
            }
            return softened(best, beta, 1);
        }
        alpha = alpha.max(best);

        let position = self.path.position();
        let is_wanted = |mv: &Move| is_check || position.piece_at(mv.to).is_some();
        let remembered =
            entry.and_then(|entry| entry.mv).filter(|mv| is_wanted(mv) && position.is_legal(*mv));
        let mut picker = Picker::new(remembered, None, self.earlier_places());
        picker.skips_quiets = !is_check;
        while let Some(mv) = picker.next(self.path.position(), self.history) {
            if !is_loss(best) && picker.is_at_bad_captures() {
                break;
            }
            if self.overlooks(mv) {
                continue;
            }
            // Futility: the capture cannot make up the deficit.
            if !is_check {
                let position = self.path.position();
                let gain = position.piece_at(mv.to).map_or(0, |piece| worth(piece.kind));
                let hope = evaluation + 187;
                let is_futile = hope + gain * 4 / 3 <= alpha
                    || hope <= alpha && !exchange_wins(position, mv, 1);
                if is_futile && !self.path.gives_check(mv) {
                    continue;
                }
            }
            self.play(mv);
            let value = -self.quiesce::<PRINCIPAL>(-beta, -alpha);
            self.undo();
            if self.is_stopped {
                return 0;
            }
            best = best.max(value);
            picker.skips_quiets |= !is_loss(best);
            if value > alpha {
                (alpha, found.mv) = (value, Some(mv));
                if PRINCIPAL {
                    self.extend_line(ply, mv);
                }
                if value >= beta {
                    break;
                }
            }
        }
        let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
        self.store(Entry { value: best, bound, ..found });
        best
    }
}
