//! Searches before and after a move, and draws the findings from the two lines.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::{BuiltIn, Endgames, Engine, Exact, Limits, Line, Score};
use xiangqi_rules::{Game, Move, Position, Refusal, Variant};

use crate::exchange::{LEAST_GAIN, captures, exchange};
use crate::finding::{Explanation, Finding, Lapse};
use crate::material::Gain;
use crate::pattern::Pattern;
use crate::tactic::passed;

/// A longer mate is nothing that a pupil should have seen.
pub(crate) const LONGEST_MATE: i32 = 5;
/// In centipawns: what a move must cost before material is given as the reason.
const LEAST_DROP: i32 = 150;
/// The same, where a piece can be taken at once.
const LEAST_HUNG_DROP: i32 = 50;
/// Beyond this lead, scores no longer tell a piece more from a piece less.
const DECIDED: i32 = 700;
const GREATEST_LEAD: i32 = 1500;
const SHOWN_PLIES: usize = 6;

/// Explains moves. It remembers its last search, so it is quickest going through a game in order.
pub struct Coach {
    engine: BuiltIn,
    endgames: Endgames,
    nodes: u64,
    remembered: Option<(Game, Option<Line>)>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// The positions that a search visits, unless [`Self::with_nodes`] says otherwise.
    pub const NODES: u64 = 60_000;

    /// A coach without endgame tables.
    pub fn new() -> Self {
        let (engine, endgames) = (BuiltIn::new(), Endgames::default());
        Self { engine, endgames, nodes: Self::NODES, remembered: None }
    }

    /// Sets the number of positions searched before a move, and again after it.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Uses those of the tables that have been built.
    #[must_use]
    pub fn with_endgames(self, endgames: Endgames) -> Self {
        Self { engine: self.engine.with_endgames(endgames.clone()), endgames, ..self }
    }

    /// The best play from the game's position, if there is a move.
    pub fn best_line(&mut self, game: &Game, stop: &AtomicBool) -> Option<Line> {
        if self.remembered.as_ref().is_none_or(|(searched, _)| searched != game) {
            let line = self.search(game, Limits::default().nodes(self.nodes), stop);
            self.remembered = Some((game.clone(), line));
        }
        self.remembered.as_ref()?.1.clone()
    }

