//! The puzzles that ship with the game, and which of them comes next.

use std::sync::LazyLock;

use xiangqi_coach::{JournalEntry, Topic};
use xiangqi_rules::{Game, RuleSet, Setup};

use crate::{Progress, Puzzle, Tally};

const TABLE: &str = include_str!("../data/puzzles.tsv");
/// The day's puzzle is one that most players can solve.
const DAILY_RATINGS: std::ops::Range<u32> = 500..1200;
/// A prime above the number of puzzles, so that each comes up in turn.
const DAILY_STRIDE: i64 = 104_729;
/// The next puzzle is one of this many that are nearest to the player's rating.
const NEAREST: usize = 12;
/// Until a player has solved so many, a puzzle of no chosen theme takes one move.
const FIRST_PUZZLES: usize = 8;

/// The table, split only as far as choosing needs. Setting up every position would slow the launch.
static ROWS: LazyLock<Vec<Row>> =
    LazyLock::new(|| TABLE.lines().skip(1).filter_map(Row::read).collect());

struct Row {
    id: &'static str,
    rating: u32,
    themes: &'static str,
    /// The goal, the grade, the FEN and the solution, between tabs.
    rest: &'static str,
}

impl Row {
    fn read(line: &'static str) -> Option<Self> {
        let (id, rest) = line.split_once('\t')?;
        let (rest, themes) = rest.rsplit_once('\t')?;
        let (rest, rating) = rest.rsplit_once('\t')?;
        Some(Self { id, rating: rating.parse().ok()?, themes, rest })
    }

    /// Every puzzle has the empty theme.
    fn has_theme(&self, theme: &str) -> bool {
        theme.is_empty() || self.themes.split(' ').any(|own| own == theme)
    }

    fn is_one_move(&self) -> bool {
        self.rest.rsplit('\t').next().is_some_and(|line| !line.contains(' '))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let [goal, grade, fen, line] = Vec::from_iter(self.rest.split('\t')).try_into().ok()?;
        Some(Puzzle {
            id: self.id.to_owned(),
            goal: goal.parse().ok()?,
            grade: grade.parse().ok()?,
            rating: Some(self.rating),
            themes: self.themes,
            game: Game::new(fen.parse().ok()?, RuleSet::STANDARD),
            line: line.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?,
            played: None,
        })
    }
}

impl Puzzle {
    /// One of the puzzles that ship with the game, which are numbered from 0, easiest first.
    pub fn built_in(number: usize) -> Option<Self> {
        ROWS.get(number)?.puzzle()
    }

    /// The puzzle of a day, counted from 1970.
    pub fn of_day(day: i64) -> Option<Self> {
        let first = ROWS.partition_point(|row| row.rating < DAILY_RATINGS.start);
        let end = ROWS.partition_point(|row| row.rating < DAILY_RATINGS.end);
        let offset = day.wrapping_mul(DAILY_STRIDE).checked_rem_euclid((end - first) as i64)?;
        Self::built_in(first + offset as usize)
    }

    /// An unsolved puzzle near the player's rating, of a `theme` unless that is empty. One that was
    /// tried comes only when no other is left, and the one with the id `before` not at all.
    pub fn next(progress: &Progress, theme: &str, before: &str) -> Option<Self> {
        let journal = progress.journal();
        let mut open: Vec<_> = ROWS.iter().filter(|row| row.has_theme(theme)).collect();
        open.retain(|row| row.id != before && !progress.is_done(row.id));
        if theme.is_empty() && Self::tally(progress, "").done < FIRST_PUZZLES {
            open.retain(|row| row.is_one_move());
        }
        if open.iter().any(|row| journal.solve(row.id).is_none()) {
            open.retain(|row| journal.solve(row.id).is_none());
        }
        // Shuffled first, since many share a rating.
        fastrand::shuffle(&mut open);
        open.sort_by_key(|row| row.rating.abs_diff(journal.puzzle_rating() as u32));
        fastrand::choice(open.into_iter().take(NEAREST))?.puzzle()
    }

