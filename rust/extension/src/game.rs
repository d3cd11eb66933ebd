//! The game in progress, for scripts.

use std::time::Instant;

use godot::classes::Time;
use godot::prelude::*;
use xiangqi_play::{NextStep, Store, Table};
use xiangqi_records::Record;
use xiangqi_rules::Side;

use crate::convert::{self, optional, side_name, string};
use crate::database::handles::XiangqiUnfinished;
use crate::game_main::GameMain;
use crate::storage::XiangqiStorage;
use crate::study::XiangqiStudy;
use crate::wording::tr;

/// The games played on one board: each is started from the stored settings, saved, and filed in the
/// library.
///
/// Call `save` at the board's `game_changed`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiGame {
    storage: Gd<XiangqiStorage>,
    board: Gd<GameMain>,
}

// Every method takes `&self`, since the board's listeners call back in.
#[godot_api]
impl XiangqiGame {
    /// Whether `storage` holds a game that is begun and not over. One that is over is filed.
    #[func]
    fn is_waiting(mut storage: Gd<XiangqiStorage>) -> bool {
        let store = &mut storage.bind_mut().store;
        let saved = store.load_game();
        if saved.as_ref().is_some_and(|table| table.outcome().is_some()) {
            store.file_game();
        }
        saved.as_ref().is_some_and(is_under_way)
    }

    /// Joins a storage and a board. `GameMain.resume` brings back a waiting game.
    #[func]
    fn open(storage: Gd<XiangqiStorage>, board: Gd<GameMain>) -> Gd<Self> {
        Gd::from_object(Self { storage, board })
    }

    /// Starts the game that the settings describe. The one before it is filed; see `would_be_lost`.
    #[func]
    fn start(&self) {
        self.replace(self.store(|store| store.choices().new_game()), false);
    }

    /// Starts such a game from the study's cursor, with the moves before it. False if that position
    /// cannot be played.
    #[func]
    fn go_on_from(&self, study: Gd<XiangqiStudy>) -> bool {
        let game = {
            let study = &study.bind().study;
            study.game(study.ply())
        };
        let table = game.map(|game| self.store(|store| store.choices().go_on_from(game)));
        table.filter(|it| it.outcome().is_none()).map(|it| self.replace(it, false)).is_some()
    }

    /// Starts the same game again; see `rematch_swaps_sides`.
    #[func]
    fn rematch(&self) {
        let was_flipped = self.store(|store| store.setting("flipped")) == Some(true.into());
        if let Some(mut table) = self.table(Table::rematch) {
            self.store(|store| store.match_again(&mut table));
            self.replace(table, was_flipped != self.rematch_swaps_sides());
        }
    }

    /// Whether the players change colours for a rematch.
    #[func]
    fn rematch_swaps_sides(&self) -> bool {
        self.table(Table::rematch_swaps_sides) == Some(true)
    }

    /// What to suggest once the game is over: `"review"`, `"promotion"` or `"rematch"`.
    #[func]
    fn get_next_step(&self) -> GString {
        let is_matched = self.store(|store| store.setting("opponent")) == Some("matched".into());
        optional(self.table(Table::next_step).flatten().map(|step| match step {
            NextStep::Review => "review",
            NextStep::Promotion(_) if !is_matched => "promotion",
            _ => "rematch",
        }))
    }

    /// After a win that earns a `"promotion"`, starts a game against the next level and remembers it.
    #[func]
    fn promote(&self) {
        if let Some(NextStep::Promotion(level)) = self.table(Table::next_step).flatten() {
            _ = self.store(|store| store.set_setting("level", level.number().into()));
            self.table(|table| table.against(level))
                .into_iter()
                .for_each(|it| self.replace(it, false));
        }
    }

    /// Whether the board's game is begun and not over.
    #[func]
    fn is_under_way(&self) -> bool {
        self.table(is_under_way) == Some(true)
    }

    /// The side of the person at the board; empty if there are two or none.
    #[func]
    fn get_own_side(&self) -> GString {
        optional(self.table(Table::own_side).flatten().map(side_name))
    }

    /// The name under which a side's player is saved, in English.
    #[func]
    fn get_player_name(&self, side: GString) -> GString {
        optional(convert::side(&side).map(|side| self.name(side)))
    }

