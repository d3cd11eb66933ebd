//! The puzzles that ship with the game, and which of them comes next.

use std::sync::LazyLock;

use xiangqi_coach::JournalEntry;
use xiangqi_rules::{Game, RuleSet};

use super::goal::Goal;
use super::puzzle::Puzzle;
use crate::progress::Progress;

const TABLE: &str = include_str!("../data/puzzles.tsv");
/// The day's puzzle is one that most players can solve.
const DAILY_RATINGS: std::ops::Range<u32> = 500..1200;
/// A prime above the number of puzzles, so that each comes up in turn.
const DAILY_STRIDE: i64 = 104_729;
/// The next puzzle is one of so many that are nearest to the player's rating.
const NEAREST: usize = 12;

/// What is known of a built-in puzzle without setting it up.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// Its name in saved progress.
    pub id: &'static str,
    /// Its difficulty, on the scale of the levels.
    pub rating: u32,
    /// Its themes and patterns, between spaces.
    pub themes: &'static str,
    row: &'static str,
}

impl Listed {
    /// All of them, in the order of [`Puzzle::built_in`].
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Listed>> =
            LazyLock::new(|| TABLE.lines().skip(1).filter_map(Listed::read).collect());
        &ALL
    }

    fn read(row: &'static str) -> Option<Self> {
        let (rest, themes) = row.rsplit_once('\t')?;
        let (row, rating) = rest.rsplit_once('\t')?;
        Some(Self { id: row.split_once('\t')?.0, rating: rating.parse().ok()?, themes, row })
    }

    /// The one with this id.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|it| it.id == id)
    }

    /// The puzzle of a day, counted from 1970.
    pub fn of_day(day: i64) -> Option<&'static Self> {
        let all = Self::all();
        let [first, end] = [DAILY_RATINGS.start, DAILY_RATINGS.end]
            .map(|least| all.partition_point(|it| it.rating < least));
        all.get(
            first
                + day.wrapping_mul(DAILY_STRIDE).checked_rem_euclid((end - first) as i64)? as usize,
        )
    }

    /// An unsolved puzzle near the player's rating, of a `theme` unless that is empty. One that was
    /// tried comes only when no other is left, and the one `before` not at all.
    pub fn next(progress: &Progress, theme: &str, before: &str) -> Option<&'static Self> {
        let (journal, is_open) =
            (progress.journal(), |it: &&Self| it.id != before && !progress.is_done(it.id));
        let mut open: Vec<_> =
            Self::all().iter().filter(|it| it.has_theme(theme)).filter(is_open).collect();
        if open.iter().any(|it| journal.solve(it.id).is_none()) {
            open.retain(|it| journal.solve(it.id).is_none());
        }
        // Shuffled first, since many share a rating.
        fastrand::shuffle(&mut open);
        open.sort_by_key(|it| it.rating.abs_diff(journal.puzzle_rating() as u32));
        fastrand::choice(open.into_iter().take(NEAREST))
    }

    /// Every puzzle has the empty theme.
    pub fn has_theme(&self, theme: &str) -> bool {
        theme.is_empty() || self.themes.split(' ').any(|it| it == theme)
    }

    /// The puzzle itself.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let [id, goal, grade, fen, line] =
            self.row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        Some(Puzzle {
            id: id.to_owned(),
            goal: if goal == "mate" { Goal::Mate } else { Goal::Gain },
            grade: grade.parse().ok()?,
            game: Game::new(fen.parse().ok()?, RuleSet::STANDARD),
            line: line.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?,
            played: None,
        })
    }
}

impl Puzzle {
    /// The puzzles that ship with the game, easiest first.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| Listed::all().iter().filter_map(Listed::puzzle).collect());
        &ALL
    }

    /// The missed puzzles and the player's own mistakes that are due again.
    pub fn due(progress: &Progress, now: u64) -> Vec<Self> {
        let puzzle = |id: &str| match progress.journal().mistake(id) {
            Some(JournalEntry::Mistake { position, played, best }) => {
                let game = Game::new(*position, RuleSet::STANDARD);
                Some(Self { id: id.into(), ..Self::retry(game, *played, *best) })
            }
            _ => Listed::with_id(id)?.puzzle(),
        };
        progress.journal().due_puzzles(now).into_iter().filter_map(puzzle).collect()
    }

    /// Has a mistake from a review come back on later days, unless it does already.
    pub fn remember(&self, progress: &mut Progress) {
        let position = self.game.position();
        let is_new = progress.journal().mistake(&JournalEntry::mistake_id(position)).is_none();
        if let Some((played, &best)) = self.played.zip(self.line.first())
            && is_new
            && self.game.rules().arbiter().is_some()
        {
            progress.note(&JournalEntry::Mistake { position: *position, played, best });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_a_puzzle_whose_line_is_legal() {
        let puzzles = Puzzle::built_in();
        assert_eq!(puzzles.len(), TABLE.lines().count() - 1);
        assert!(puzzles.len() >= 5000 && Listed::all().is_sorted_by_key(|it| it.rating));
        for puzzle in puzzles {
            let mut game = puzzle.game.clone();
            puzzle.line.iter().for_each(|&mv| game.play(mv).expect(&puzzle.id));
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let is_won = winner == Some(puzzle.game.position().turn());
            assert_eq!(is_won, puzzle.goal == Goal::Mate, "{}", puzzle.id);
        }
    }
}
