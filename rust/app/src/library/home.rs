//! An open game's place in the library.

use std::sync::{Arc, Mutex};

use xiangqi_library::{Editor, GameId};
use xiangqi_records::Record;

/// Where the edits of an open game are saved. Its clones save in the same place.
#[derive(Clone, Debug)]
pub struct StudyHome {
    pub(crate) editor: Arc<Mutex<Editor>>,
    /// Kept apart from the editor, which is locked while it saves.
    original: Option<Arc<Record>>,
    game: GameId,
}

impl StudyHome {
    pub(crate) fn new(editor: Editor) -> Self {
        let (original, game) = (editor.original().cloned().map(Arc::new), editor.id());
        Self { editor: Arc::new(Mutex::new(editor)), original, game }
    }

    /// The game as it came, unless it was begun on the analysis board.
    pub fn original(&self) -> Option<&Record> {
        self.original.as_deref()
    }

    /// Its id in the library.
    pub fn game(&self) -> GameId {
        self.game
    }
}
