//! The games in an account's folder.

use std::fs;
use std::path::Path;

use xiangqi_records::{Collection, Record};

use crate::{Running, Sandbox};

const GAME: &str = "current/1/game.pgn";

impl Sandbox {
    /// Leaves a game begun with two quiet moves, which the app then opens on. A person has Red, and
    /// the move; `black` is `person` or `computer`.
    pub fn begin_game(&self, black: &str) {
        let path = self.user_folder().join(GAME);
        let text = format!(
            r#"[Game "Chinese Chess"]
[Result "*"]
[SaveVersion "1"]
[RedPlayer "person"]
[BlackPlayer "{black}"]
[Level "6"]
[PlyCount "2"]
[Format "ICCS"]

1. a3a4 i6i5
*
"#
        );
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(path, text))
            .expect(GAME);
    }

    /// Waits until `app` has saved a game that `is_wanted`.
    pub fn saved_game(&self, app: &mut Running, is_wanted: impl Fn(&Record) -> bool) -> Record {
        let path = self.user_folder().join(GAME);
        app.wait_for("the saved game", |_| read(&path).filter(&is_wanted))
    }

    /// Waits until `app` has put a game in the library, as it does when one ends.
    pub fn finished_game(&self, app: &mut Running) -> Record {
        app.wait_for("a game in the library", |_| {
            let files = fs::read_dir(self.user_folder().join("library")).ok()?.flatten();
            read(&files.map(|file| file.path()).find(|it| it.extension() == Some("pgn".as_ref()))?)
        })
    }
}

fn read(path: &Path) -> Option<Record> {
    let collection = Collection::open(fs::read(path).ok()?).expect("a whole file");
    Some(collection.games().next()?.expect("a whole game").record)
}