    /// Saves the game in the background. One that is over goes to the library, and a win over the
    /// computer is marked done as `"level-N"`.
    #[func]
    fn save(&self) {
        let state = |table: &Table| (table.to_save(Instant::now()), table.outcome().is_some());
        let Some((save, is_over)) = self.table(state) else { return };
        let (save, beaten) = (self.signed(save), self.table(Table::beaten_level).flatten());
        self.store(|store| {
            store.save_game(save);
            if is_over {
                store.file_result();
            }
            beaten.inspect(|level| store.mark_done(&format!("level-{}", level.number())));
        });
    }

    /// The game so far, with its players' names and any notes made on it. Since the engine is at hand
    /// in a study, a game that is not over is no longer rated.
    #[func]
    fn to_study(&self) -> Gd<XiangqiStudy> {
        self.allow_help();
        let save = self.table(|table| table.to_save(Instant::now()));
        let game = self.signed(save.unwrap_or_default());
        let (record, home) = self.store(|store| store.study_game(game));
        XiangqiStudy::at_home(record, Vec::new(), home)
    }

    /// Says that the player has had the engine's help, so that a game that is not over is not rated.
    #[func]
    fn allow_help(&self) {
        if self.is_rated() && self.is_under_way() {
            self.board.clone().bind_mut().act(|board, _| board.allow_help());
            self.save();
        }
    }

    /// Whether starting another game now would give this one up, as a rated loss.
    #[func]
    fn would_be_lost(&self) -> bool {
        self.is_under_way() && self.table(Table::result_if_left).flatten().is_some()
    }

    /// Goes on with a game that `XiangqiDatabase.find_unfinished` found. Returns the error, if any.
    #[func]
    fn take_up(&self, game: Gd<XiangqiUnfinished>) -> GString {
        match self.store(|store| store.take_up(&game.bind().game)) {
            Ok(table) => {
                self.seat(table, false);
                GString::new()
            }
            Err(cause) => string(tr!("The file could not be read ({cause}).", cause = cause)),
        }
    }

    /// Whether the game counts for the player's rating, or has counted.
    #[func]
    fn is_rated(&self) -> bool {
        let counts =
            |it: &Table| it.is_rated() && (it.outcome().is_none() || it.rated_result().is_some());
        self.table(counts) == Some(true)
    }
}

impl XiangqiGame {
    fn store<T>(&self, use_store: impl FnOnce(&mut Store) -> T) -> T {
        use_store(&mut self.storage.clone().bind_mut().store)
    }

    /// None once the board has been freed.
    fn table<T>(&self, read: impl FnOnce(&Table) -> T) -> Option<T> {
        self.board.is_instance_valid().then(|| read(self.board.bind().board().table()))
    }

    fn replace(&self, table: Table, friends_flip: bool) {
        if self.board.is_instance_valid() {
            self.store(Store::file_game);
            self.seat(table, friends_flip);
        }
    }

    /// The person's side is at the bottom. Between friends it is Black's if `friends_flip`.
    fn seat(&self, table: Table, friends_flip: bool) {
        if !self.board.is_instance_valid() {
            return;
        }
        let flipped = table.own_side().map_or(friends_flip, |side| side == Side::Black);
        _ = self.store(|store| store.set_setting("flipped", flipped.into()));
        let mut board = self.board.clone();
        board.set("flipped", &flipped.to_variant());
        board.bind_mut().sit_down(table);
    }

    fn name(&self, side: Side) -> String {
        let engine = self.store(|store| store.setting("engine_name")).unwrap_or_default();
        let name = self.table(|table| table.player_name(side, engine.as_str().unwrap_or_default()));
        name.unwrap_or_default()
    }

    fn signed(&self, mut record: Record) -> Record {
        let tags = record.tags_mut();
        if tags.get("Date").is_none() {
            tags.set(
                "Date",
                Time::singleton().get_date_string_from_system().to_string().replace('-', "."),
            );
        }
        Side::ALL.into_iter().for_each(|side| tags.set(&side.to_string(), self.name(side)));
        record
    }
}

fn is_under_way(table: &Table) -> bool {
    table.is_begun() && table.outcome().is_none()
}
