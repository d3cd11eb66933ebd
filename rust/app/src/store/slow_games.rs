//! The store's part in games by link: each is one file among the played games.

use std::path::PathBuf;

use xiangqi_play::Job;
use xiangqi_records::Record;

use super::Store;
use crate::links::slow_game::{Arrival, SlowGame, SlowGameError};
use crate::storage::names::GAME;
use crate::storage::saved_game::read_whole;

impl Store {
    /// Reads the record of a link, and compares it with the game as it was filed here.
    pub fn receive_slow_game(
        &self,
        record: &Record,
    ) -> Job<Result<(SlowGame, Arrival), SlowGameError>> {
        let found = SlowGame::from_link(record).map(|game| (self.slow_game_file(&game), game));
        let queue = self.writer.queue();
        Job::start(move |_| {
            let (path, game) = found?;
            drop(queue.flush());
            match std::fs::read(path).ok().and_then(|bytes| read_whole(&bytes).ok()) {
                Some(filed) => game.after(&filed),
                None => Ok((game, Arrival::InTurn)),
            }
        })
    }

    /// Puts the game in the library, over its earlier state.
    pub fn file_slow_game(&mut self, game: &SlowGame, today: &str) {
        self.write_record(self.slow_game_file(game), game.to_record(today));
    }

    fn slow_game_file(&self, game: &SlowGame) -> PathBuf {
        self.library_folder().join(format!("{}-{GAME}", game.file_name()))
    }
}