    /// How many built-in puzzles are solved, of a `theme` unless that is empty.
    pub fn tally(progress: &Progress, theme: &str) -> Tally {
        progress.tally(ROWS.iter().filter(|row| row.has_theme(theme)).map(|row| row.id))
    }

    /// The missed puzzles and the player's own mistakes that are due again.
    pub fn due(progress: &Progress, now: u64) -> Vec<Self> {
        let due = progress.journal().due_puzzles(now);
        due.into_iter().filter_map(|id| Self::of_card(progress, id)).collect()
    }

    /// The player's own mistakes of one topic, from all reviewed games.
    pub fn mistakes(progress: &Progress, topic: Topic) -> Vec<Self> {
        let ids = progress.journal().mistakes_in(topic.name());
        ids.filter_map(|id| Self::of_card(progress, id)).collect()
    }

    fn of_card(progress: &Progress, id: &str) -> Option<Self> {
        let journal = progress.journal();
        match journal.mistake(id).or_else(|| journal.compositions().get(id)) {
            Some(JournalEntry::Composition { goal, line, .. }) => {
                let start = id.parse::<Setup>().ok()?.diagram_position().ok()?;
                let mut played = Game::new(start, RuleSet::STANDARD);
                let game = played.clone();
                let moves = line.split_whitespace().map_while(|mv| mv.parse().ok());
                let line = moves.take_while(|&mv| played.play_on(mv).is_ok()).collect();
                Some(Self {
                    id: id.into(),
                    goal: goal.parse().ok()?,
                    game,
                    line,
                    ..Self::default()
                })
            }
            Some(JournalEntry::Mistake { position, played, best }) => {
                let game = Game::new(*position, RuleSet::STANDARD);
                Some(Self { id: id.into(), ..Self::retry(game, *played, *best) })
            }
            _ => ROWS.iter().find(|row| row.id == id)?.puzzle(),
        }
    }

    /// The built-in puzzles and the compositions that went wrong, and have not been solved without a slip since.
    pub fn failed(progress: &Progress) -> Vec<Self> {
        let journal = progress.journal();
        let built_in =
            ROWS.iter().filter(|row| progress.has_failed(row.id)).filter_map(Row::puzzle);
        let compositions = journal.compositions().keys().filter(|id| progress.has_failed(id));
        built_in.chain(compositions.filter_map(|id| Self::of_card(progress, id))).collect()
    }

    /// Has a mistake from a review come back on later days, unless it does already.
    pub fn remember(&self, topic: Option<Topic>, progress: &mut Progress) {
        let position = self.game.position();
        let is_new = progress.journal().mistake(&JournalEntry::mistake_id(position)).is_none();
        if let Some((played, &best)) = self.played.zip(self.line.first())
            && is_new
            && self.game.rules().arbiter().is_some()
        {
            progress.note(&JournalEntry::Mistake { position: *position, played, best });
            if let Some(topic) = topic {
                let id = JournalEntry::mistake_id(position);
                progress.note(&JournalEntry::Topic { id, topic: topic.name().into() });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Goal;

    #[test]
    fn every_row_is_a_puzzle_whose_line_is_legal() {
        let puzzles: Vec<_> = (0..).map_while(Puzzle::built_in).collect();
        assert_eq!(puzzles.len(), TABLE.lines().count() - 1);
        assert!(puzzles.len() >= 5000 && ROWS.is_sorted_by_key(|row| row.rating));
        for puzzle in puzzles {
            let mut game = puzzle.game.clone();
            puzzle.line.iter().for_each(|&mv| game.play(mv).expect(&puzzle.id));
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let is_won = winner == Some(puzzle.game.position().turn());
            assert_eq!(is_won, puzzle.goal == Goal::Mate, "{}", puzzle.id);
        }
    }
}
