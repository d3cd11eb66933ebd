//! One piece on show.

use godot::classes::{Sprite2D, Texture2D};
use godot::prelude::*;
use xiangqi_play::Placed;
use xiangqi_rules::Square;

use crate::convert::{optional, side_name};

const BODY: &str = "Body";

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
    /// `"general"`, `"advisor"`, `"elephant"`, `"horse"`, `"chariot"`, `"cannon"` or `"soldier"`.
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

    base: Base<Sprite2D>,
}

#[godot_api]
impl Stone {
    /// The stone's point, like `"h2"`.
    #[func]
    fn get_square(&self) -> GString {
        optional(Square::new(self.column, Square::RANKS - 1 - self.row))
    }

    pub(crate) fn stand(&mut self, placed: Placed) {
        let Placed { piece, square, captured } = placed;
        (self.side, self.kind) = (side_name(piece.side).into(), piece.kind.name().into());
        (self.row, self.column) = (Square::RANKS - 1 - square.rank(), square.file());
        self.captured = captured;
    }

    /// `turned` faces it toward the far side of the board. Without a face it shows the blank.
    pub(crate) fn dress(
        &mut self,
        face: Option<Gd<Texture2D>>,
        blank: Option<Gd<Texture2D>>,
        turned: bool,
    ) {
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
