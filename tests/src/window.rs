//! The exported game in a real window, worked with a real pointer.

use std::collections::HashMap;
use std::process::Command;

use xiangqi_records::Record;

use crate::{Running, Sandbox, succeed};

/// A running game, known only by where its board is and by its saved files.
pub struct Window<'a> {
    sandbox: &'a Sandbox,
    game: Running,
}

impl<'a> Window<'a> {
    /// Starts a release that has the script `observer`.
    pub fn open(sandbox: &'a Sandbox, command: &mut Command) -> Self {
        Self { sandbox, game: Running::start(command) }
    }

    /// The rest of the observer's latest line that starts with `word`, once `read` accepts it.
    fn observe<T>(&mut self, word: &str, what: &str, read: impl Fn(&str) -> Option<T>) -> T {
        self.game.wait_for(what, |log| {
            let mut lines = log.split_inclusive('\n').rev().filter(|line| line.ends_with('\n'));
            read(lines.find_map(|line| line.strip_prefix(word))?.trim())
        })
    }

    fn click(&self, x: i32, y: i32) {
        let click = ["mousemove", &x.to_string(), &y.to_string(), "click", "1"];
        succeed(self.sandbox.command("xdotool").args(click));
    }

    /// Clicks the two points of a move.
    pub fn play(&mut self, iccs: &str) {
        let [left, bottom, right, top] = self.observe("corners ", "a board", |line| {
            <[i32; 4]>::try_from(Vec::from_iter(line.split(' ').flat_map(str::parse))).ok()
        });
        for point in iccs.as_bytes().chunks(2) {
            let x = left + (right - left) * i32::from(point[0] - b'a') / 8;
            let y = bottom + (top - bottom) * i32::from(point[1] - b'0') / 9;
            self.click(x, y);
        }
    }

    /// Clicks the button with this label, once it is there.
    pub fn choose(&mut self, label: &str) {
        let [x, y] = self.find_button(label);
        self.click(x, y);
    }

    /// Waits until there is a button with this label.
    pub fn wait_for_button(&mut self, label: &str) {
        self.find_button(label);
    }

    fn find_button(&mut self, label: &str) -> [i32; 2] {
        self.observe("buttons ", label, |line| {
            serde_json::from_str::<HashMap<String, [i32; 2]>>(line).ok()?.remove(label)
        })
    }

    /// Waits until a board that takes input has these moves.
    pub fn wait_for_moves(&mut self, moves: &str) {
        self.observe("moves ", moves, |line| (line == format!("[{moves}]")).then_some(()));
    }

    /// Waits until the saved game is one that `is_wanted`.
    fn saved_game(&mut self, is_wanted: impl Fn(&Record) -> bool) -> Record {
        self.sandbox.saved_game(&mut self.game, is_wanted)
    }

    /// Waits until a game has ended and is in the library.
    pub fn finished_game(&mut self) -> Record {
        self.sandbox.finished_game(&mut self.game)
    }

    /// Kills the game. Trouble in its log fails the test.
    pub fn kill(self) {
        self.game.kill();
    }

    /// Makes any legal move after `game`, and waits for the computer's reply.
    fn exchange_moves(&mut self, game: &Record) -> Record {
        let position = game.position(game.main_line().last().expect("a move")).expect("a position");
        self.play(&position.legal_moves()[0].to_string());
        let saved = self.saved_game(|saved| saved.move_count() == game.move_count() + 2);
        assert!(game.main_line().all(|node| game.move_at(node) == saved.move_at(node)));
        saved
    }
}

/// What a player on any desktop does with the game that `start` runs: plays the computer, loses the
/// program to a kill, and plays on.
pub fn play_kill_and_resume(sandbox: &Sandbox, start: impl Fn() -> Command) {
    sandbox.begin_game("computer");
    let mut game = None;
    for _ in ["before the kill", "after it"] {
        let mut window = Window::open(sandbox, &mut start());
        let before = game.unwrap_or_else(|| window.saved_game(|_| true));
        game = Some(window.exchange_moves(&before));
        window.kill();
    }
}

/// Names a record to the game by a relative path, as a shell would, and waits for it to be taken.
pub fn open_from_the_command_line(sandbox: &Sandbox, game: &mut Command) {
    std::fs::write(sandbox.home().join("棋谱.pgn"), "1. 炮二平五 马８进７").expect("a record");
    let mut window = Window::open(sandbox, game.arg("棋谱.pgn"));
    window.game.wait_for("the argument to be imported", |_| {
        let mut files = std::fs::read_dir(sandbox.user_folder().join("library")).ok()?.flatten();
        files.find(|file| file.file_name().to_string_lossy().ends_with("棋谱.pgn"))
    });
    window.kill();
}
