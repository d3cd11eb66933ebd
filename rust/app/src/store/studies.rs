//! The store's part in the analysis board: each edit goes to its game in the library.

use std::path::Path;
use std::sync::Arc;

use xiangqi_library::{GameId, name_for_former_draft};
use xiangqi_play::Job;
use xiangqi_records::Record;

use super::Store;
use crate::library::{Opened, StudyHome};
use crate::storage::backlog::{Change, Content};
use crate::storage::document::{self, Document};
use crate::storage::names::{STUDY, STUDY_NOTE, unused_name};

impl Store {
    /// A home for a position or a game that is not in the library. It is filed there once something
    /// is added to it.
    pub fn begin_study(&self, record: Record) -> StudyHome {
        StudyHome::new(self.edits.begin_study(record))
    }

    /// Opens the record of a game played here, with the notes that were made on it before.
    pub fn open_played(&self, game: Record) -> Job<Opened> {
        let (queue, edits) = (self.writer.queue(), self.edits.clone());
        Job::start(move |_| {
            drop(queue.flush());
            // If its earlier notes cannot be read, new ones are still kept, as a study.
            let editor =
                edits.open_played(game.clone()).unwrap_or_else(|_| edits.begin_study(game));
            Opened {
                record: editor.record().clone(),
                warnings: Vec::new(),
                home: StudyHome::new(editor),
            }
        })
    }

    /// Saves the game that is on the analysis board as it is now, in the background.
    pub fn save_study(&mut self, home: &StudyHome, record: Record) {
        self.save_edit(home, record);
        self.note_study(home);
    }

    /// Saves any open game, and leaves [`Self::last_study`] as it is.
    pub fn save_edit(&self, home: &StudyHome, record: Record) {
        let editor = Arc::clone(&home.editor);
        self.writer
            .change(self.library_folder(), Change::Edit { editor, record: Box::new(record) });
    }

    /// Remembers which game is on the analysis board, for [`Self::last_study`].
    pub fn note_study(&mut self, home: &StudyHome) {
        if self.last_study.replace(home.game()) != Some(home.game()) {
            let note = Document::from_iter([("game".into(), home.game().to_string().into())]);
            let content = Content::new(Box::new(|| document::to_bytes(note)));
            self.writer.change(self.slot.folder.join(STUDY_NOTE), Change::Write(content));
        }
    }

    /// The library's game that was last on the analysis board.
    pub fn last_study(&self) -> Option<GameId> {
        self.last_study
    }

    pub(super) fn read_last_study(&mut self) {
        let note = self.writer.read(&self.slot.folder.join(STUDY_NOTE), document::parse);
        self.last_study = note.and_then(|note| note.get("game")?.as_str()?.parse().ok());
    }

    /// Earlier releases kept unsaved edits beside the game in progress. They join their game.
    pub(super) fn file_former_draft(&self, slot: &Path) {
        let draft = slot.join(STUDY);
        if !draft.exists() {
            return;
        }
        let note = self.writer.read(&slot.join(STUDY_NOTE), document::parse).unwrap_or_default();
        let place = match note.get("home").and_then(|home| home.as_str()) {
            Some(home) => self.library_folder().join(name_for_former_draft(home)),
            None => unused_name(&self.library_folder(), &draft),
        };
        self.writer.change(draft, Change::MoveTo(place));
    }
}
