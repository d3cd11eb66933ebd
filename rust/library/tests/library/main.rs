//! The library through its public interface, on real folders.

mod changing;
mod damage;
mod editing;
mod guests;
mod identity;
mod importing;
mod model;
mod searching;
mod statistics;
mod upgrading;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use xiangqi_library::{Database, Filter, GameSet, Order, Report, Source, Summary};

struct TestLibrary {
    root: TempDir,
    library: Database,
}

impl TestLibrary {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self { library: Database::open(root.path().join("library")).unwrap(), root }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    fn import(&mut self, path: &Path) -> Report {
        self.library.import(vec![Source::Path(path.into())], &|_| true)
    }

    fn add(&mut self, name: &str, content: impl AsRef<[u8]>) -> Report {
        self.import(&self.write(name, content))
    }

    fn refresh(&mut self) -> Report {
        self.library.refresh(&|_| true).unwrap()
    }

    fn rebuild(&mut self) {
        self.library = Database::open(self.path("elsewhere")).unwrap();
        fs::remove_dir_all(self.path("library/.index")).unwrap();
        self.library = Database::open(self.path("library")).unwrap();
        self.refresh();
    }

    fn sorted(&mut self, order: Order, narrow: impl FnOnce(&mut Filter)) -> Vec<Summary> {
        let found = self.library.find(&filter(narrow), order).unwrap();
        let games = self.library.summaries(&found, 0..found.len()).unwrap();
        games.into_iter().map(Option::unwrap).collect()
    }

    fn all(&mut self) -> Vec<Summary> {
        self.sorted(Order::Natural, |_| ())
    }

    /// The Red players of the games found, joined.
    fn reds(&mut self, narrow: impl FnOnce(&mut Filter)) -> String {
        reds(self.sorted(Order::Natural, narrow))
    }

    fn games_of(&mut self, player: &str) -> GameSet {
        self.sorted(Order::Natural, |it| it.player = player.into()).iter().map(|it| it.id).collect()
    }

    fn collections(&mut self) -> Vec<String> {
        let collections = self.library.collections().unwrap().into_iter().filter(|it| it.games > 0);
        collections.map(|it| format!("{} {}", it.name, it.games)).collect()
    }
}

/// As a sync tool would: every file but the index, over any of the same name.
fn copy_over(from: &Path, to: &Path) {
    let walk = walkdir::WalkDir::new(from).into_iter();
    for entry in walk.filter_entry(|entry| entry.file_name() != ".index").map(Result::unwrap) {
        let place = to.join(entry.path().strip_prefix(from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(place).unwrap()
        } else {
            _ = fs::copy(entry.path(), place).unwrap()
        }
    }
}

fn filter(narrow: impl FnOnce(&mut Filter)) -> Filter {
    let mut filter = Filter::default();
    narrow(&mut filter);
    filter
}

fn reds(games: Vec<Summary>) -> String {
    games.into_iter().map(|it| it.red).collect::<Vec<_>>().join(" ")
}

/// A game for each of the Red players.
fn games(reds: &str) -> String {
    reds.split(' ').map(|red| format!("[Red \"{red}\"]\n1. h2e2 h9g7 1-0\n\n")).collect()
}

/// A file of more than a megabyte, with games numbered from 0.
fn large(count: usize) -> String {
    let padding = "x".repeat((1 << 20) / count + 1);
    let game = |number| format!("[Red \"p{number}\"]\n[Site \"{padding}\"]\n1. h2e2 h9g7 *\n\n");
    (0..count).map(game).collect()
}
