//! All that a pupil has done, and what follows from it: ratings, a streak, and what is due again.
//!
//! A journal is a set of lines, each with its time. Everything else is worked out from them, so two
//! copies merge by taking the lines of both.

mod entry;

use std::collections::{BTreeMap, BTreeSet};

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

pub use entry::{JournalEntry, Solve};

/// The rating of level 1, and the step from each level to the next. The scale is this app's own.
const WEAKEST_RATING: f64 = 400.0;
const LEVEL_STEP: f64 = 250.0;
const FIRST_PUZZLE_RATING: f64 = 500.0;
/// How well the ratings of levels and puzzles are known.
const OPPONENT_DEVIATION: f64 = 80.0;
const HOUR: u64 = 3_600_000;
/// How far two devices' clocks may differ without either being taken for wrong.
const CLOCK_SLACK: u64 = HOUR;
/// The hours until a card is due again, by how often in a row it has been recalled. Each is a little
/// less than whole days, so that the time of day does not matter.
const INTERVALS: [u64; 5] = [20, 68, 164, 500, 1436];

/// The rating of the computer at a strength from 1 to 12.
pub fn rating_of(strength: f64) -> f64 {
    WEAKEST_RATING + LEVEL_STEP * (strength - 1.0)
}

/// The strength from 1 to 12 that is nearest to a rating.
pub fn strength_for(rating: f64) -> f64 {
    (1.0 + (rating - WEAKEST_RATING) / LEVEL_STEP).clamp(1.0, 12.0)
}

/// A Glicko-2 rating, with what it was after each game or puzzle.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    present: Option<Glicko2Rating>,
    history: Vec<f32>,
}

impl Standing {
    /// None until something has been rated.
    pub fn rating(&self) -> Option<f64> {
        self.present.map(|present| present.rating)
    }

    /// The rating after each game or puzzle.
    pub fn history(&self) -> &[f32] {
        &self.history
    }

    /// Rates a result against an opponent of `rating`. An unrated pupil starts from `first`.
    fn add_result(&mut self, first: f64, rating: f64, half_points: u8) {
        let own = self.present.unwrap_or(Glicko2Rating { rating: first, ..Glicko2Rating::new() });
        let other = Glicko2Rating { rating, deviation: OPPONENT_DEVIATION, ..Glicko2Rating::new() };
        let outcome =
            [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(half_points.min(2))];
        let (mut own, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        own.rating = own.rating.max(100.0);
        self.present = Some(own);
        self.history.push(own.rating as f32);
    }
}

#[derive(Clone, Copy, Debug)]
struct Card {
    recalled: usize,
    /// When it was last asked for.
    seen: u64,
    due: u64,
}

impl Card {
    /// One that was last seen in the future was seen under a wrong clock, and must not wait for that.
    fn is_due(&self, now: u64) -> bool {
        self.due <= now || self.seen > now.saturating_add(CLOCK_SLACK)
    }
}

/// A pupil's record. Times are milliseconds since 1970.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    lines: BTreeSet<String>,
    games: BTreeSet<String>,
    play: Standing,
    puzzles: Standing,
    /// Losses, draws and wins against each level.
    results: [[u32; 3]; 12],
    /// The best that each puzzle has gone.
    solves: BTreeMap<String, Solve>,
    /// First tries that were not clean, and all first tries.
    themes: BTreeMap<String, (u32, u32)>,
    dailies: BTreeSet<i64>,
    /// The days with any practice.
    days: BTreeSet<i64>,
    cards: BTreeMap<String, Card>,
    mistakes: BTreeMap<String, JournalEntry>,
    /// The topic of each mistake's card that has one.
    topics: BTreeMap<String, String>,
    /// The game and the side of each card that is in a repertoire.
    repertoires: BTreeMap<String, (String, String)>,
    compositions: BTreeMap<String, JournalEntry>,
}

impl Journal {
    /// Adds lines, such as another copy's. One that is not understood is kept, and has no effect.
    pub fn merge(&mut self, lines: impl IntoIterator<Item = String>) {
        let before = self.lines.len();
        self.lines.extend(lines);
        if self.lines.len() > before {
            let lines = std::mem::take(self).lines;
            for line in lines.iter() {
                self.apply(line);
            }
            self.lines = lines;
        }
    }

