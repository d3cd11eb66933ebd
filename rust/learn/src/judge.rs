//! Whether a solver's move is good enough. Any move as good as the known one is.

use xiangqi_coach::{Coach, Explanation, Finding};
use xiangqi_engine::{BuiltIn, Engine, Limits, Line, Score};
use xiangqi_rules::{Game, Move, Outcome, Side};

use super::goal::Goal;
use xiangqi_play::Watch;

const NODES: u64 = 300_000;
/// Winning chances that a move may give up and still count as equally good.
const TOLERANCE: f32 = 0.04;
/// A composition goes on to its end, so only a move that throws the result away is refused.
const COMPOSITION_TOLERANCE: f32 = 0.2;

/// The answer to a solver's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Not good enough: it is taken back.
    Wrong,
    /// It mates, but not in the number of moves asked for: it is taken back.
    Slow,
    /// The work of judging it failed: it is taken back, and counts for nothing.
    Unjudged,
    /// Right, and the defender replies.
    Right(Move),
    /// The puzzle is solved, perhaps after a last reply.
    Solved(Option<Move>),
    /// The defender's reply ends the game against the solver.
    Lost(Move),
}

/// A verdict, and the play expected after the defender's reply.
pub(super) type Ruling = (Verdict, Vec<Move>);

pub(super) struct Judge<'a> {
    pub(super) goal: Goal,
    pub(super) game: &'a Game,
    /// The play expected from the present position.
    pub(super) line: &'a [Move],
    /// The solver's moves within which a mate must come, this one among them.
    pub(super) moves_left: usize,
    pub(super) watch: &'a Watch,
}

impl Judge<'_> {
    pub(super) fn rule_on(&self, mv: Move) -> Ruling {
        self.weigh(mv).unwrap_or((Verdict::Wrong, Vec::new()))
    }

    /// The coach's view of a wrong move, without what was missed: that would give the answer away.
    pub(super) fn refute(&self, mv: Move) -> Option<Explanation> {
        let mut it = Coach::new().explain(self.game, mv, self.watch.stop_flag()).ok()?;
        it.findings.retain(|it| matches!(it, Finding::AllowsMate(_) | Finding::LosesMaterial(_)));
        it.patterns.clear();
        Some(it)
    }

    fn weigh(&self, mv: Move) -> Option<Ruling> {
        let mut after = self.game.clone();
        after.play_on(mv).ok()?;
        let is_expected = self.line.first() == Some(&mv);
        let solved = Some((Verdict::Solved(None), Vec::new()));
        if self.goal != Goal::Improve
            && let Some(outcome) = after.outcome()
        {
            return solved.filter(|_| self.is_met_by(outcome, self.game.position().turn()));
        }
        match self.goal {
            Goal::Mate | Goal::Gain if is_expected && self.line.len() > 2 => {
                going_on(&self.line[1..])
            }
            Goal::Mate => self.weigh_mate(&after),
            Goal::Gain | Goal::Improve => solved.filter(|_| is_expected || self.is_as_good(mv)),
            Goal::Win | Goal::Outplay => self.weigh_composition(after, is_expected),
        }
    }

    fn is_met_by(&self, outcome: Outcome, solver: Side) -> bool {
        outcome.winner.map_or(self.goal == Goal::Outplay, |winner| winner == solver)
    }

    fn weigh_mate(&self, after: &Game) -> Option<Ruling> {
        let defence = self.search(after, None)?;
        match defence.score {
            Score::Mate(moves @ ..0) if (moves.unsigned_abs() as usize) < self.moves_left => {
                going_on(&defence.moves)
            }
            Score::Mate(..0) => Some((Verdict::Slow, Vec::new())),
            _ => None,
        }
    }

    pub(super) fn is_as_good(&self, mv: Move) -> bool {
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
            _ => true,
        };
        tried.winning_chances() >= known.winning_chances() - TOLERANCE
            && (gains_as_much || self.goal == Goal::Improve)
    }

    fn weigh_composition(&self, mut after: Game, is_expected: bool) -> Option<Ruling> {
        let defence = self.search(&after, None)?;
        let kept = (-defence.score).winning_chances() + COMPOSITION_TOLERANCE;
        if !is_expected && kept < self.search(self.game, None)?.score.winning_chances() {
            return None;
        }
        let reply = *defence.moves.first()?;
        after.play_on(reply).ok()?;
        match after.outcome() {
            Some(outcome) if self.is_met_by(outcome, self.game.position().turn()) => {
                Some((Verdict::Solved(Some(reply)), Vec::new()))
            }
            Some(_) => Some((Verdict::Lost(reply), Vec::new())),
            None if is_expected && self.line.get(1) == Some(&reply) => going_on(&self.line[1..]),
            None => going_on(&defence.moves),
        }
    }

    fn search(&self, game: &Game, only: Option<Move>) -> Option<Line> {
        let limits = Limits::default().nodes(NODES).root_moves(only);
        let mut engine = BuiltIn::new().with_table_megabytes(8);
        engine
            .search(game, &limits, self.watch.stop_flag(), &mut |_| {})
            .ok()?
            .lines
            .into_iter()
            .next()
    }
}

fn going_on(line: &[Move]) -> Option<Ruling> {
    let (reply, rest) = line.split_first()?;
    Some((Verdict::Right(*reply), rest.to_vec()))
}
