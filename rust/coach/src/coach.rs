//! Searches before and after a move, and draws the findings from the two lines.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use xiangqi_engine::{BuiltIn, Endgames, Engine, Exact, Limits, Line, Score};
use xiangqi_rules::{Bitboard, Game, Move, Position, Refusal, Variant};

use crate::exchange::{LEAST_GAIN, captures, exchange, worth_at};
use crate::finding::{Explanation, Finding, Lapse, SHOWN_PLIES};
use crate::material::Gain;
use crate::pattern::Pattern;
use crate::reason::{find_reason, point_at_material};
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
/// A move that seems bad is searched again, and so is the better one, with so many times the nodes.
const SECOND_LOOK: u64 = 2;
const TABLE_MEGABYTES: usize = 4;
/// An endgame table of up to so many positions is built on the spot, in a fraction of a second.
const QUICK_TABLE: usize = 2_000_000;

/// Explains moves. It remembers its last search, so it is quickest going through a game in order.
///
/// No search builds on another, so a move gets the same verdict whoever asks, and whenever.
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

    /// A coach with only the small endgame tables, which it builds as it needs them.
    pub fn new() -> Self {
        let endgames = Endgames::default();
        let engine =
            BuiltIn::new().with_table_megabytes(TABLE_MEGABYTES).with_endgames(endgames.clone());
        Self { engine, endgames, nodes: Self::NODES, remembered: None }
    }

    /// Sets the number of positions searched before a move, and again after it.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Uses the larger tables too, if they have been built.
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

    /// The best play that begins with `mv`, if that is legal.
    pub fn line_of(&mut self, game: &Game, mv: Move, stop: &AtomicBool) -> Option<Line> {
        self.search(game, Limits::default().nodes(self.nodes).root_moves([mv]), stop)
    }

    /// What `mv` allows, misses, achieves or threatens. Setting `stop` makes the answer worthless.
    pub fn explain(
        &mut self,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Explanation, Refusal> {
        let mut explanation = self.judge(game, mv, stop)?;
        let mut after = game.clone();
        after.play_on(mv)?;
        let reply = self.best_line(&after, stop);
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

    /// Like [`Self::explain`] without the threats.
    pub fn judge(
        &mut self,
        game: &Game,
        mv: Move,
        stop: &AtomicBool,
    ) -> Result<Explanation, Refusal> {
        let mut after = game.clone();
        after.play_on(mv)?;
        let (best, reply) = (self.best_line(game, stop), self.best_line(&after, stop));
        let (best, reply) = (best.as_ref(), reply.as_ref());
        let why = self.weigh(game, mv, [best, reply], stop)?;
        let Some(best) = best.filter(|_| why.lapse.is_some()) else { return Ok(why) };
        // So far the two moves were searched to different depths, which alone can part their scores.
        let [answer, deeper] = [mv, why.better[0]].map(|mv| {
            let mut after = game.clone();
            after.play_on(mv).ok().filter(|()| after.outcome().is_none())?;
            self.search(
                &after,
                Limits::default().nodes(SECOND_LOOK.saturating_mul(self.nodes)),
                stop,
            )
        });
        let deeper = deeper.map(|line| preceded_by(why.better[0], &line));
        self.weigh(
            game,
            mv,
            [Some(deeper.as_ref().unwrap_or(best)), answer.as_ref().or(reply)],
            stop,
        )
    }

    /// What a move that is known to be sound achieves, given the play that follows it. Nothing is
    /// searched.
    pub fn describe(
        &mut self,
        game: &Game,
        mv: Move,
        sequel: Option<&Line>,
    ) -> Result<Explanation, Refusal> {
        self.weigh(game, mv, [None, sequel], &AtomicBool::new(false))
    }

    fn weigh(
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
            pieces: Bitboard::EMPTY,
        };
        let is_xiangqi = game.rules().variant() == Variant::Xiangqi;
        if is_xiangqi && !after.position().has_legal_move() {
            why.findings.push(Finding::Mates);
        } else if is_xiangqi && reply.is_some() {
            let could = better.map_or(played, |line| line.score);
            why.findings.extend(self.spoiled_ending(game.position(), mv));
            find_mates(&mut why, game, could, played);
            if why.findings.first() != Some(&Finding::CannotStopMate) {
                self.find_material(&mut why, &after, [could, played], stop);
            }
            // A long mate is the last thing that a pupil would learn from.
            if let Score::Mate(moves @ ..=-1) = played
                && moves < -LONGEST_MATE
                && Lapse::of(why.loss).is_some()
                && !why.findings.contains(&Finding::SpoilsDraw)
            {
                why.findings.push(Finding::AllowsMate(moves.unsigned_abs()));
            }
        }
        let least = why.findings.iter().filter_map(Finding::least_lapse).max();
        why.lapse = Lapse::of(why.loss).max(least.filter(|_| better.is_some()));
        if is_xiangqi && why.lapse.is_some() {
            // A move that gives up so much is not praised for what it wins.
            why.findings.retain(|finding| !matches!(finding, Finding::WinsMaterial(_)));
            if why.findings.is_empty() {
                find_reason(&mut why, game, played);
                return Ok(why);
            }
        }
        point_at_material(&mut why);
        shorten(&mut why);
        Ok(why)
    }

    fn spoiled_ending(&self, position: &Position, mv: Move) -> Option<Finding> {
        match (self.endgames.probe(position)?, self.endgames.probe(&position.after(mv))?) {
            (before, Exact::Draw) if before.is_win() => Some(Finding::SpoilsWin),
            (Exact::Draw, after) if after.is_win() => Some(Finding::SpoilsDraw),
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
            let at_once = Gain::piece_at_once(&start, why.mv, &why.sequel);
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
        // Taking back the like of what was just taken wins nothing.
        let earlier = after.moves().iter().rev().zip(after.positions().iter().rev().skip(1)).nth(1);
        let just_lost = earlier
            .filter(|(last, _)| last.to == why.mv.to)
            .map_or(0, |(last, position)| worth_at(position, last.to));
        let is_retaking = just_lost > 0 && worth_at(&start, why.mv.to) - just_lost < LEAST_GAIN;
        let takes_for_gain = exchange(&start, why.mv) >= LEAST_GAIN;
        let is_clear =
            |gain: &Gain| if gain.is_at_once { takes_for_gain } else { gain.tactic.is_some() };
        let won = won.filter(|gain| is_faultless && !is_retaking && is_clear(gain));
        let mut found = Vec::from_iter(lost.map(Finding::LosesMaterial));
        found.extend(missed.map(Finding::MissesMaterial));
        found.sort_by_key(|finding| Reverse(weight(finding)));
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
        let position = game.position();
        if (1..=QUICK_TABLE).contains(&Endgames::size_for(position)) {
            self.endgames.build(position, stop, &mut |_| {});
        }
        self.engine.new_game().ok()?;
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
        // Where mate was coming anyway, only walking into a very short one is a fault.
        (Score::Mate(..=-1), Score::Mate(moves @ ..=-1)) if moves < -2 || could <= played => {
            if moves < -LONGEST_MATE {
                return;
            }
            (Finding::CannotStopMate, &own_line)
        }
        (_, Score::Mate(moves @ ..=-1)) if moves >= -LONGEST_MATE => {
            (Finding::AllowsMate(moves.unsigned_abs()), &own_line)
        }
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
    why.findings.insert(0, finding);
    why.findings.extend(also_missed.map(Finding::MissesMate));
}

/// How telling a finding about material is. A pupil sees a hung piece before a like one to be won.
fn weight(finding: &Finding) -> i32 {
    match finding {
        Finding::LosesMaterial(gain) if gain.is_at_once && gain.is_a_piece() => {
            gain.net + LEAST_GAIN
        }
        _ => finding.gain().map_or(0, |gain| gain.net),
    }
}

/// `line` as the side that played `mv` before it sees it.
fn preceded_by(mv: Move, line: &Line) -> Line {
    let score = match -line.score {
        Score::Mate(moves @ 1..) => Score::Mate(moves + 1),
        other => other,
    };
    Line::new(score, [&[mv], &line.moves[..]].concat())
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
