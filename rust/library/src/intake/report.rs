//! What came of reading files.

use std::path::PathBuf;

use xiangqi_records::{OpenError, Warning, limits};

use crate::changes::Undo;
use crate::error::Problem;
use crate::ids::GameSet;

/// What came of an import or a refresh. Files are named as their user knows them.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// All the games of the files that an import read, new or not.
    pub games: GameSet,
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
    /// The files that a refresh found to hold no game. Each is reported once.
    pub gameless: Vec<PathBuf>,
    /// Whether a refresh changed what a search can find.
    pub is_changed: bool,
    /// Whether the work was given up. The files already read stay.
    pub is_cancelled: bool,
    /// Takes an import back.
    pub undo: Undo,
}

impl Report {
    pub(super) fn warn(&mut self, name: &str, warning: &Warning) {
        self.flawed += 1;
        if self.warnings.len() < limits::WARNINGS {
            self.warnings.push((name.to_owned(), warning.clone()));
        }
    }
}
