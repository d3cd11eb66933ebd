//! Saving the game in progress, and its way into the library and out again.

use std::path::{Path, PathBuf};
use std::time::Instant;

use xiangqi_coach::JournalEntry;
use xiangqi_engine::Level;
use xiangqi_play::{GAME_ID_TAG, Job, PlayedGameId, Player, Session, Table};
use xiangqi_records::{Notation, Record, Target};
use xiangqi_rules::Side;

use super::Store;
use crate::library::Opened;
use crate::playing::rating::{beaten_level, final_result, result_if_left};
use crate::storage::backlog::{Change, Content};
use crate::storage::names::GAME;
use crate::storage::saved_game::{SavedGame, UnfinishedGame};

impl Store {
    /// The game in progress, as it was last saved.
    pub fn saved_game(&self) -> Option<&Table> {
        self.game.as_ref().map(|game| &game.table)
    }

    /// Saves the game in the background. One that is over goes to the library, counts for the
    /// rating, and marks a beaten level. `today` dates a game that has no date.
    pub fn save_game(&mut self, table: &Table, today: &str, now: Instant) {
        let game = SavedGame { record: self.signed(table, today, now), table: table.clone() };
        self.write_record(self.game_file(), game.record.clone());
        self.game = Some(game);
        if let Some(level) = beaten_level(table) {
            self.change_progress(|progress| progress.mark_beaten(level.number().into()));
        }
        if let Some(game) = self.game.take_if(|game| game.is_over()) {
            self.file(&self.game_file(), &game, final_result);
            if game.is_begun() && !self.was_filed(&game.record) {
                self.filed_result = Some(game.record);
            }
        }
    }

    /// Moves the saved game to the library. A rated one that is not over counts as a loss.
    pub(super) fn give_up_game(&mut self) {
        if let Some(game) = self.game.take() {
            self.file(&self.game_file(), &game, result_if_left);
        }
        self.filed_result = None;
    }

    /// Makes a game from the library the game in progress, after filing the present one.
    pub fn take_up(&mut self, unfinished: &UnfinishedGame) -> Table {
        let mut game = unfinished.game.clone();
        // It was given up, and has counted as a loss.
        if self.progress().journal().has_game(&game.table.id().to_string()) {
            game.record.tags_mut().set("Assisted", "1");
            game = SavedGame::of(game.record.clone()).unwrap_or(game);
        }
        let table = self.leave_game_for(game.table.clone(), false);
        self.writer.change(unfinished.file.clone(), Change::MoveTo(self.game_file()));
        self.write_record(self.game_file(), game.record.clone());
        self.game = Some(game);
        table
    }

    /// Opens a game played here, over or not, with the notes that were made on it before.
    pub fn study_game(&self, table: &Table, today: &str, now: Instant) -> Job<Opened> {
        let mut game = self.signed(table, today, now);
        // A game that was reopened and then ended as before is the one that was filed.
        if table.outcome().is_some()
            && self.was_filed(&game)
            && let Some(id) =
                self.filed_result.as_ref().and_then(|filed| filed.tags().get(GAME_ID_TAG))
        {
            game.tags_mut().set(GAME_ID_TAG, id);
        }
        self.open_played(game)
    }

    /// Puts a game with another device in the library, over any earlier state of it, unless it has no
    /// move. Gives it back as [`Self::open_played`] needs it.
    pub fn file_network_game(&mut self, session: &Session, today: Option<&str>) -> Option<Record> {
        let (name, mut game) = session.file_name().zip(session.to_record())?;
        if let Some(today) = today {
            game.tags_mut().set("Date", today);
        }
        game.tags_mut().set(GAME_ID_TAG, PlayedGameId::named(&name).to_string());
        self.write_record(self.library_folder().join(format!("{name}-{GAME}")), game.clone());
        Some(game)
    }

    /// The name under which a side's player is saved. It is English, for the reader to translate.
    pub fn player_name(&self, table: &Table, side: Side) -> String {
        let (seats, engine) = (table.seats(), &self.settings().engine_name);
        match seats.players[side.index()] {
            Player::Computer if seats.level == Level::FULL => "Computer, full strength".to_owned(),
            Player::Computer => format!("Computer, level {}", seats.level.number()),
            Player::Engine if engine.is_empty() => "Engine".to_owned(),
            Player::Engine => engine.clone(),
            _ if table.own_side() == Some(side) => "Player".to_owned(),
            _ => side.to_string(),
        }
    }

    /// Moves the game at `path` to the library, if it has any moves. Its `result` is noted before
    /// its file moves, so a kill can only have it noted again, and the journal knows it then.
    pub(super) fn file(
        &mut self,
        path: &Path,
        game: &SavedGame,
        result: fn(&Table) -> Option<JournalEntry>,
    ) {
        if !game.is_begun() {
            return;
        }
        // An earlier release gave its games no id, and noted them before it saved them.
        if game.record.tags().get(GAME_ID_TAG).is_some()
            && let Some(deed) = result(&game.table)
        {
            self.change_progress(|progress| progress.note(&deed));
        }
        let change = if self.was_filed(&game.record) {
            Change::Remove
        } else {
            Change::File { library: self.library_folder(), game: Box::new(game.record.clone()) }
        };
        self.writer.change(path.to_owned(), change);
    }

    /// Whether an undo has reopened the game that was filed at its end, and it has gone no other way.
    fn was_filed(&self, game: &Record) -> bool {
        let Some(filed) = &self.filed_result else { return false };
        let moves =
            |record: &Record| Vec::from_iter(record.main_line().map(|node| record.move_at(node)));
        let (played, result) = (moves(game), game.tags().get("Result"));
        game.start() == filed.start()
            && match result {
                Some("*") => moves(filed).starts_with(&played),
                _ => moves(filed) == played && filed.tags().get("Result") == result,
            }
    }

    fn signed(&self, table: &Table, today: &str, now: Instant) -> Record {
        let mut record = table.to_save(now);
        let tags = record.tags_mut();
        if tags.get("Date").is_none() {
            tags.set("Date", today);
        }
        for side in Side::ALL {
            tags.set(&side.to_string(), self.player_name(table, side));
        }
        record
    }

    pub(super) fn game_file(&self) -> PathBuf {
        self.slot.folder.join(GAME)
    }

    pub(super) fn write_record(&self, path: PathBuf, record: Record) {
        let content = move || record.write(Target::Pgn(Notation::Iccs)).bytes;
        self.writer.change(path, Change::Write(Content::new(Box::new(content))));
    }
}
