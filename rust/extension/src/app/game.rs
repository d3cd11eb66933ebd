//! The game in progress, for scripts.

use std::time::Instant;

use godot::prelude::*;
use xiangqi_app::{NextStep, Store, is_rated, would_be_lost};
use xiangqi_play::{Board, Table};

use super::storage::XiangqiStorage;
use crate::board::GameMain;
use crate::convert::{self, optional, side_name, today};
use crate::learn::progress;
use crate::library::results::XiangqiUnfinished;
use crate::study::XiangqiStudy;
use crate::task::XiangqiTask;
use crate::wording::tr;

/// The games played on one board: each is started from the stored settings, saved, and filed in the
/// library.
///
/// Call `save` at the board's `game_changed`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiGame {
    storage: Gd<XiangqiStorage>,
    pub(super) board: Gd<GameMain>,
}

// Every method takes `&self`, since the board's listeners call back in.
#[godot_api]
impl XiangqiGame {
    /// Whether `storage` holds a game that is begun and not over.
    #[func]
    fn is_waiting(storage: Gd<XiangqiStorage>) -> bool {
        storage.bind().store.saved_game().is_some_and(Table::is_under_way)
    }

    /// Joins a storage and a board.
    #[func]
    fn open(storage: Gd<XiangqiStorage>, board: Gd<GameMain>) -> Gd<Self> {
        Gd::from_object(Self { storage, board })
    }

    /// Takes up the saved game, with its players, rules and clocks, if there is one. A game with a
    /// running clock comes back `paused`.
    #[func]
    fn resume(&self) -> bool {
        self.seat(|store, _| store.saved_game().cloned())
    }

    /// Starts the game that the settings describe. The one before it is filed; see `would_be_lost`.
    #[func]
    fn start(&self) {
        self.seat(|store, _| Some(store.start_game()));
    }

    /// Starts such a game from the study's cursor, with the moves before it. False if that position
    /// cannot be played.
    #[func]
    fn go_on_from(&self, study: Gd<XiangqiStudy>) -> bool {
        let game = study.bind().game_to_cursor();
        self.seat(|store, _| store.go_on_from(game?))
    }

    /// Starts the same game again; see `rematch_swaps_sides`.
    #[func]
    fn rematch(&self) {
        self.seat(|store, last| Some(store.start_rematch(last)));
    }

    /// After a win that earns a `"promotion"`, starts a game against the next level and remembers it.
    #[func]
    fn promote(&self) {
        self.seat(Store::start_next_level);
    }

    /// Goes on with a game that `XiangqiDatabase.find_unfinished` found.
    #[func]
    fn take_up(&self, game: Gd<XiangqiUnfinished>) {
        self.seat(|store, _| Some(store.take_up(&game.bind().game)));
    }

    /// Saves the game in the background. One that is over goes to the library, and a win over the
    /// computer is noted in the progress.
    #[func]
    fn save(&self) {
        self.ask(|store, table| {
            store.save_game(table, &today(), Instant::now());
            if table.is_begun() && table.outcome().is_some() {
                store.change_progress(|progress| progress.note_practice(progress::today()));
            }
        });
    }

    /// Opens the game so far as a `XiangqiStudy`, with any notes made on it. Since the engine is at
    /// hand in a study, a game that is not over is no longer rated.
    #[func]
    fn open_study(&self) -> Gd<XiangqiTask> {
        self.help(|board| _ = board.allow_help());
        match self.ask(|store, table| Some(store.study_game(table, &today(), Instant::now()))) {
            Some(job) => XiangqiTask::of(job, |opened| Ok(XiangqiStudy::opened(opened))),
            None => XiangqiTask::refused(tr!("There is no move to look at.")),
        }
    }

    /// What to suggest once the game is over: `"review"`, `"promotion"` or `"rematch"`.
    #[func]
    fn get_next_step(&self) -> GString {
        optional(self.ask(|store, table| store.next_step(table)).map(|step| match step {
            NextStep::Review => "review",
            NextStep::Promotion(_) => "promotion",
            NextStep::Rematch => "rematch",
        }))
    }

    /// Whether the players change colours for a rematch.
    #[func]
    fn rematch_swaps_sides(&self) -> bool {
        self.ask(|_, table| table.rematch_swaps_sides())
    }

    /// Whether the board's game is begun and not over.
    #[func]
    fn is_under_way(&self) -> bool {
        self.ask(|_, table| table.is_under_way())
    }

    /// Whether the game counts for the player's rating, or has counted.
    #[func]
    fn is_rated(&self) -> bool {
        self.ask(|_, table| is_rated(table))
    }

    /// Whether starting another game now would give this one up, as a rated loss.
    #[func]
    fn would_be_lost(&self) -> bool {
        self.ask(|_, table| would_be_lost(table))
    }

    /// The side of the person at the board; empty if there are two or none.
    #[func]
    fn get_own_side(&self) -> GString {
        optional(self.ask(|_, table| table.own_side()).map(side_name))
    }

    /// The name under which a side's player is saved, in English.
    #[func]
    fn get_player_name(&self, side: GString) -> GString {
        optional(self.ask(|store, table| Some(store.player_name(table, convert::side(&side)?))))
    }
}

impl XiangqiGame {
    /// The answer is the default once the board has been freed.
    pub(super) fn ask<T: Default>(&self, question: impl FnOnce(&mut Store, &Table) -> T) -> T {
        if !self.board.is_instance_valid() {
            return T::default();
        }
        question(&mut self.storage.clone().bind_mut().store, self.board.bind().board().table())
    }

    /// Lends the board to something that may help the player, and saves it if that makes it unrated.
    pub(super) fn help(&self, help: impl FnOnce(&mut Board)) {
        let was_rated = self.is_rated();
        if self.board.is_instance_valid() {
            self.board.clone().bind_mut().act(|board, _| help(board));
        }
        if was_rated && !self.is_rated() {
            self.save();
        }
    }

    /// Puts the game that `next` gives on the board, and says whether there was one.
    fn seat(&self, next: impl FnOnce(&mut Store, &Table) -> Option<Table>) -> bool {
        let Some(table) = self.ask(next) else { return false };
        let flipped = self.storage.bind().store.settings().flipped;
        let mut board = self.board.clone();
        board.set("flipped", &flipped.to_variant());
        board.bind_mut().sit_down(table);
        true
    }
}