    /// Adds an entry, after all the others even if the clock has gone back. A game that has counted is
    /// not added again.
    pub fn note(&mut self, now: u64, entry: &JournalEntry) {
        if matches!(entry, JournalEntry::Game { id, .. } if self.has_game(id)) {
            return;
        }
        let latest = self.lines.iter().rev().find_map(|line| time_of(line));
        let order = now.max(latest.map_or(0, |latest| latest.saturating_add(1)));
        // A line's first number gives its order. If that is no longer the time, the time follows.
        let line = if order - now > CLOCK_SLACK {
            format!("{order:015}\tat\t{now}\t{}", entry.to_line())
        } else {
            format!("{order:015}\t{}", entry.to_line())
        };
        self.apply(&line);
        self.lines.insert(line);
    }

    /// All its lines, the oldest first.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(String::as_str)
    }

    /// Whether the game `id` has counted.
    pub fn has_game(&self, id: &str) -> bool {
        self.games.contains(id)
    }

    /// The rating for play, which starts from that of the first opponent.
    pub fn play(&self) -> &Standing {
        &self.play
    }

    /// The rating for puzzles. Only the first go at each counts. A hinted one is a draw, unless that
    /// would raise the rating.
    pub fn puzzles(&self) -> &Standing {
        &self.puzzles
    }

    /// The rating to choose the next puzzle by.
    pub fn puzzle_rating(&self) -> f64 {
        self.puzzles.rating().unwrap_or(FIRST_PUZZLE_RATING)
    }

    /// The losses, draws and wins in rated games against each level.
    pub fn results(&self) -> &[[u32; 3]; 12] {
        &self.results
    }

    /// The best that a puzzle has gone, if it has been tried.
    pub fn solve(&self, id: &str) -> Option<Solve> {
        self.solves.get(id).copied()
    }

    /// Each theme that was missed, with the misses and the tries. The most missed comes first.
    pub fn missed_themes(&self) -> Vec<(&str, u32, u32)> {
        let all =
            self.themes.iter().map(|(theme, &(missed, tried))| (theme.as_str(), missed, tried));
        let mut missed: Vec<_> = all.filter(|&(_, missed, _)| missed > 0).collect();
        // Two tries more, so that one miss in one does not lead.
        missed.sort_by_key(|&(_, missed, tried)| std::cmp::Reverse(1000 * missed / (tried + 2)));
        missed
    }

    /// Whether that day's puzzle was solved.
    pub fn has_solved_daily(&self, day: i64) -> bool {
        self.dailies.contains(&day)
    }

    /// Whether that day counts for the streak.
    pub fn has_practised(&self, day: i64) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row, up to `today` or yesterday, with any practice.
    pub fn streak(&self, today: i64) -> usize {
        let last = if self.days.contains(&today) { today } else { today.saturating_sub(1) };
        (i64::MIN..=last).rev().take_while(|day| self.days.contains(day)).count()
    }

    /// Whether a card is to be asked for again. None if it has never been missed or asked for.
    pub fn is_due(&self, id: &str, now: u64) -> Option<bool> {
        self.cards.get(id).map(|card| card.is_due(now))
    }

    /// The puzzles and mistakes that are due, the longest waiting first.
    pub fn due_puzzles(&self, now: u64) -> Vec<&str> {
        let is_puzzle = |id: &str| self.solves.contains_key(id) || self.mistakes.contains_key(id);
        let is_due = |card: &Card| card.is_due(now) && card.recalled < INTERVALS.len();
        let mut due: Vec<_> =
            self.cards.iter().filter(|(id, card)| is_puzzle(id) && is_due(card)).collect();
        due.sort_by_key(|(_, card)| card.due);
        due.into_iter().map(|(id, _)| id.as_str()).collect()
    }

    /// The [`JournalEntry::Mistake`] behind a card.
    pub fn mistake(&self, id: &str) -> Option<&JournalEntry> {
        self.mistakes.get(id)
    }

    /// The latest [`JournalEntry::Composition`] of each that has been tried, by its id.
    pub fn compositions(&self) -> &BTreeMap<String, JournalEntry> {
        &self.compositions
    }

    /// The cards of the repertoire in `game`, as it is drilled for `side`.
    pub fn repertoire(&self, game: &str, side: &str) -> Vec<String> {
        let own = self.repertoires.iter().filter(|(_, own)| own.0 == game && own.1 == side);
        own.map(|(id, _)| id.clone()).collect()
    }

    /// The game and the side of each repertoire that has moves due, and their number. The most come first.
    pub fn due_repertoires(&self, now: u64) -> Vec<(&str, &str, usize)> {
        let mut counts = BTreeMap::<_, usize>::new();
        for (id, (game, side)) in &self.repertoires {
            if !game.is_empty() && self.is_due(id, now) == Some(true) {
                *counts.entry((game.as_str(), side.as_str())).or_default() += 1;
            }
        }
        let mut due =
            Vec::from_iter(counts.into_iter().map(|((game, side), due)| (game, side, due)));
        due.sort_by_key(|&(_, _, due)| std::cmp::Reverse(due));
        due
    }

    /// The cards of the mistakes that have a topic of this name.
    pub fn mistakes_in<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.topics.iter().filter(move |(_, topic)| *topic == name).map(|(id, _)| id.as_str())
    }

    fn apply(&mut self, line: &str) {
        let fields: Vec<_> = line.split('\t').collect();
        let (time, fields) = match fields[..] {
            [_, "at", time, ref rest @ ..] | [time, ref rest @ ..] => (time.parse().ok(), rest),
            [] => return,
        };
        let Some((time, entry)) = time.zip(JournalEntry::from_fields(fields)) else { return };
        match entry {
            JournalEntry::Game { strength, half_points, id } => {
                if !id.is_empty() && !self.games.insert(id) {
                    return;
                }
                self.play.add_result(rating_of(strength), rating_of(strength), half_points);
                self.results[strength.round() as usize - 1][usize::from(half_points)] += 1;
            }
            JournalEntry::Puzzle { id, solve, rating, themes } => {
                if !self.solves.contains_key(&id) {
                    if solve != Solve::Hinted || f64::from(rating) < self.puzzle_rating() {
                        self.puzzles.add_result(FIRST_PUZZLE_RATING, rating.into(), solve as u8);
                    }
                    for theme in themes.split_whitespace() {
                        let (missed, tried) = self.themes.entry(theme.into()).or_default();
                        (*missed, *tried) =
                            (*missed + u32::from(solve != Solve::Clean), *tried + 1);
                    }
                }
                self.note_solve(id, solve, time);
            }
            JournalEntry::Composition { ref id, solve, .. } => {
                self.note_solve(id.clone(), solve, time);
                self.compositions.insert(id.clone(), entry);
            }
            JournalEntry::Repertoire { id, game, side } => {
                self.repertoires.insert(id, (game, side));
            }
            JournalEntry::Daily { day } => {
                self.dailies.insert(day);
                self.days.insert(day);
            }
            JournalEntry::Practice { day } => _ = self.days.insert(day),
            JournalEntry::Topic { id, topic } => _ = self.topics.insert(id, topic),
            JournalEntry::Recall { id, is_known } => self.recall(&id, is_known, time),
            JournalEntry::Mistake { ref position, .. } => {
                let id = JournalEntry::mistake_id(position);
                self.recall(&id, false, time);
                self.mistakes.insert(id, entry);
            }
        }
    }

    fn note_solve(&mut self, id: String, solve: Solve, now: u64) {
        if solve != Solve::Clean || self.cards.contains_key(&id) {
            self.recall(&id, solve == Solve::Clean, now);
        }
        self.solves.entry(id).and_modify(|best| *best = solve.max(*best)).or_insert(solve);
    }

    /// Knowing a card before it is due proves nothing.
    fn recall(&mut self, id: &str, is_known: bool, now: u64) {
        let recalled = match self.cards.get(id) {
            _ if !is_known => 0,
            Some(card) if !card.is_due(now) => return,
            card => card.map_or(1, |card| card.recalled + 1),
        };
        let wait = INTERVALS[recalled.min(INTERVALS.len() - 1)] * HOUR;
        self.cards.insert(id.into(), Card { recalled, seen: now, due: now.saturating_add(wait) });
    }
}

fn time_of(line: &str) -> Option<u64> {
    line.split_once('\t')?.0.parse().ok()
}
