//! The game in a real window, worked with a real pointer and keyboard.

use std::collections::HashMap;
use std::process::Command;
use std::sync::LazyLock;

use xiangqi_records::{Collection, Record};

use crate::{Running, Sandbox, run, succeed};

/// Where the points and the buttons of the game screen are, by name, in a window of the usual size.
static PLACES: LazyLock<HashMap<String, [String; 2]>> = LazyLock::new(|| {
    let log = Running::start(&mut Sandbox::headless().suite("tools/places")).pass();
    let place = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, x, y] => Some((name.to_owned(), [x.to_owned(), y.to_owned()])),
        _ => None,
    };
    log.lines().filter_map(place).collect()
});

/// A running game, known only by its window and its saved files.
pub struct Window<'a> {
    sandbox: &'a Sandbox,
    game: Running,
    id: String,
}

impl<'a> Window<'a> {
    /// Starts the game and waits until it is ready for input.
    pub fn open(sandbox: &'a Sandbox, command: &mut Command) -> Self {
        let lock = sandbox.user_folder().join("current/1/lock");
        _ = std::fs::remove_file(&lock);
        let mut game = Running::start(command);
        game.wait_for("the game to open its folder", |_| lock.exists().then_some(()));
        let search = ["search", "--onlyvisible", "--pid", &game.id().to_string()];
        let id = game.wait_for("a window", |_| {
            run(sandbox.command("xdotool").args(search)).stdout.lines().last().map(str::to_owned)
        });
        let window = Self { sandbox, game, id };
        window.xdotool(&["windowfocus", "--sync", &window.id]);
        window.settle();
        window
    }

    /// Clicks a point of the board, like `h2`, or a button by its English label.
    pub fn click(&self, name: &str) {
        let [x, y] = &PLACES[name];
        self.xdotool(&["mousemove", "--window", &self.id, x, y, "click", "1"]);
    }

    /// Clicks the two points of a move.
    pub fn play(&self, iccs: &str) {
        self.click(&iccs[..2]);
        self.click(&iccs[2..]);
    }

    /// Waits until the game's main thread has been at rest for a while, its drawing done.
    pub fn settle(&self) {
        let stat = format!("/proc/{0}/task/{0}/stat", self.game.id());
        let mut rested = 0;
        crate::wait_for("the game to rest", || {
            let is_asleep = std::fs::read_to_string(&stat).expect("the game runs").contains(") S ");
            rested = if is_asleep { rested + 1 } else { 0.max(rested - 5) };
            (rested > 50).then_some(())
        });
    }

    /// Waits until the saved game is one that `is_wanted`.
    pub fn saved_game(&mut self, is_wanted: impl Fn(&Record) -> bool) -> Record {
        let path = self.sandbox.user_folder().join("current/1/game.pgn");
        self.game.wait_for("the saved game", |_| {
            let collection = Collection::open(std::fs::read(&path).ok()?).expect("a whole file");
            Some(collection.games().next()?.expect("a whole game").record).filter(&is_wanted)
        })
    }

    /// Kills the game. Trouble in its log fails the test.
    pub fn kill(self) {
        self.game.kill();
    }

    fn xdotool(&self, arguments: &[&str]) {
        succeed(self.sandbox.command("xdotool").args(arguments));
    }
}
