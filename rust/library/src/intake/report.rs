//! What came of reading files.

use std::path::PathBuf;

use xiangqi_records::{OpenError, Warning, WarningKind, limits};

use super::sources::Source;
use crate::changes::Undo;
use crate::error::Problem;
use crate::ids::GameSet;

/// What came of an import or a refresh. Files are named as their user knows them.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// All the games of the files that an import read, new or not.
    pub games: GameSet,
    /// Those of them that the player had deleted, and that stay in *Recently deleted*.
    pub deleted: GameSet,
    /// How many games were read.
    pub read: usize,
    /// How many more games the library shows after an import.
    pub added: usize,
    /// What could not be read or kept.
    pub problems: Vec<(String, Problem)>,
    /// The files of a folder or an archive that are no records.
    pub passed_over: Vec<(String, OpenError)>,
    /// How many games were read with a warning.
    pub flawed: usize,
    /// The first warning of each of the first hundred of them.
    pub warnings: Vec<(String, Warning)>,
    /// The first file that may read better in another encoding; see
    /// [`Database::read_as`](crate::Database::read_as).
    pub misread: Option<Source>,
    /// The files that a refresh found to hold no game in any encoding. Each is reported once.
    pub gameless: Vec<PathBuf>,
    /// Whether a refresh changed what a search can find.
    pub is_changed: bool,
    /// Whether the work was given up. The files already read stay.
    pub is_cancelled: bool,
    /// Takes an import back.
    pub undo: Undo,
    /// How many games had a warning about their encoding.
    pub(super) doubtful: usize,
}

impl Report {
    pub(super) fn warn(&mut self, name: &str, warnings: &[Warning]) {
        let Some(first) = warnings.first() else { return };
        self.flawed += 1;
        self.doubtful += usize::from(warnings.iter().any(|flaw| flaw.kind.is_about_encoding()));
        if self.warnings.len() < limits::WARNINGS {
            self.warnings.push((name.to_owned(), first.clone()));
        }
    }

    /// Among many files, one that is no record at all is only counted.
    pub(super) fn refuse_one_of_many(&mut self, name: String, problem: Problem) {
        use OpenError::{Empty, NoGames, UnknownEncoding, UnknownFormat};
        let is_named_as_record = name.to_ascii_lowercase().ends_with(".pgn");
        match problem {
            Problem::NotRecords(error @ (Empty | NoGames | UnknownEncoding | UnknownFormat))
                if !(is_named_as_record && error.is_about_encoding()) =>
            {
                self.passed_over.push((name, error));
            }
            problem => self.problems.push((name, problem)),
        }
    }
}

/// Whether the file might be read in another encoding.
pub(super) fn is_about_encoding(problem: &Problem) -> bool {
    match problem {
        Problem::NotRecords(error) => error.is_about_encoding(),
        Problem::BadGame(error) => WarningKind::is_about_encoding(&error.kind),
        _ => false,
    }
}
