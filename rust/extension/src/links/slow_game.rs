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
}

// Methods that change the board take `&self`, since its listeners call back in.
#[godot_api]
impl XiangqiSlowGame {
    /// A new game, in which the player has Red.
    #[func]
    fn begin() -> Gd<Self> {
        Gd::from_object(Self { game: SlowGame::default(), arrival: Arrival::InTurn })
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
            Ok(Gd::from_object(Self { game, arrival }))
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

    /// Sets the game out as it was last received or sent, which takes back a move that is not sent.
    #[func]
    fn show_on(&self, mut board: Gd<GameMain>) {
        board.bind_mut().sit_down(self.game.table());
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