    /// What `mv` allows, misses, achieves or threatens. Setting `stop` makes the answer worthless.
    pub fn explain(
        &mut self,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Explanation, Refusal> {
        let mut after = game.clone();
        after.play_on(mv)?;
        let (best, reply) = (self.best_line(game, stop), self.best_line(&after, stop));
        let mut explanation = self.compare(game, mv, [best.as_ref(), reply.as_ref()], stop)?;
        let is_open = explanation.findings.is_empty() && after.outcome().is_none();
        // A threat is nothing to speak of if the reply takes the piece, or mates.
        let is_idle = reply.is_some_and(|line| {
            matches!(line.score, Score::Mate(1..))
                || line.moves.first().is_some_and(|answer| answer.to == mv.to)
        });
        if is_open && !is_idle && explanation.lapse.is_none() {
            let threat = self.threat(&after, stop).map(|(finding, _)| finding);
            let is_new = |finding: &Finding| {
                finding.gain().is_none_or(|gain| !game.position().is_legal(gain.capture))
            };
            explanation.findings.extend(threat.filter(is_new));
        }
        Ok(explanation)
    }

    /// Like [`Self::explain`] without the threats, given the best lines before and after the move.
    pub fn compare(
        &mut self,
        game: &Game,
        mv: Move,
        [best, reply]: [Option<&Line>; 2],
        stop: &AtomicBool,
    ) -> Result<Explanation, Refusal> {
        let mut after = game.clone();
        after.play_on(mv)?;
        let side = game.position().turn();
        let played = match after.outcome() {
            Some(outcome) => outcome.winner.map_or(Score::Centipawns(0), |winner| {
                Score::Mate(if winner == side { 1 } else { -1 })
            }),
            None => reply.map_or(Score::Mate(1), |line| -line.score),
        };
        let reply = reply.filter(|_| after.outcome().is_none());
        let better = best.filter(|line| line.moves.first().is_some_and(|&first| first != mv));
        let loss =
            better.map_or(0.0, |line| line.score.winning_chances() - played.winning_chances());
        let mut why = Explanation {
            position: *game.position(),
            mv,
            findings: Vec::new(),
            patterns: Pattern::of(after.positions()),
            loss: loss.max(0.0),
            lapse: None,
            sequel: reply.map(|line| line.moves.clone()).unwrap_or_default(),
            better: better.map(|line| line.moves.clone()).unwrap_or_default(),
        };
        let is_xiangqi = game.rules().variant() == Variant::Xiangqi;
        if is_xiangqi && !after.position().has_legal_move() {
            why.findings.push(Finding::Mates);
        } else if is_xiangqi && reply.is_some() {
            let could = better.map_or(played, |line| line.score);
            find_mates(&mut why, game, could, played);
            why.findings.extend(self.spoiled_ending(game.position(), mv));
            self.find_material(&mut why, &after, [could, played], stop);
        }
        let least = why.findings.iter().filter_map(Finding::least_lapse).max();
        why.lapse = Lapse::of(why.loss).max(least.filter(|_| better.is_some()));
        shorten(&mut why);
        Ok(why)
    }

    fn spoiled_ending(&self, position: &Position, mv: Move) -> Option<Finding> {
        match (self.endgames.probe(position)?, self.endgames.probe(&position.after(mv))?) {
            (Exact::Win(_), Exact::Draw) => Some(Finding::SpoilsWin),
            (Exact::Draw, Exact::Win(_)) => Some(Finding::SpoilsDraw),
            _ => None,
        }
    }

    fn find_material(
        &mut self,
        why: &mut Explanation,
        after: &Game,
        [could, played]: [Score; 2],
        stop: &AtomicBool,
    ) {
        let (start, side) = (why.position, why.position.turn());
        let along =
            |sequel: &[Move], winner| Gain::along(&start, &[&[why.mv], sequel].concat(), winner);
        let is_worse = |score: Score| centipawns(could) - centipawns(score) >= LEAST_DROP;
        let anyway = Gain::along(&start, &why.better, !side);
        let is_decided = centipawns(could).abs() >= DECIDED;
        let is_lapse = Lapse::of(why.loss).is_some();
        let is_to_blame = |gain: &Gain, score: Score| {
            let is_hung = gain.is_at_once && gain.is_a_piece();
            // A piece that is hung now is not excused by one that would have been lost later, nor
            // by a soldier or a guard, nor by another piece that would have cost much less.
            let is_like = |other: &Gain| {
                other.is_a_piece() && (other.capture.to == gain.capture.to || !is_worse(score))
            };
            let excused =
                anyway.as_ref().filter(|other| !is_hung || other.is_at_once && is_like(other));
            let matters = match (could, score) {
                _ if !is_hung => false,
                _ if centipawns(could) <= -DECIDED || (is_lapse && score == played) => true,
                (Score::Centipawns(could), Score::Centipawns(score)) => {
                    could - score >= LEAST_HUNG_DROP
                }
                (_, Score::Mate(_)) => false,
                _ => could > score,
            };
            !why.better.is_empty()
                && gain.net - excused.map_or(0, |excuse| excuse.net) >= LEAST_GAIN
                && (is_worse(score) || matters)
        };
        let mut lost = along(&why.sequel, !side).filter(|gain| is_to_blame(gain, played));
        let mut sequel = None;
        // The engine may put off a capture that a person would make at once.
        let may_hang = centipawns(could) - centipawns(played) >= LEAST_HUNG_DROP || is_decided;
        if may_hang
            && !why.better.is_empty()
            && lost.as_ref().is_none_or(|gain| !gain.is_at_once && gain.tactic.is_none())
        {
            let position = after.position();
            let capture =
                captures(position).into_iter().rev().max_by_key(|&mv| exchange(position, mv));
            let limits = Limits::default().nodes(self.nodes / 4);
            let line = capture
                .filter(|&mv| exchange(position, mv) >= LEAST_GAIN)
                .and_then(|mv| self.search(after, limits.root_moves([mv]), stop));
            if let Some(line) = line
                && let Some(gain) =
                    along(&line.moves, !side).filter(|gain| is_to_blame(gain, -line.score))
            {
                (lost, sequel) = (Some(gain), Some(line.moves));
            }
        }
        // What is taken back later in the line does not make up for a piece, or the score would.
        if may_hang && lost.is_none() {
            let at_once =
                why.sequel.first().and_then(|&reply| Gain::piece_at_once(&start, why.mv, reply));
            lost = at_once.filter(|gain| is_to_blame(gain, played));
        }
        let won = along(&why.sequel, side);
        let missed = Gain::along(&start, &why.better, side).filter(|gain| {
            let got = won.as_ref().map_or(0, |won| won.net);
            is_worse(played)
                && gain.net - got >= LEAST_GAIN
                && won.as_ref().is_none_or(|won| won.victim != gain.victim)
        });
        let is_plain = why.findings.is_empty();
        if let Some(sequel) = sequel.filter(|_| is_plain) {
            why.sequel = sequel;
        }
        let is_faultless = is_plain && lost.is_none() && missed.is_none() && !is_lapse;
        // Taking back what was just taken wins nothing.
        let is_retaking = after.moves().iter().nth_back(1).is_some_and(|last| last.to == why.mv.to)
            && start.quiet_plies() == 0;
        let takes_for_gain = exchange(&start, why.mv) >= LEAST_GAIN;
        let is_clear =
            |gain: &Gain| if gain.is_at_once { takes_for_gain } else { gain.tactic.is_some() };
        let won = won.filter(|gain| is_faultless && !is_retaking && is_clear(gain));
        let mut found = Vec::from_iter(lost.map(Finding::LosesMaterial));
        found.extend(missed.map(Finding::MissesMaterial));
        found.sort_by_key(|finding| finding.gain().map(|gain| -gain.net));
        why.findings.extend(found.into_iter().chain(won.map(Finding::WinsMaterial)));
    }

    /// What the side that has just moved would do with another move.
    pub(crate) fn threat(&mut self, game: &Game, stop: &AtomicBool) -> Option<(Finding, Line)> {
        if game.position().is_check() || game.rules().variant() != Variant::Xiangqi {
            return None;
        }
        let position = passed(game.position());
        let limits = Limits::default().nodes(self.nodes / 6);
        let line = self.search(&Game::new(position, game.rules()), limits, stop)?;
        let finding = match line.score {
            Score::Mate(moves @ 1..=2) => Finding::ThreatensMate(moves.unsigned_abs()),
            _ => Finding::ThreatensMaterial(
                Gain::along(&position, &line.moves, position.turn())
                    .filter(|gain| gain.is_at_once)?,
            ),
        };
        Some((finding, line))
    }

    fn search(&mut self, game: &Game, limits: Limits, stop: &AtomicBool) -> Option<Line> {
        self.engine.search(game, &limits, stop, &mut |_| {}).ok()?.lines.into_iter().next()
    }
}

/// `played` counts the moves to mate from the position after the move.
fn find_mates(why: &mut Explanation, game: &Game, could: Score, played: Score) {
    let patterns = |line: &[Move]| {
        let mut game = game.clone();
        line.iter().try_for_each(|&mv| game.play_on(mv)).map(|()| Pattern::of(game.positions()))
    };
    let own_line = [&[why.mv], &why.sequel[..]].concat();
    let (finding, line) = match (could, played) {
        (_, Score::Mate(moves @ ..=-1)) if moves >= -LONGEST_MATE && could > played => {
            (Finding::AllowsMate(moves.unsigned_abs()), &own_line)
        }
        (_, Score::Mate(-1)) => (Finding::CannotStopMate, &own_line),
        (Score::Mate(1), _) if !why.better.is_empty() => (Finding::MissesMate(1), &why.better),
        (Score::Mate(moves @ 1..=LONGEST_MATE), _) if played <= Score::FORFEIT => {
            (Finding::MissesMate(moves.unsigned_abs()), &why.better)
        }
        (_, Score::Mate(moves @ 1..=LONGEST_MATE)) => {
            (Finding::ForcesMate(moves.unsigned_abs()), &own_line)
        }
        _ => return,
    };
    why.patterns = patterns(line).unwrap_or_default();
    let also_missed = match (&finding, could) {
        (Finding::AllowsMate(_), Score::Mate(moves @ 1..=LONGEST_MATE)) => {
            Some(moves.unsigned_abs())
        }
        _ => None,
    };
    why.findings.push(finding);
    why.findings.extend(also_missed.map(Finding::MissesMate));
}

/// Cuts both lines to what shows the first finding.
fn shorten(why: &mut Explanation) {
    let (sequel, better) = match why.findings.first() {
        Some(Finding::LosesMaterial(gain) | Finding::WinsMaterial(gain)) => {
            (gain.plies - 1, SHOWN_PLIES)
        }
        Some(Finding::MissesMaterial(gain)) => (SHOWN_PLIES, gain.plies),
        Some(Finding::AllowsMate(_) | Finding::ForcesMate(_)) => (usize::MAX, SHOWN_PLIES),
        Some(Finding::MissesMate(_)) => (SHOWN_PLIES, usize::MAX),
        _ => (SHOWN_PLIES, SHOWN_PLIES),
    };
    why.sequel.truncate(sequel);
    why.better.truncate(better);
}

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(lead) => lead.clamp(-GREATEST_LEAD, GREATEST_LEAD),
        Score::Forfeit { mover_wins: true } | Score::Mate(1..) => GREATEST_LEAD,
        Score::Forfeit { mover_wins: false } | Score::Mate(..=0) => -GREATEST_LEAD,
    }
}
