//! The answer to a search of the library, for scripts.

use godot::prelude::*;
use xiangqi_library::GameSet;
use xiangqi_play::GameList;
use xiangqi_records::Opening;

use crate::convert::{count, dictionary, index, parse};
use crate::wording;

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

    /// What `XiangqiLibrary.get_row` gives, with the game's `id`, its `collection`'s id, its
    /// opening's `code` and `opening` name, and whether it `is_edited`, `is_unfinished`, `has_copies` and
    /// `is_own`, which means played or begun here.
    /// Empty if the game has gone.
    #[func]
    fn get_row(&mut self, row: i64) -> VarDictionary {
        self.list.summary(index(row)).map_or_else(VarDictionary::new, |game| {
            dictionary! {
                "id": game.id.to_string(), "collection": game.collection.to_string(),
                "red": game.red, "black": game.black, "event": game.event, "date": game.day.as_ref().unwrap_or(&game.date),
                "result": game.result, "plies": game.plies as i64, "is_study": game.is_study,
                "is_edited": game.is_edited, "is_unfinished": game.is_unfinished,
                "has_copies": game.has_copies, "is_own": game.is_own,
                "puzzle_id": GameList::puzzle_id(game), "code": game.opening,
                "opening": Opening::with_code(&game.opening).map_or("", wording::opening),
            }
        })
    }

    /// The row of the game with this id, or -1.
    #[func]
    fn find_row(&self, id: GString) -> i64 {
        parse(&id).ok().and_then(|id| self.list.index_of(id)).map_or(-1, |it| it as i64)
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
