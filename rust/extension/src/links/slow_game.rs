//! A game by link, for scripts.

use godot::prelude::*;
use xiangqi_app::{Arrival, SlowGame};

use super::link::XiangqiLink;
use crate::app::storage::XiangqiStorage;
use crate::board::GameMain;
use crate::convert::{optional, side_name, string, today};
use crate::task::XiangqiTask;
use crate::wording;

/// A game in which each move is sent to the other player as a `XiangqiLink`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiSlowGame {
    game: SlowGame,
    arrival: Arrival,
    /// The day of its last move, in a list of games.
    #[var(no_set)]
    date: GString,
}

// Methods that change the board hold no borrow meanwhile, since its listeners call back in.
#[godot_api]
impl XiangqiSlowGame {
    /// A new game, in which the player has Red.
    #[func]
    fn begin() -> Gd<Self> {
        Self::of(SlowGame::default(), Arrival::InTurn, "")
    }

    /// Gives the games that are not over, as an array of `XiangqiSlowGame` with the latest first.
    #[func]
    fn list(saves: Gd<XiangqiStorage>) -> Gd<XiangqiTask> {
        XiangqiTask::of(saves.bind().store.list_slow_games(), |games| {
            let games =
                games.into_iter().map(|(game, date)| Self::of(game, Arrival::InTurn, &date));
            Ok(games.collect::<Array<_>>())
        })
    }

    /// Gives the `XiangqiSlowGame` of a link, and files it in the library. It fails if the link's
    /// moves are not those that were played here.
    #[func]
    fn receive(saves: Gd<XiangqiStorage>, link: Gd<XiangqiLink>) -> Gd<XiangqiTask> {
        let job = match &link.bind().content {
            Ok(link) => saves.bind().store.receive_slow_game(&link.record),
            Err(error) => return XiangqiTask::refused(wording::link_error(*error)),
        };
        let saves = saves.instance_id();
        XiangqiTask::of(job, move |received| {
            let (game, arrival) = received.map_err(wording::slow_game_error)?;
            if arrival != Arrival::Old
                && let Ok(mut saves) = Gd::<XiangqiStorage>::try_from_instance_id(saves)
            {
                saves.bind_mut().store.file_slow_game(&game, &today());
            }
            Ok(Self::of(game, arrival, ""))
        })
    }

    /// What the player should know about the link that brought it, as a sentence; or empty.
    #[func]
    fn get_notice(&self) -> GString {
        optional(wording::arrival(self.arrival))
    }

    /// The player's side.
    #[func]
    fn get_own_side(&self) -> GString {
        string(side_name(self.game.own_side()))
    }

    /// The number of moves by both sides that have been sent.
    #[func]
    fn get_plies(&self) -> i64 {
        self.game.plies() as i64
    }

    /// Whether the friend is waiting for the player's link.
    #[func]
    fn is_players_turn(&self) -> bool {
        self.game.is_players_turn()
    }

    /// Sets the game out, with any move that is not yet sent.
    #[func(gd_self)]
    fn show_on(this: Gd<Self>, mut board: Gd<GameMain>) {
        let table = this.bind().game.table();
        board.bind_mut().sit_down(table);
    }

    /// Saves the move that was made on `board`, so that it is still there if the app is closed.
    #[func]
    fn keep_unsent_move(&mut self, mut saves: Gd<XiangqiStorage>, board: Gd<GameMain>) {
        if self.game.note_unsent_move(board.bind().board().table()) {
            saves.bind_mut().store.file_slow_game(&self.game, &today());
        }
    }

    /// Forgets that move. `show_on` then shows the game without it.
    #[func]
    fn take_back(&mut self, mut saves: Gd<XiangqiStorage>) {
        self.game.take_back();
        saves.bind_mut().store.file_slow_game(&self.game, &today());
    }

    /// Whether the player has moved or resigned on `board`, and not sent that yet.
    #[func]
    fn has_unsent_move(&self, board: Gd<GameMain>) -> bool {
        self.game.is_behind(board.bind().board().table())
    }

    /// Makes that move final, files the game, and gives the link for the other player.
    #[func]
    fn send(&mut self, mut saves: Gd<XiangqiStorage>, board: Gd<GameMain>) -> Gd<XiangqiLink> {
        self.game.go_on_to(board.bind().board().table());
        self.arrival = Arrival::InTurn;
        saves.bind_mut().store.file_slow_game(&self.game, &today());
        XiangqiLink::of(self.game.link())
    }
}

impl XiangqiSlowGame {
    fn of(game: SlowGame, arrival: Arrival, date: &str) -> Gd<Self> {
        Gd::from_object(Self { game, arrival, date: date.into() })
    }
}
