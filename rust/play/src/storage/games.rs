//! The store's part in playing: the game in progress, and its way into the library and out again.

use std::path::{Path, PathBuf};

use xiangqi_coach::Deed;
use xiangqi_library::{GAME_ID_TAG, Unfinished};
use xiangqi_records::{Collection, Notation, Record, Target};

use super::backlog::{Change, Content};
use super::names::{GAME, NETWORK, unused_name};
use super::store::Store;
use crate::game::saved_game::is_begun;
use crate::game::table::Table;
use crate::game::tag::GameTag;
use crate::network::session::Session;

/// Whether a saved game has a move of its players'.
pub(super) fn holds_begun_game(save: &[u8]) -> bool {
    read_whole(save).is_ok_and(|record| is_begun(&record))
}

impl Store {
    /// The game that was in progress.
    pub fn load_game(&mut self) -> Option<Table> {
        self.writer.read(&self.game(), |bytes| Table::from_save(&read_whole(bytes)?))
    }

    /// Saves what [`Table::to_save`] gave, in the background.
    pub fn save_game(&mut self, save: Record) {
        self.write_record(self.game(), save);
    }

    /// Moves the saved game to the library, if it has any moves. A rated game that is not over is
    /// given up by this, and counts as a loss.
    pub fn file_game(&mut self) {
        self.file_game_in(&self.slot.folder.clone(), Table::result_if_left);
        self.filed_result = None;
    }

    /// Like [`Self::file_game`], for a game that has just ended and stays on the board. If it is
    /// reopened, it is filed a second time only if it then goes another way.
    pub fn file_result(&mut self) {
        let filed = self.file_game_in(&self.slot.folder.clone(), Table::rated_result);
        self.filed_result = filed.or(self.filed_result.take());
    }

    /// Puts a game with another device in the library, over any earlier state of it, unless it has no
    /// move. Gives it back as [`Self::study_game`] needs it.
    pub fn file_network_game(&mut self, session: &Session, date: Option<&str>) -> Option<Record> {
        let (name, mut game) = session.file_name().zip(session.to_record())?;
        if let Some(date) = date {
            game.tags_mut().set("Date", date);
        }
        game.tags_mut().set(GAME_ID_TAG, GameTag::named(&name).to_string());
        self.write_record(self.library_folder().join(format!("{name}-{GAME}")), game.clone());
        Some(game)
    }

    /// A copy that has ended may have left a game with another device. This copy resumes it if it has
    /// none of its own. Otherwise the game is filed, and waits for the next copy that starts.
    pub(super) fn adopt_network_game(&mut self, slot: &Path) {
        let (left, own) = (slot.join(NETWORK), self.network_file());
        if !own.exists() {
            self.writer.change(left, Change::MoveTo(own));
        } else if let Some(session) = self.writer.read(&left, Session::resume) {
            self.file_network_game(&session, None);
        }
    }

    /// Makes a game from the library the game in progress, after filing the present one. Otherwise
    /// says what is wrong with it, and changes nothing.
    pub fn take_up(&mut self, game: &Unfinished) -> Result<Table, String> {
        let bytes = std::fs::read(&game.file).map_err(|error| error.to_string())?;
        let mut save = read_whole(&bytes)?;
        save.tags_mut().set(GAME_ID_TAG, game.tag.as_str());
        let mut table = Table::from_save(&save)?;
        // It was given up, and has counted as a loss.
        if self.journal().has_game(&table.tag.to_string()) {
            table.is_assisted = true;
            save.tags_mut().set("Assisted", "1");
        }
        self.file_game();
        self.writer.change(game.file.clone(), Change::MoveTo(self.game()));
        self.save_game(save);
        self.flush();
        Ok(table)
    }

    /// A game that was reopened and then ended as before is the one that was filed.
    pub(super) fn identify_as_filed(&self, game: &mut Record) {
        let is_over = game.tags().get("Result") != Some("*");
        let filed = self.filed_result.as_ref().filter(|filed| is_over && is_part_of(game, filed));
        if let Some(id) = filed.and_then(|filed| filed.tags().get(GAME_ID_TAG)) {
            game.tags_mut().set(GAME_ID_TAG, id);
        }
    }

    /// Gives the game, if it is one that the library lacked. Its `result` is noted before its file
    /// moves, so a kill can only have it noted again, and the journal knows it then.
    pub(super) fn file_game_in(
        &mut self,
        folder: &Path,
        result: fn(&Table) -> Option<Deed>,
    ) -> Option<Record> {
        let path = folder.join(GAME);
        let save = self.writer.read(&path, read_whole).filter(is_begun)?;
        // An earlier release gave its games no id, and noted them before it saved them.
        let table = Table::from_save(&save).ok().filter(|_| save.tags().get(GAME_ID_TAG).is_some());
        if let Some(deed) = table.as_ref().and_then(result) {
            self.note(&deed);
        }
        if self.filed_result.as_ref().is_some_and(|filed| is_part_of(&save, filed)) {
            self.writer.change(path, Change::Remove);
            return None;
        }
        let (to, game) = (unused_name(&self.library_folder(), &path), Box::new(save.clone()));
        self.writer.change(path, Change::File { edits: self.edits.clone(), game, to });
        self.flush();
        Some(save)
    }

    fn game(&self) -> PathBuf {
        self.slot.folder.join(GAME)
    }

    fn write_record(&self, path: PathBuf, record: Record) {
        let content = move || record.write(Target::Pgn(Notation::Iccs)).bytes;
        self.writer.change(path, Change::Write(Content::new(Box::new(content))));
    }
}

fn is_part_of(game: &Record, whole: &Record) -> bool {
    let moves = |it: &Record| it.main_line().map(|node| it.move_at(node)).collect::<Vec<_>>();
    let (played, result) = (moves(game), game.tags().get("Result"));
    game.start() == whole.start()
        && match result {
            Some("*") => moves(whole).starts_with(&played),
            _ => moves(whole) == played && whole.tags().get("Result") == result,
        }
}

/// Our own files have no flaws, so any warning about their moves or text is damage.
fn read_whole(bytes: &[u8]) -> Result<Record, String> {
    let collection = Collection::open(bytes).map_err(|error| error.to_string())?;
    let entry =
        collection.games().next().ok_or("it holds no game")?.map_err(|error| error.to_string())?;
    let is_diagram = entry.record.start_position().is_err();
    match entry.warnings.first().filter(|_| !is_diagram) {
        Some(warning) => Err(warning.to_string()),
        None => Ok(entry.record),
    }
}
