//! Hands out a position's moves, likeliest first, generating no more than it must.

use arrayvec::ArrayVec;
use xiangqi_rules::{Bitboard, Move, MoveList, Position};

use super::checks::checking_points;
use super::exchange::{exchange_wins, worth};
use super::history::{History, Place};
use crate::nnue::Simd;
use crate::policy::{Policy, Surprises};

const CHECK_BONUS: i32 = 12_000;
/// What a unit of the policy's surprise weighs against the history.
const SURPRISE_WEIGHT: i32 = 21;
const TAKEN: i32 = i32::MIN;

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
    /// The moves of the present stage. Each has a priority with its own index in the low bits,
    /// so that the best is a plain maximum, which compiles to SIMD.
    moves: MoveList,
    priorities: ArrayVec<i32, 128>,
    bad_captures: MoveList,
    pub(super) skips_quiets: bool,
    /// Set if the policy is consulted.
    simd: Option<Simd>,
    surprises: Surprises,
    /// The index of the move last taken.
    taken: usize,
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
            moves: MoveList::new(),
            priorities: ArrayVec::new(),
            bad_captures: MoveList::new(),
            skips_quiets: false,
            simd: None,
            surprises: Surprises::new(),
            taken: 0,
        }
    }

    /// Has the policy judge the quiet moves, which is slower and far better than the history alone.
    pub(super) fn consult_policy(&mut self, simd: Simd) {
        self.simd = Some(simd);
    }

    /// Whether only losing captures are left, the last move handed out among them.
    pub(super) fn is_at_bad_captures(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    /// How much the policy is surprised by the last move handed out, if it was asked.
    pub(super) fn surprise(&self) -> Option<i32> {
        self.surprises.get(self.taken).copied().filter(|_| self.stage == Stage::Quiets)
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
                    self.find(position, position.occupied(), |mv| {
                        let victim = position.piece_at(mv.to).map_or(0, |piece| worth(piece.kind));
                        victim * 32 + history.capture(position, mv)
                    });
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered => {}
                    Some(mv) if exchange_wins(position, mv, 0) => return Some(mv),
                    Some(mv) => self.bad_captures.insert(0, mv),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::FindQuiets | Stage::Quiets if self.skips_quiets => {
                    self.stage = Stage::BadCaptures;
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
                    if let Some(simd) = self.simd {
                        simd.run(
                            #[inline(always)]
                            || self.judge_quiets(position, history),
                        );
                        continue;
                    }
                    let (earlier, checks) = (self.earlier, checking_points(position));
                    self.find(position, !position.occupied(), |mv| {
                        let is_check = position
                            .piece_at(mv.from)
                            .is_some_and(|piece| checks[piece.kind.index()].contains(mv.to));
                        let bonus = if is_check && exchange_wins(position, mv, 0) {
                            CHECK_BONUS
                        } else {
                            0
                        };
                        history.quiet(position, earlier, mv) + bonus
                    });
                }
                Stage::Quiets => match self.take_best() {
                    Some(mv) if Some(mv) == self.remembered || Some(mv) == self.killer => {}
                    Some(mv) => return Some(mv),
                    None => self.stage = Stage::BadCaptures,
                },
                Stage::BadCaptures => return self.bad_captures.pop(),
            }
        }
    }

    #[inline(never)]
    fn find(&mut self, position: &Position, targets: Bitboard, priority: impl Fn(Move) -> i32) {
        self.moves.clear();
        self.priorities.clear();
        position.for_each_legal(targets, |from, targets| {
            targets.for_each(|to| self.moves.push(Move::new(from, to)));
        });
        self.priorities
            .extend(self.moves.iter().zip(0..).map(|(&mv, index)| priority(mv) << 7 | index));
    }

    #[inline(always)]
    fn judge_quiets(&mut self, position: &Position, history: &History) {
        self.moves.clear();
        self.priorities.clear();
        Policy::embedded().judge(position, &mut self.moves, &mut self.surprises);
        for (index, (&mv, surprise)) in self.moves.iter().zip(&self.surprises).enumerate() {
            let priority = history.quiet(position, self.earlier, mv) - surprise * SURPRISE_WEIGHT;
            self.priorities.push(priority << 7 | index as i32);
        }
    }

    #[inline]
    fn take_best(&mut self) -> Option<Move> {
        let best = self.priorities.iter().copied().fold(TAKEN, i32::max);
        if best == TAKEN {
            return None;
        }
        let index = (best & 127) as usize;
        (self.priorities[index], self.taken) = (TAKEN, index);
        Some(self.moves[index])
    }
}
