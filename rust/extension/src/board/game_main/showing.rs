//! The methods that tell what is on the board, and that draw on it.

use std::time::Instant;

use godot::prelude::*;
use xiangqi_rules::{Kind, Outcome, Piece, Square};

use super::GameMain;
use crate::convert::{self, optional, parse, side_name, string, strings};
use crate::wording;

#[godot_api(secondary)]
impl GameMain {
    /// The position on show, as FEN.
    #[func]
    fn get_fen(&self) -> GString {
        string(self.board.setup())
    }

    /// The side to move in the position on show.
    #[func]
    fn get_turn(&self) -> GString {
        side_name(self.board.setup().turn).into()
    }

    /// The FEN letter of the piece on a point, upper case for Red; empty for none. A covered piece
    /// is `X` or `x`.
    #[func]
    fn get_piece_at(&self, square: GString) -> GString {
        optional(parse(&square).ok().and_then(|at| self.board.setup().letter_at(at)))
    }

    /// The selected stone's point; empty for none.
    #[func]
    fn get_selected_square(&self) -> GString {
        optional(self.board.hand().selected())
    }

    /// The keyboard cursor's point; empty while the keyboard is not in use.
    #[func]
    fn get_cursor_square(&self) -> GString {
        optional(self.board.hand().cursor())
    }

    /// Where the selected stone may go.
    #[func]
    fn get_destinations(&self) -> PackedStringArray {
        strings(self.board.destinations())
    }

    /// Every move that `play_move` would accept.
    #[func]
    fn get_legal_moves(&self) -> PackedStringArray {
        strings(self.board.legal_moves())
    }

    /// The game's moves in `"iccs"`, `"wxf"`, `"vietnamese"`, or `"simplified"` or `"traditional"` Chinese.
    #[func]
    fn get_moves(&self, #[opt(default = "iccs")] notation: GString) -> PackedStringArray {
        let (game, notation) = (self.board.table().game(), convert::notation(&notation));
        strings(
            game.positions()
                .iter()
                .zip(game.moves())
                .map(|(position, &mv)| notation.name(position, mv)),
        )
    }

    /// The number of moves that lead to the position on show; see `view_ply`.
    #[func]
    fn get_viewed_ply(&self) -> i64 {
        self.board.viewed_plies() as i64
    }

    /// The side that moves first in this game.
    #[func]
    fn get_first_side(&self) -> GString {
        side_name(self.board.table().game().start().turn()).into()
    }

    /// The move that led to the position on show; empty for none.
    #[func]
    fn get_last_move(&self) -> GString {
        optional(self.board.last_move().map(|(mv, _)| mv))
    }

    /// Whether that move took a piece.
    #[func]
    fn was_capture(&self) -> bool {
        self.board.last_move().is_some_and(|(mv, before)| before.piece_at(mv.to).is_some())
    }

    /// The FEN letters of the pieces that `side` has taken. In Jieqi those taken face down are `X` or
    /// `x` to all but their captor; the `viewer` is as in `get_unseen`.
    #[func]
    fn get_captures(&self, side: GString, #[opt(default = "")] viewer: GString) -> GString {
        let (plies, viewer) = (self.board.viewed_plies(), convert::any_side(&viewer));
        optional(convert::side(&side).map(|side| self.board.table().captures(side, plies, viewer)))
    }

    /// Whether the side to move is in check.
    #[func]
    fn is_check(&self) -> bool {
        self.board.is_check()
    }

    /// The points of the pieces that give that check.
    #[func]
    fn get_checkers(&self) -> PackedStringArray {
        let position = match self.board.diagram() {
            Some(diagram) => diagram.setup.diagram_position().ok(),
            None => Some(*self.board.position()),
        };
        strings(position.into_iter().flat_map(|position| position.checkers()))
    }

    /// The point of the general of the side to move; empty if it has none.
    #[func]
    fn get_general_square(&self) -> GString {
        let setup = self.board.setup();
        let general = Piece::new(setup.turn, Kind::General);
        optional(Square::all().find(|&square| setup.piece_at(square) == Some(general)))
    }

    /// Whether an engine is working on a move or a hint.
    #[func]
    fn is_thinking(&self) -> bool {
        self.board.is_thinking()
    }

    /// `"red-wins"`, `"black-wins"` or `"draw"`; empty while the game goes on.
    #[func]
    fn get_result(&self) -> GString {
        optional(self.board.table().outcome().map(|outcome| outcome.result_name()))
    }

    /// `"checkmate"`, `"stalemate"`, `"general-captured"`, `"perpetual-check"`, `"perpetual-chase"`,
    /// `"perpetual-attack"`, `"early-repetition"`, `"repetition"`, `"move-limit"`,
    /// `"insufficient-material"`, `"resignation"`, `"timeout"` or `"agreement"`; empty while the game goes on.
    #[func]
    fn get_result_reason(&self) -> GString {
        optional(self.board.table().outcome().map(|outcome| outcome.ending.name()))
    }

    /// The seconds on `side`'s clock, or -1 without a clock.
    #[func]
    fn get_time_left(&self, side: GString) -> f64 {
        let times = self.board.table().time_left(Instant::now()).zip(convert::side(&side));
        times.map_or(-1.0, |(times, side)| times[side.index()].as_secs_f64())
    }

    /// The side whose clock is running; empty for neither.
    #[func]
    fn get_running_clock(&self) -> GString {
        optional(self.board.table().running_clock().map(side_name))
    }

    /// Whose turn it is, check, or the result with its reason, in the player's language.
    #[func]
    fn get_status_text(&self) -> GString {
        string(match self.outcome_on_show() {
            Some(outcome) => wording::outcome(outcome),
            None => wording::turn(self.board.setup().turn, self.board.is_check()),
        })
    }

    /// A point and what stands on it, in words.
    #[func]
    fn describe_square(&self, square: GString) -> GString {
        optional(parse(&square).ok().map(|at| wording::square(at, &self.board.setup())))
    }

    /// The move that led to the position on show, in words; empty for none.
    #[func]
    fn describe_last_move(&self) -> GString {
        optional(self.board.last_move().and_then(|(mv, before)| wording::spoken_move(before, mv)))
    }

    /// Draws moves as arrows, the first boldest, until the position changes.
    #[func]
    fn set_arrows(&mut self, moves: PackedStringArray) {
        let moves =
            moves.as_slice().iter().filter_map(|name| parse::<xiangqi_rules::Move>(name).ok());
        self.act(|board, _| {
            board.marks_mut().arrows =
                moves.filter(|mv| mv.from != mv.to).map(|mv| mv.points()).collect()
        });
    }

    /// The moves drawn as arrows.
    #[func]
    fn get_arrows(&self) -> PackedStringArray {
        strings(&self.board.marks().arrows)
    }

    /// Draws rings on points until the position changes.
    #[func]
    fn set_highlights(&mut self, squares: PackedStringArray) {
        let squares = squares.as_slice().iter().filter_map(|name| parse::<Square>(name).ok());
        self.act(|board, _| board.marks_mut().highlights = squares.collect());
    }

    /// The points with rings.
    #[func]
    fn get_highlights(&self) -> PackedStringArray {
        strings(self.board.marks().highlights)
    }
}

impl GameMain {
    /// How the game ended, unless an earlier position or a diagram is on show.
    pub(super) fn outcome_on_show(&self) -> Option<Outcome> {
        let table = self.board.table();
        let is_live = self.board.diagram().is_none()
            && self.board.viewed_plies() == table.game().moves().len();
        table.outcome().filter(|_| is_live)
    }
}
