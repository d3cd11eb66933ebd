//! The coach during a game, for scripts.

use godot::prelude::*;
use xiangqi_app::{Hint, LiveCoach};
use xiangqi_engine::Endgames;

use super::game::XiangqiGame;
use crate::convert::{optional, string};
use crate::study::coach::XiangqiExplanation;
use crate::wording::{self, tr};

/// The coach beside a `XiangqiGame`. It gives a hint in three steps and, with the setting `coach`,
/// warns of a blunder. Add it to the scene tree.
#[derive(GodotClass)]
#[class(no_init, base = Node)]
pub(crate) struct XiangqiLiveCoach {
    coach: LiveCoach,
    game: Gd<XiangqiGame>,
    /// Whether the change to the game that the board reports next is a move.
    has_moved: bool,
    base: Base<Node>,
}

#[godot_api]
impl INode for XiangqiLiveCoach {
    fn process(&mut self, _delta: f64) {
        if self.coach.has_answer() {
            self.at_board(LiveCoach::take_answer);
        }
        let is_busy = self.coach.is_busy();
        self.base_mut().set_process(is_busy);
    }
}

#[godot_api]
impl XiangqiLiveCoach {
    /// The warning or the hint is different, or whether the opponent has to wait.
    #[signal]
    fn changed();

    /// A coach for the games on that board.
    #[func]
    fn follow(game: Gd<XiangqiGame>) -> Gd<Self> {
        let board = game.bind().board.clone();
        let coach = LiveCoach::default();
        let this = Gd::from_init_fn(|base| Self { coach, game, has_moved: false, base });
        if board.is_instance_valid() {
            board.signals().move_played().connect_other(&this, |this, _| this.has_moved = true);
            board.signals().game_changed().connect_other(&this, Self::on_game_changed);
        }
        this
    }

    /// Gives the idea of a good move, then the piece, and then the move itself.
    #[func]
    fn ask_for_hint(&mut self) {
        let endgames =
            self.game.bind().ask(|store, _| Endgames::cached_in(store.endgames_folder()));
        self.at_board(|coach, board| coach.ask_for_hint(board, endgames));
    }

    /// Lets the game go on in spite of the warning.
    #[func]
    fn play_on(&mut self) {
        self.coach.forget();
        self.announce();
    }

    /// Whether the opponent has to wait, so that the board should be `suspended`.
    #[func]
    fn is_holding(&self) -> bool {
        self.coach.is_holding()
    }

    /// What is wrong with the player's last move, if it was a blunder; otherwise null.
    #[func]
    fn get_warning(&self, notation: GString) -> Option<Gd<XiangqiExplanation>> {
        let warning = self.coach.warning()?;
        let voice = wording::voice(&notation, Some(warning.position.turn()));
        Some(XiangqiExplanation::of(warning, &voice))
    }

    /// The words that go with the hint; empty if none was asked for.
    #[func]
    fn get_hint(&self) -> GString {
        let listener = self.game.bind().ask(|_, table| Some(table.game().position().turn()));
        optional(self.coach.hint().map(|hint| match hint {
            Hint::Coming => tr!("Looking for a hint…"),
            Hint::Idea(advice) => wording::voice(&string("iccs"), listener).idea(&advice.idea),
            Hint::Piece => tr!("Move the ringed piece."),
            Hint::Move => tr!("The arrow shows a good move."),
        }))
    }
}

impl XiangqiLiveCoach {
    fn on_game_changed(&mut self) {
        self.coach.forget();
        let has_moved = std::mem::take(&mut self.has_moved);
        self.game.bind().ask(|store, table| {
            if has_moved && store.settings().coach {
                self.coach.weigh_last_move(table, Endgames::cached_in(store.endgames_folder()));
            }
        });
        self.announce();
    }

    /// The board's listeners ask the coach what to show, so it is lent out while they are told.
    fn at_board(&mut self, act: impl FnOnce(&mut LiveCoach, &mut xiangqi_play::Board)) {
        let (mut this, game) = (self.to_gd(), self.game.clone());
        let lent = self.base_mut();
        game.bind().help(|board| act(&mut this.bind_mut().coach, board));
        drop(lent);
        self.announce();
    }

    fn announce(&mut self) {
        let is_busy = self.coach.is_busy();
        self.base_mut().set_process(is_busy);
        self.signals().changed().emit();
    }
}
