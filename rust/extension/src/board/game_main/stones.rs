//! The board's geometry, and its `Stone` nodes.

use godot::prelude::*;
use xiangqi_play::Layout;
use xiangqi_rules::Side;

use super::GameMain;
use crate::board::stone::{Look, Stone};
use crate::convert::{optional, parse};

#[godot_api(secondary)]
impl GameMain {
    /// The centre of a point in the board's own coordinates; infinite if `square` names none.
    #[func]
    fn get_square_position(&self, square: GString) -> Vector2 {
        parse(&square)
            .map_or(Vector2::INF, |square| Vector2::from_array(self.layout().point(square)))
    }

    /// The point that a tap at `position`, in the board's own coordinates, hits; empty for a miss.
    #[func]
    fn get_square_at(&self, position: Vector2) -> GString {
        optional(self.layout().square_at(position.to_array()))
    }

    /// The distance between neighbouring points.
    #[func]
    fn get_pitch(&self) -> f32 {
        self.layout().pitch()
    }

    /// The rectangle of the wood, which is centred in the control.
    #[func]
    fn get_board_rect(&self) -> Rect2 {
        let size = Vector2::from_array(Layout::EXTENT) * self.get_pitch();
        Rect2::new((self.base().get_size() - size) / 2.0, size)
    }

    /// The board's width divided by its height.
    #[func]
    fn get_aspect() -> f32 {
        Layout::EXTENT[0] / Layout::EXTENT[1]
    }

    /// Every stone, captured ones too.
    #[func]
    fn get_stones(&self) -> Array<Gd<Stone>> {
        self.stones.iter().filter(|stone| stone.is_instance_valid()).cloned().collect()
    }

    /// The stone under a dragging finger, or null.
    #[func]
    fn get_dragged_stone(&self) -> Option<Gd<Stone>> {
        let (from, _) = self.board.hand().dragged()?;
        let place = self
            .lineup
            .stones()
            .iter()
            .position(|stone| !stone.captured && stone.square == from)?;
        self.stones.get(place).filter(|stone| stone.is_instance_valid()).cloned()
    }

    /// Where the dragged stone is, in the board's own coordinates.
    #[func]
    fn get_drag_position(&self) -> Vector2 {
        self.board.hand().dragged().map_or(Vector2::ZERO, |(_, at)| Vector2::from_array(at))
    }
}

impl GameMain {
    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.base().get_size().to_array(), self.flipped)
    }

    /// A duplicated board arrives with copies of the original's stones.
    pub(super) fn discard_copied_stones(&mut self) {
        let Some(layer) = self.stone_layer.clone().filter(Gd::is_instance_valid) else { return };
        let own: Vec<_> = self.stones.iter().map(Gd::instance_id_unchecked).collect();
        let children: Vec<_> = layer.get_children().iter_shared().collect();
        let stones = children.into_iter().filter_map(|child| child.try_cast::<Stone>().ok());
        for stone in stones.filter(|stone| !own.contains(&stone.instance_id())) {
            stone.free();
        }
    }

    /// Shows a change of theme or direction.
    pub(super) fn restyle(&mut self) {
        for place in 0..self.stones.len() {
            self.dress(place);
        }
        self.publish(false);
    }

    pub(super) fn update_stones(&mut self) {
        let Some(mut layer) = self.stone_layer.clone().filter(Gd::is_instance_valid) else {
            return;
        };
        let earlier = self.lineup.stones().to_vec();
        self.lineup.arrange(&self.board.setup());
        for (place, placed) in self.lineup.stones().to_vec().into_iter().enumerate() {
            if !self.stones.get(place).is_some_and(Gd::is_instance_valid) {
                let mut stone = Stone::new_alloc();
                stone.set_name(&format!("{}{:?}{place}", placed.piece.side, placed.piece.kind));
                stone.hide();
                self.stones.splice(place..self.stones.len().min(place + 1), [stone.clone()]);
                self.dress(place);
                let _lend_to_listeners = self.base_mut();
                layer.add_child(&stone);
            } else if earlier.get(place).is_none_or(|old| old.looks() != placed.looks()) {
                self.dress(place);
            }
            self.stones[place].bind_mut().stand(placed);
        }
    }

    fn dress(&mut self, place: usize) {
        if !self.stones[place].is_instance_valid() {
            return;
        }
        let (mut stone, placed) = (self.stones[place].clone(), self.lineup.stones()[place]);
        let far_side = if self.flipped { Side::Red } else { Side::Black };
        let turned = self.face_to_face && placed.piece.side == far_side;
        let theme = self.board_theme.as_ref().map(Gd::bind);
        let (picture, blank) = theme
            .map(|theme| (theme.picture(placed.piece, placed.covered), theme.stone.clone()))
            .unwrap_or_default();
        let _lend_to_listeners = self.base_mut();
        stone.bind_mut().dress(Look { picture, blank, turned }, placed.covered);
    }
}
