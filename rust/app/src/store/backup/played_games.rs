//! Telling a game in a backup from the same game here. A played game changes its file when it is
//! continued, so it is known by its id.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use xiangqi_play::GAME_ID_TAG;
use xiangqi_records::Record;
use xiangqi_rules::Move;

use crate::storage::names::GAME;
use crate::storage::saved_game::read_whole;

/// What to do with a played game from a backup.
pub(super) enum Verdict {
    /// It is here, and has come at least as far.
    Known,
    /// It has come further than the game in this file.
    Replaces(PathBuf),
    New,
}

/// How far a game has come.
struct Course {
    moves: Vec<Move>,
    is_over: bool,
}

/// The games of this device by their ids, each with its file unless it is being played.
pub(super) struct PlayedGames(HashMap<String, Vec<(Course, Option<PathBuf>)>>);

impl PlayedGames {
    pub(super) fn read(library: &Path, in_progress: Option<&Record>) -> Self {
        let mut games = Self(HashMap::new());
        for entry in fs::read_dir(library).into_iter().flatten().flatten() {
            if is_played_game(&entry.file_name().to_string_lossy())
                && let Ok(bytes) = fs::read(entry.path())
                && let Ok(record) = read_whole(&bytes)
            {
                games.add(&record, Some(entry.path()));
            }
        }
        if let Some(record) = in_progress {
            games.add(record, None);
        }
        games
    }

    fn add(&mut self, record: &Record, file: Option<PathBuf>) {
        if let Some(id) = record.tags().get(GAME_ID_TAG) {
            self.0.entry(id.to_owned()).or_default().push((Course::of(record), file));
        }
    }

    pub(super) fn judge(&self, bytes: &[u8]) -> Verdict {
        let Ok(record) = read_whole(bytes) else { return Verdict::New };
        let Some(known) = record.tags().get(GAME_ID_TAG).and_then(|id| self.0.get(id)) else {
            return Verdict::New;
        };
        let course = Course::of(&record);
        if known.iter().any(|(here, _)| here.follows(&course)) {
            return Verdict::Known;
        }
        let earlier =
            known.iter().find_map(|(here, file)| file.as_ref().filter(|_| course.follows(here)));
        earlier.cloned().map_or(Verdict::New, Verdict::Replaces)
    }
}

impl Course {
    fn of(record: &Record) -> Self {
        let moves = record.main_line().filter_map(|node| record.move_at(node)).collect();
        Self { moves, is_over: record.tags().get("Result").is_some_and(|result| result != "*") }
    }

    fn follows(&self, earlier: &Self) -> bool {
        if earlier.is_over {
            self.is_over && self.moves == earlier.moves
        } else {
            self.moves.starts_with(&earlier.moves)
        }
    }
}

/// Whether the library takes a file of this name for a game that was played in the app.
pub(super) fn is_played_game(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_digit())
        && name.strip_suffix(GAME).is_some_and(|stem| stem.ends_with('-') && !stem.contains('~'))
}
