//! What several reviewed games have in common: the mistakes and the openings that recur.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use xiangqi_coach::Topic;
use xiangqi_learn::Puzzle;
use xiangqi_records::{Opening, Record};
use xiangqi_rules::Side;

use super::review::Review;

/// A lapse up to this move belongs to the game's opening.
const OPENING_MOVES: u32 = 15;

/// A lapse, as a position to practise.
#[derive(Clone, Debug)]
pub struct Slip {
    /// The number that its game was added under.
    pub game: usize,
    /// The position, with the move that was played and the better one.
    pub puzzle: Puzzle,
    loss: f32,
}

/// A kind of mistake that was made in more than one game.
#[derive(Clone, Debug)]
pub struct RecurringMistake {
    /// The kind.
    pub topic: Topic,
    /// In how many games.
    pub games: usize,
    /// The worst first.
    pub slips: Vec<Slip>,
}

/// An opening that was played from one side in more than one game.
#[derive(Clone, Debug)]
pub struct RecurringOpening {
    /// Its name and code.
    pub opening: Opening,
    /// The player's side.
    pub side: Side,
    /// In how many games.
    pub games: usize,
    /// The losses, draws and wins among them.
    pub results: [usize; 3],
    /// Their mean, from 0 to 100.
    pub accuracy: f32,
    /// The lapses of their first fifteen moves, the worst first.
    pub slips: Vec<Slip>,
}

/// Gathers reviews, one game at a time.
#[derive(Debug, Default)]
pub struct Habits {
    games: usize,
    slips: BTreeMap<Topic, Vec<Slip>>,
    /// By the opening's code and the player's side.
    openings: BTreeMap<(&'static str, Side), RecurringOpening>,
}

impl Habits {
    /// Takes in the moves that `sides` made in the game `number`.
    pub fn add(&mut self, number: usize, record: &Record, review: &Review, sides: &[Side]) {
        self.games += 1;
        for &side in sides {
            let Some(accuracy) = review.accuracy(side) else { continue };
            let mut early = Vec::new();
            for (ply, reviewed) in (1..).zip(review.moves()) {
                let why = &reviewed.explanation;
                if reviewed.side != side || why.lapse.is_none() {
                    continue;
                }
                let Some(puzzle) = review.retry(ply) else { continue };
                let slip = Slip { game: number, puzzle, loss: why.loss };
                if why.position.move_number() <= OPENING_MOVES {
                    early.push(slip.clone());
                }
                if let Some(topic) = Topic::of(why) {
                    self.slips.entry(topic).or_default().push(slip);
                }
            }
            self.note_opening(record, side, accuracy, early);
        }
    }

    /// How many games have been added.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The one that is in most games comes first.
    pub fn mistakes(&self) -> Vec<RecurringMistake> {
        let describe = |(&topic, slips): (&Topic, &Vec<Slip>)| RecurringMistake {
            topic,
            games: slips.chunk_by(|one, next| one.game == next.game).count(),
            slips: worst_first(slips),
        };
        let mut mistakes = Vec::from_iter(self.slips.iter().map(describe));
        mistakes.retain(|mistake| mistake.games > 1);
        mistakes.sort_by_key(|mistake| Reverse((mistake.games, mistake.slips.len())));
        mistakes
    }

    /// The commonest comes first.
    pub fn openings(&self) -> Vec<RecurringOpening> {
        let recurring = self.openings.values().filter(|played| played.games > 1);
        let mut openings = Vec::from_iter(recurring.map(|played| RecurringOpening {
            slips: worst_first(&played.slips),
            ..played.clone()
        }));
        openings.sort_by_key(|played| Reverse(played.games));
        openings
    }

    fn note_opening(&mut self, record: &Record, side: Side, accuracy: f32, slips: Vec<Slip>) {
        let Some(opening) = Opening::of(record) else { return };
        let unplayed = RecurringOpening {
            opening,
            side,
            games: 0,
            results: [0; 3],
            accuracy,
            slips: Vec::new(),
        };
        let played = self.openings.entry((opening.code(), side)).or_insert(unplayed);
        played.games += 1;
        played.accuracy += (accuracy - played.accuracy) / played.games as f32;
        played.slips.extend(slips);
        if let Some(half_points) = half_points(record, side) {
            played.results[half_points] += 1;
        }
    }
}

fn worst_first(slips: &[Slip]) -> Vec<Slip> {
    let mut slips = slips.to_vec();
    slips.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    slips
}

fn half_points(record: &Record, side: Side) -> Option<usize> {
    match (record.tags().get("Result")?, side) {
        ("1-0", Side::Red) | ("0-1", Side::Black) => Some(2),
        ("1/2-1/2", _) => Some(1),
        ("1-0" | "0-1", _) => Some(0),
        _ => None,
    }
}
