//! One piece on show.

use godot::classes::{Sprite2D, Texture2D};
use godot::prelude::*;
use xiangqi_play::Placed;
use xiangqi_rules::{Piece, Square};

use crate::convert::{optional, side_name};

const BODY: &str = "Body";

/// How one side of a stone is drawn.
#[derive(Clone, Default)]
pub(crate) struct Look {
    /// Its face or its back. Without one it shows the blank.
    pub(crate) picture: Option<Gd<Texture2D>>,
    pub(crate) blank: Option<Gd<Texture2D>>,
    /// Whether it faces the far side of the board.
    pub(crate) turned: bool,
}

pub(crate) fn kind_name(piece: Piece, is_covered: bool) -> &'static str {
    if is_covered { "covered" } else { piece.kind.name() }
}

/// One piece on a Xiangqi board.
///
/// `GameMain` makes its stones and keeps them up to date. They only show the position: to learn
/// where a piece is, ask the board.
#[derive(GodotClass)]
#[class(tool, init, base = Sprite2D)]
pub(crate) struct Stone {
    /// `"red"` or `"black"`.
    #[var(no_set)]
    side: GString,
    /// `"general"`, `"advisor"`, `"elephant"`, `"horse"`, `"chariot"`, `"cannon"` or `"soldier"`. In
    /// Jieqi it is `"covered"` until the piece is turned over.
    #[var(no_set)]
    kind: GString,
    /// From 0, Black's back rank, to 9.
    #[var(no_set)]
    row: u8,
    /// From 0, file a, to 8.
    #[var(no_set)]
    column: u8,
    /// Whether the stone is off the board. It keeps the point where it last stood.
    #[var(no_set)]
    captured: bool,

    look: Look,
    is_back: bool,
    is_turning: bool,
    base: Base<Sprite2D>,
}

#[godot_api]
impl Stone {
    /// The stone's point, like `"h2"`.
    #[func]
    fn get_square(&self) -> GString {
        optional(Square::new(self.column, Square::RANKS - 1 - self.row))
    }

    /// Whether it has been turned over, or back, and still shows its earlier side.
    #[func]
    fn is_turning(&self) -> bool {
        self.is_turning
    }

    /// Shows the side that is now up. The board's scene calls it halfway through turning the stone.
    #[func]
    fn finish_turning(&mut self) {
        if std::mem::take(&mut self.is_turning) {
            self.show_look();
        }
    }

    pub(crate) fn stand(&mut self, placed: Placed) {
        let Placed { piece, covered, square, captured } = placed;
        (self.side, self.kind) = (side_name(piece.side).into(), kind_name(piece, covered).into());
        (self.row, self.column) = (Square::RANKS - 1 - square.rank(), square.file());
        self.captured = captured;
    }

    /// A stone in sight keeps its other side up until the scene has turned it.
    pub(crate) fn dress(&mut self, look: Look, is_back: bool) {
        let was_back = std::mem::replace(&mut self.is_back, is_back);
        (self.look, self.is_turning) = (look, was_back != is_back && self.base().is_visible());
        if !self.is_turning {
            self.show_look();
        }
    }

    fn show_look(&mut self) {
        let Look { picture: face, blank, turned } = self.look.clone();
        let mut body = self.body();
        let (face, blank) = if face.is_some() { (face, blank) } else { (blank, None) };
        body.set_texture(blank.as_ref());
        if let (Some(face), Some(blank)) = (&face, &blank) {
            body.set_scale(
                Vector2::ONE * face.get_width() as f32 / blank.get_width().max(1) as f32,
            );
        }
        let mut sprite = self.base_mut();
        sprite.set_texture(face.as_ref());
        sprite.set_flip_h(turned);
        sprite.set_flip_v(turned);
    }

    /// The blank stone under the face, which stays upright when the face is turned. It is an ordinary
    /// child, so that a duplicate of the stone has one too.
    fn body(&mut self) -> Gd<Sprite2D> {
        if let Some(body) = self.base().try_get_node_as(BODY) {
            return body;
        }
        let mut body = Sprite2D::new_alloc();
        body.set_name(BODY);
        body.set_draw_behind_parent(true);
        self.base_mut().add_child(&body);
        body
    }
}
