//! One player's game in a few words: what went well, what decided it, and what to work on.

use xiangqi_rules::{Piece, Side};

use crate::finding::{Explanation, Finding, Lapse};
use crate::motif::Flaw;
use crate::topic::Topic;

const MOST_PRAISE: usize = 2;
const MOST_MOMENTS: usize = 3;
const MOST_TOPICS: usize = 2;
/// A player's first moves that count as the opening, and the shortest run that is worth a word.
const OPENING_MOVES: usize = 8;
const SHORTEST_RUN: usize = 4;

/// Something that a player did well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Praise {
    /// Ended the game with mate.
    Mated,
    /// Won this piece, with the move of this number.
    WonPiece(Piece, u32),
    /// Made no lapse in the first eight moves.
    SoundOpening,
    /// Never left a chariot, horse or cannon to be won.
    KeptPieces,
    /// Made so many moves in a row with no lapse.
    SoundRun(usize),
}

/// What one player should take from a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Two things at most.
    pub praise: Vec<Praise>,
    /// The plies, from 1, of up to three lapses that decided the game, in its order. They are the
    /// player's own, but for the opponent's worst if the player came out on top.
    pub moments: Vec<usize>,
    /// What the player's lapses cost most in, the worst first. Two at most.
    pub topics: Vec<Topic>,
}

impl Summary {
    /// `moves` explains every move of the game, in order.
    pub fn of(moves: &[&Explanation], side: Side, is_on_top: bool) -> Self {
        let own = Vec::from_iter(moves.iter().copied().filter(|why| why.position.turn() == side));
        let mut moments = worst_lapses(moves, side);
        if is_on_top {
            moments.splice(..0, worst_lapses(moves, !side).into_iter().take(1));
        }
        moments.truncate(MOST_MOMENTS);
        moments.sort_unstable();
        Self { praise: praise(&own), moments, topics: topics(&own) }
    }
}

/// In a decided game even a hung piece gives up few chances, so it comes after those that mattered.
fn cost(why: &Explanation) -> f32 {
    why.lapse.map_or(0.0, |lapse| why.loss + lapse.least_loss() / 4.0)
}

/// The worst first. Inaccuracies count only in a game with nothing worse.
fn worst_lapses(moves: &[&Explanation], side: Side) -> Vec<usize> {
    let is_own = |&ply: &usize| moves[ply - 1].position.turn() == side;
    let own = Vec::from_iter((1..=moves.len()).filter(is_own));
    let Some(worst) = own.iter().filter_map(|&ply| moves[ply - 1].lapse).max() else {
        return Vec::new();
    };
    let is_grave = |&ply: &usize| moves[ply - 1].lapse >= Some(worst.min(Lapse::Mistake));
    let mut grave = Vec::from_iter(own.into_iter().filter(is_grave));
    grave.sort_by(|&one, &other| cost(moves[other - 1]).total_cmp(&cost(moves[one - 1])));
    // An oversight that both sides keep up for a few moves is one moment.
    let mut distinct: Vec<usize> = Vec::new();
    for ply in grave {
        let is_same = |&told: &usize| {
            told.abs_diff(ply) <= 4
                && moves[told - 1].pieces == moves[ply - 1].pieces
                && Topic::of(moves[told - 1]) == Topic::of(moves[ply - 1])
        };
        if !distinct.iter().any(is_same) {
            distinct.push(ply);
        }
    }
    distinct
}

fn topics(own: &[&Explanation]) -> Vec<Topic> {
    let mut costs = std::collections::BTreeMap::<Topic, f32>::new();
    for why in own {
        if let Some(topic) = Topic::of(why) {
            *costs.entry(topic).or_default() += cost(why);
        }
    }
    let mut topics = Vec::from_iter(costs.keys().copied());
    topics.sort_by(|one, other| costs[other].total_cmp(&costs[one]));
    topics.truncate(MOST_TOPICS);
    topics
}

fn praise(own: &[&Explanation]) -> Vec<Praise> {
    let mut praise = Vec::new();
    if own.last().is_some_and(|why| why.findings.contains(&Finding::Mates)) {
        praise.push(Praise::Mated);
    }
    let wins = own.iter().filter_map(|why| match why.findings.first()? {
        Finding::WinsMaterial(gain) if gain.is_a_piece() => {
            Some((gain, why.position.move_number()))
        }
        _ => None,
    });
    if let Some((gain, number)) = wins.rev().max_by_key(|(gain, _)| gain.net) {
        praise.push(Praise::WonPiece(gain.victim, number));
    }
    let runs = Vec::from_iter(own.split(|why| why.lapse.is_some()).map(<[_]>::len));
    let opens = own.first().is_some_and(|why| why.position.move_number() == 1);
    if opens && runs[0] >= OPENING_MOVES {
        praise.push(Praise::SoundOpening);
    }
    let loses_piece = |finding: &Finding| match finding {
        Finding::LosesMaterial(gain) => gain.is_a_piece(),
        _ => matches!(finding, Finding::Flaw(Flaw::LostPiece, _)),
    };
    if own.len() >= 2 * OPENING_MOVES && !own.iter().flat_map(|why| &why.findings).any(loses_piece)
    {
        praise.push(Praise::KeptPieces);
    }
    // The last run is left out, since in a lost game no move can do more harm.
    let longest = runs[..runs.len() - 1].iter().max().filter(|&&run| run >= SHORTEST_RUN);
    if let Some(&run) = longest.filter(|_| !praise.contains(&Praise::SoundOpening)) {
        praise.push(Praise::SoundRun(run));
    }
    praise.truncate(MOST_PRAISE);
    praise
}
