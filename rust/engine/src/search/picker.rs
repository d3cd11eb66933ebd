//! Hands out a position's moves, likeliest first, generating no more than it must.

use arrayvec::ArrayVec;
use xiangqi_rules::{Move, Position};

use super::exchange::{exchange_wins, worth};
use super::history::{History, Place};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    FindCaptures,
    GoodCaptures,
    Killer,
    FindQuiets,
    Quiets,
    BadCaptures,
}

pub(super) struct Picker {
    stage: Stage,
    remembered: Option<Move>,
    killer: Option<Move>,
    earlier: [Place; 2],
    moves: ArrayVec<(i32, Move), 128>,
    /// The losing captures are moved to the front of `moves`, before this index.
    bad_captures: usize,
    next: usize,
    pub(super) skips_quiets: bool,
}

impl Picker {
    /// `remembered` must be legal.
    #[inline]
    pub(super) fn new(remembered: Option<Move>, killer: Option<Move>, earlier: [Place; 2]) -> Self {
        Self {
            stage: Stage::Remembered,
            remembered,
            killer: killer.filter(|_| killer != remembered),
            earlier,
            moves: ArrayVec::new(),
            bad_captures: 0,
            next: 0,
            skips_quiets: false,
        }
    }

    /// Whether only losing captures are left, the last move handed out among them.
    pub(super) fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    pub(super) fn next(&mut self, position: &Position, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::FindCaptures;
                    if self.remembered.is_some() {
                        return self.remembered;
                    }
                }
                Stage::FindCaptures => {
                    self.stage = Stage::GoodCaptures;
                    self.find_captures(position, history);
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered => {}
                    Some(mv) if exchange_wins(position, mv, -60) => return Some(mv),
                    Some(mv) => {
                        self.moves[self.bad_captures].1 = mv;
                        self.bad_captures += 1;
                    }
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::FindQuiets | Stage::Quiets if self.skips_quiets => {
                    (self.stage, self.next) = (Stage::BadCaptures, 0);
                }
                Stage::Killer => {
                    self.stage = Stage::FindQuiets;
                    self.killer = self
                        .killer
                        .filter(|&mv| position.piece_at(mv.to).is_none() && position.is_legal(mv));
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::FindQuiets => {
                    self.stage = Stage::Quiets;
                    self.find_quiets(position, history);
                }
                Stage::Quiets => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered || Some(mv) == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => (self.stage, self.next) = (Stage::BadCaptures, 0),
                },
                Stage::BadCaptures => {
                    self.next += 1;
                    return self.moves[..self.bad_captures].get(self.next - 1).map(|it| it.1);
                }
            }
        }
    }

    fn find_captures(&mut self, position: &Position, history: &History) {
        position.for_each_legal(position.occupied(), |from, targets| {
            for to in targets {
                let mv = Move::new(from, to);
                let victim = position.piece_at(to).map_or(0, |piece| worth(piece.kind));
                self.moves.push((victim * 32 + history.capture(position, mv), mv));
            }
        });
    }

    fn find_quiets(&mut self, position: &Position, history: &History) {
        position.for_each_legal(!position.occupied(), |from, targets| {
            for to in targets {
                let mv = Move::new(from, to);
                self.moves.push((history.quiet(position, self.earlier, mv), mv));
            }
        });
    }

    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        let rest = &mut self.moves[self.next..];
        // The index rides in the low bits, which leaves a plain maximum without branches.
        let best = rest.iter().zip(0..).map(|(it, index)| it.0 << 7 | index).max()?;
        rest.swap(0, (best & 127) as usize);
        self.next += 1;
        Some(rest[0].1)
    }
}
