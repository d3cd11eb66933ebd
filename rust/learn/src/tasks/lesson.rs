//! Going through a lesson, a step at a time.

use std::collections::BTreeSet;
use std::time::Duration;

use xiangqi_coach::Solve;
use xiangqi_rules::{Bitboard, Game, Kind, Move, Position, Refusal, Side};

use crate::lesson::{Step, StepGoal};
use crate::task::{Manner, Round, Task, Work};
use crate::verdict::{Miss, Ruling, Verdict};
use crate::{Exercise, Lesson, Progress};

struct Steps {
    lesson: &'static Lesson,
    index: usize,
    has_begun: bool,
    /// The steps in which there was a wrong move or a hint.
    helped: BTreeSet<usize>,
}

impl Exercise {
    /// The pupil goes through `lesson` as Red. Each step is a round. One that was left half way
    /// goes on after the last step that was passed.
    pub fn lesson(lesson: &'static Lesson) -> Self {
        Self::of(Steps { lesson, index: 0, has_begun: false, helped: BTreeSet::new() }, Side::Red)
    }
}

impl Steps {
    fn step(&self) -> &'static Step {
        &self.lesson.steps[self.index]
    }

    fn step_id(&self, index: usize) -> String {
        format!("{}/{}", self.lesson.id, index + 1)
    }

    fn is_last(&self) -> bool {
        self.index + 1 == self.lesson.steps.len()
    }

    fn answer(&self) -> Option<Move> {
        self.step().answers().next()
    }

    /// How `mv`, which leads to `after`, fails the step. None if it passes.
    fn miss(&self, mv: Move, after: &Position) -> Option<Miss> {
        let replies = after.legal_moves();
        let is_checkmate = replies.is_empty() && after.is_check();
        let is_exposed = replies.iter().any(|reply| reply.to == mv.to);
        match self.step().goal {
            StepGoal::Legal => None,
            StepGoal::Move if self.answer() == Some(mv) => None,
            StepGoal::Find if self.step().answers().any(|answer| answer == mv) => None,
            StepGoal::Check if after.is_check() => None,
            StepGoal::Mate if is_checkmate => None,
            StepGoal::Mate if replies.is_empty() => Some(Miss::StalematedInstead),
            StepGoal::Stalemate if is_checkmate => Some(Miss::MatedInstead),
            StepGoal::Stalemate if replies.is_empty() => None,
            StepGoal::Find | StepGoal::Mate if is_exposed => Some(Miss::Exposed),
            StepGoal::Mate if after.is_check() => Some(Miss::OnlyCheck),
            _ => Some(Miss::Other),
        }
    }
}

impl Task for Steps {
    fn manner(&self) -> Manner {
        let wrong_move_stays = Duration::from_millis(900);
        Manner { pause: Duration::ZERO, wrong_move_stays, plays_on: false, ..Manner::USUAL }
    }

    fn set_out(&mut self, progress: &Progress) -> Work<Round> {
        if !self.has_begun && !progress.is_done(&self.lesson.id) {
            let is_passed = |&index: &usize| progress.is_done(&self.step_id(index));
            self.index =
                (0..self.lesson.steps.len() - 1).rfind(is_passed).map_or(0, |last| last + 1);
        }
        self.has_begun = true;
        let step = self.step();
        let rings = match (step.goal, self.answer()) {
            (StepGoal::Move | StepGoal::Refusal, Some(mv)) => {
                Bitboard::of(mv.from) | Bitboard::of(mv.to)
            }
            _ => Bitboard::EMPTY,
        };
        let game = self.lesson.game_for(step).unwrap_or_default();
        Work::Done(Some(Round { game, rings, is_passed: step.goal == StepGoal::Read }))
    }

    fn judge(&self, game: &Game, mv: Move) -> Work<Ruling> {
        let after = game.position().after(mv);
        if let Some(miss) = self.miss(mv.points(), &after) {
            return Work::Done(Some(Ruling::take_back(Verdict::Missed(miss))));
        }
        let mut ruling = Ruling::play(Verdict::Right, vec![mv], true);
        if self.lesson.course == "tactics" {
            ruling.arrows = new_attacks(game.position(), &after);
        }
        Work::Done(Some(ruling))
    }

    fn record(&mut self, _: &Game, ruling: &Ruling, _: Solve, progress: &mut Progress) {
        if matches!(ruling.verdict, Verdict::Missed(_)) {
            self.helped.insert(self.index);
        }
        if ruling.ends_round && self.is_last() {
            progress.award_stars(&self.lesson.id, self.stars());
            progress.mark_done(&self.lesson.id);
        } else if ruling.ends_round {
            progress.mark_done(&self.step_id(self.index));
        }
    }

    fn hint(&mut self, _: &Game, _: &mut Progress) -> Option<Move> {
        self.helped.insert(self.index);
        self.answer()
    }

    fn stars(&self) -> u8 {
        3 - self.helped.len().min(2) as u8
    }

    fn score(&self) -> (usize, usize) {
        (self.index, self.lesson.steps.len())
    }

    fn judge_refusal(&self, mv: Move, why: Refusal) -> Option<Verdict> {
        let was_asked_for = self.step().goal == StepGoal::Refusal && self.answer() == Some(mv);
        Some(if was_asked_for { Verdict::Shown(why) } else { Verdict::Refused(why) })
    }

    fn next_step(&mut self) -> bool {
        if self.is_last() {
            return false;
        }
        self.index += 1;
        true
    }
}

/// The attacks that a move has made on the enemy general, chariots, horses and cannons.
fn new_attacks(before: &Position, after: &Position) -> Vec<Move> {
    let mut attacks = Vec::new();
    for kind in [Kind::General, Kind::Chariot, Kind::Horse, Kind::Cannon] {
        for target in after.pieces(after.turn(), kind) {
            let attackers = |position: &Position| {
                position.attackers(target, position.occupancy()) & position.by_side(before.turn())
            };
            let new_attackers = attackers(after) & !attackers(before);
            attacks.extend(new_attackers.map(|from| Move::new(from, target)));
        }
    }
    attacks
}
