//! The answer to a search of the library, for scripts.

use godot::prelude::*;
use xiangqi_app::GameList;
use xiangqi_learn::composition_id;
use xiangqi_library::GameSet;
use xiangqi_records::Opening;

use crate::convert::{count, index, result_classes, string};
use crate::wording;

result_classes! {
    /// What a list shows of a game. Text that the record lacks is empty.
    XiangqiGameRow {
        /// For `XiangqiDatabase.open`.
        id: GString,
        /// Its collection's id.
        collection: GString,
        /// Red's name.
        red: GString,
        /// Black's name.
        black: GString,
        /// Its title and its event.
        event: GString,
        /// When it was played.
        date: GString,
        /// As in PGN.
        result: GString,
        /// The number of moves in its main line.
        plies: i64,
        /// Its opening's code and name.
        opening: GString,
        /// The id of the puzzle that it would make.
        puzzle_id: GString,
        /// Whether it was played or begun here.
        is_own: bool,
        /// Whether it was begun on the analysis board.
        is_study: bool,
        /// Whether it differs from the game as it came.
        is_edited: bool,
        /// Whether it can be played on.
        is_unfinished: bool,
        /// Whether its record stops before the game did.
        is_cut_short: bool,
        /// Whether it is a game of Jieqi.
        is_jieqi: bool,
        /// Whether the library has other copies of it.
        has_copies: bool,
    }
}

/// Games in a fixed order, some of them selected. A row names the same game whatever becomes of the
/// library. `XiangqiDatabase.find` makes one.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiGames {
    pub(crate) list: GameList,
}

#[godot_api]
impl XiangqiGames {
    /// The number of games.
    #[func]
    fn get_count(&self) -> i64 {
        self.list.found().len() as i64
    }

    /// One of the games. Null if it has gone, or while it `is_pending`.
    #[func]
    fn get_row(&mut self, row: i64) -> Option<Gd<XiangqiGameRow>> {
        let game = self.list.summary(index(row))?;
        let opening = Opening::with_code(&game.opening).map_or("", wording::opening);
        Some(Gd::from_object(XiangqiGameRow {
            id: string(game.id),
            collection: string(game.collection),
            red: string(game.red),
            black: string(game.black),
            event: string(game.event),
            date: string(game.day.unwrap_or(game.date)),
            result: string(game.result),
            plies: game.plies as i64,
            opening: format!("{} {opening}", game.opening).trim().into(),
            puzzle_id: string(composition_id(&game.start)),
            is_own: game.is_own,
            is_study: game.is_study,
            is_edited: game.is_edited,
            is_unfinished: game.is_unfinished,
            is_cut_short: game.is_cut_short,
            is_jieqi: game.is_jieqi,
            has_copies: game.has_copies,
        }))
    }

    /// Whether a row has yet to be read. `get_row` has it read in the background, with those around it.
    #[func]
    fn is_pending(&self, row: i64) -> bool {
        self.list.is_pending(index(row))
    }

    /// Selects the rows from `first` to `last`, or lets them go.
    #[func]
    fn select(&mut self, first: i64, last: i64, is_selected: bool) {
        self.list.select(count(first)..=count(last), is_selected);
    }

    /// Whether a row is selected.
    #[func]
    fn is_selected(&self, row: i64) -> bool {
        self.list.is_selected(index(row))
    }

    /// The selected games, as a list of their own.
    #[func]
    fn get_selection(&self) -> Gd<Self> {
        Self::of(self.list.selection())
    }

    /// The number of selected games.
    #[func]
    fn get_selected_count(&self) -> i64 {
        self.list.selected_count() as i64
    }

    /// One game, as a list of its own.
    #[func]
    fn get_single(&self, row: i64) -> Gd<Self> {
        Self::of(self.list.part([index(row)]))
    }

    pub(crate) fn of(list: GameList) -> Gd<Self> {
        Gd::from_object(Self { list })
    }

    /// For a job, because a million ids take a while to gather.
    pub(crate) fn gatherer(&self) -> impl FnOnce() -> GameSet + Send + use<> {
        let found = self.list.found();
        move || found.ids().collect()
    }
}
