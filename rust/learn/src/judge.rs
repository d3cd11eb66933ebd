//! Whether a solver's move is good enough. Any move as good as the known one is.

use xiangqi_coach::{Coach, Explanation, Finding};
use xiangqi_engine::{Endgames, Line, Score};
use xiangqi_play::Watch;
use xiangqi_rules::{Game, Move, Outcome};

use crate::puzzle::Goal;
use crate::verdict::{Ruling, Verdict};

/// A long mate takes more finding than a mistake.
const NODES: u64 = 5 * Coach::NODES;
/// Winning chances that a move may give up and still count as equally good.
const TOLERANCE: f32 = 0.04;
/// A composition goes on to its end, so only a move that throws the result away is refused.
const COMPOSITION_TOLERANCE: f32 = 0.2;

pub(crate) struct Judge<'a> {
    pub(crate) goal: Goal,
    pub(crate) game: &'a Game,
    /// The play expected from the present position.
    pub(crate) line: &'a [Move],
    /// The solver's moves within which a mate must come, this one among them.
    pub(crate) moves_left: usize,
    pub(crate) endgames: Endgames,
    pub(crate) watch: &'a Watch,
}

impl Judge<'_> {
    pub(crate) fn rule_on(&self, mv: Move) -> Ruling {
        let solved = Ruling::play(Verdict::Solved, vec![mv], true);
        let takes_any_sound_move = matches!(self.goal, Goal::Improve | Goal::Defend);
        if takes_any_sound_move && self.line.first() == Some(&mv) {
            return solved;
        }
        if !takes_any_sound_move && let Some(ruling) = self.weigh(mv) {
            return ruling;
        }
        match self.coach().judge(self.game, mv, self.watch.stop_flag()) {
            // A mistake is mended, and a threat met, by any move that the review would have passed.
            Ok(why) if takes_any_sound_move && why.lapse.is_none() => solved,
            why => {
                Ruling { refutation: why.ok().map(refutation), ..Ruling::take_back(Verdict::Wrong) }
            }
        }
    }

    fn coach(&self) -> Coach {
        Coach::new().with_endgames(self.endgames.clone())
    }

    /// None for a wrong move, here and in the methods that it calls.
    fn weigh(&self, mv: Move) -> Option<Ruling> {
        let mut after = self.game.clone();
        after.play_on(mv).ok()?;
        let is_expected = self.line.first() == Some(&mv);
        let is_solved = match (self.goal, after.outcome()) {
            (_, Some(outcome)) => self.is_met_by(outcome),
            (Goal::Mate | Goal::Gain, None) if is_expected && self.line.len() > 2 => {
                return go_on(mv, &self.line[1..]);
            }
            (Goal::Gain | Goal::Defend | Goal::Improve, None) => is_expected || self.is_as_good(mv),
            (Goal::Mate, None) => return self.weigh_mate(mv, &after),
            (Goal::Win | Goal::Outplay, None) => return self.weigh_composition(mv, after),
        };
        is_solved.then(|| Ruling::play(Verdict::Solved, vec![mv], true))
    }

    fn is_met_by(&self, outcome: Outcome) -> bool {
        match outcome.winner {
            Some(winner) => winner == self.game.position().turn(),
            None => self.goal == Goal::Outplay,
        }
    }

    fn weigh_mate(&self, mv: Move, after: &Game) -> Option<Ruling> {
        let defence = self.search(after, None)?;
        match defence.score {
            Score::Mate(moves @ ..0) if (moves.unsigned_abs() as usize) < self.moves_left => {
                go_on(mv, &defence.moves)
            }
            Score::Mate(..0) => Some(Ruling::take_back(Verdict::Slow)),
            _ => None,
        }
    }

    pub(crate) fn is_as_good(&self, mv: Move) -> bool {
        let score = |mv| self.search(self.game, Some(mv)).map(|line| line.score);
        let (Some(known), Some(tried)) = (self.line.first().copied().and_then(score), score(mv))
        else {
            return false;
        };
        // Far ahead, every move keeps the chances; the tactic must still win as much.
        let gains_as_much = match (known, tried) {
            (Score::Centipawns(known), Score::Centipawns(tried)) => {
                tried >= known - known.abs() / 5
            }
            (Score::Forfeit { mover_wins: true }, Score::Centipawns(_)) => false,
            _ => true,
        };
        tried.winning_chances() >= known.winning_chances() - TOLERANCE
            && (gains_as_much || self.goal == Goal::Improve)
    }

    fn weigh_composition(&self, mv: Move, mut after: Game) -> Option<Ruling> {
        let is_expected = self.line.first() == Some(&mv);
        let defence = self.search(&after, None)?;
        let kept = (-defence.score).winning_chances() + COMPOSITION_TOLERANCE;
        if !is_expected && kept < self.search(self.game, None)?.score.winning_chances() {
            return None;
        }
        let reply = *defence.moves.first()?;
        after.play_on(reply).ok()?;
        match after.outcome() {
            Some(outcome) => {
                let verdict = if self.is_met_by(outcome) { Verdict::Solved } else { Verdict::Lost };
                Some(Ruling::play(verdict, vec![mv, reply], true))
            }
            None if is_expected && self.line.get(1) == Some(&reply) => go_on(mv, &self.line[1..]),
            None => go_on(mv, &defence.moves),
        }
    }

    fn search(&self, game: &Game, only: Option<Move>) -> Option<Line> {
        let (mut coach, stop) = (self.coach().with_nodes(NODES), self.watch.stop_flag());
        match only {
            Some(mv) => coach.line_of(game, mv, stop),
            None => coach.best_line(game, stop),
        }
    }
}

/// The coach's view of a wrong move, without what was missed: that would give the answer away.
fn refutation(mut why: Explanation) -> Explanation {
    why.findings.retain(Finding::is_harm);
    why.patterns.clear();
    why
}

/// Accepts `mv`, and answers it with the first move of `defence`.
fn go_on(mv: Move, defence: &[Move]) -> Option<Ruling> {
    let (&reply, line) = defence.split_first()?;
    Some(Ruling { line: line.to_vec(), ..Ruling::play(Verdict::Right, vec![mv, reply], false) })
}
