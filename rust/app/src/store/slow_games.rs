//! The store's part in games by link: each is one file among the played games.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use xiangqi_play::Job;
use xiangqi_records::Record;

use super::Store;
use crate::links::slow_game::{Arrival, SlowGame, SlowGameError};
use crate::storage::backlog::Change;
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
            match read_filed(&path) {
                Some(filed) => game.after(&filed),
                None => Ok((game, Arrival::InTurn)),
            }
        })
    }

    /// The games by link that are not over, each with the date of its last move. The latest is first.
    pub fn list_slow_games(&self) -> Job<Vec<(SlowGame, String)>> {
        let (folder, queue) = (self.library_folder(), self.writer.queue());
        Job::start(move |_| {
            drop(queue.flush());
            let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
            let mut games: Vec<_> =
                entries.filter_map(|entry| read_slow_game(&entry.path())).collect();
            games.retain(|(game, _)| !game.is_over());
            games.sort_by_key(|(game, date)| Reverse((date.clone(), game.file_name())));
            games
        })
    }

    /// Puts the game in the library, over its earlier state. One without a move is not kept.
    pub fn file_slow_game(&mut self, game: &SlowGame, today: &str) {
        if game.is_blank() {
            self.writer.change(self.slow_game_file(game), Change::Remove);
        } else {
            self.write_record(self.slow_game_file(game), game.to_record(today));
        }
    }

    fn slow_game_file(&self, game: &SlowGame) -> PathBuf {
        self.library_folder().join(format!("{}-{GAME}", game.file_name()))
    }
}

fn read_slow_game(path: &Path) -> Option<(SlowGame, String)> {
    let name = path.file_name()?.to_str()?.strip_suffix(GAME)?.strip_suffix('-')?;
    let id = SlowGame::id_in(name)?;
    let filed = read_filed(path)?;
    let date = filed.tags().get("Date").unwrap_or_default().to_owned();
    Some((SlowGame::from_filed(id, &filed)?, date))
}

fn read_filed(path: &Path) -> Option<Record> {
    read_whole(&std::fs::read(path).ok()?).ok()
}
