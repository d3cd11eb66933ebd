//! The methods that use the board as a position editor.

use godot::prelude::*;
use xiangqi_play::{Diagram, Tool};
use xiangqi_rules::{Fault, Piece, Setup};

use super::GameMain;
use crate::convert::{self, optional, parse};
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// Shows any arrangement, possible or not, for people to rearrange until a game is started.
    /// Fails, with `get_last_error`, only if `fen` cannot be read or is one of Jieqi.
    #[func]
    fn edit_position(&mut self, fen: GString) -> bool {
        let is_ordinary =
            |setup: Setup| setup.covers.map_or(Ok(setup), |_| Err(Fault::Jieqi.into()));
        let setup = parse::<Setup>(&fen).and_then(is_ordinary);
        self.last_error = optional(setup.as_ref().err().map(wording::fen_error));
        setup.map(|setup| self.edit(|diagram| diagram.setup = setup)).is_ok()
    }

    /// Chooses what a tap does to the edited position: `"move"`, `"erase"`, or a FEN letter to place.
    #[func]
    fn set_edit_tool(&mut self, name: GString) {
        let tool = match name.to_string().as_str() {
            "move" => Some(Tool::Move),
            "erase" => Some(Tool::Erase),
            letter => letter.parse().ok().and_then(Piece::from_letter).map(Tool::Place),
        };
        match tool {
            Some(tool) => self.edit(|diagram| diagram.tool = tool),
            None => godot_error!("A tool is \"move\", \"erase\" or a FEN letter, not \"{name}\"."),
        }
    }

    /// Chooses the side to move in the edited position.
    #[func]
    fn set_edit_turn(&mut self, side: GString) {
        if let Some(side) = convert::side(&side) {
            self.edit(|diagram| diagram.setup.turn = side);
        }
    }
}

impl GameMain {
    fn edit(&mut self, change: impl FnOnce(&mut Diagram)) {
        let tool = self
            .board
            .diagram()
            .map(|diagram| diagram.tool)
            .filter(|&tool| tool != Tool::Look)
            .unwrap_or_default();
        let mut diagram = Diagram { setup: Setup { covers: None, ..self.board.setup() }, tool };
        change(&mut diagram);
        self.act(|board, now| board.edit(diagram, now));
    }
}
