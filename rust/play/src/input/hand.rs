//! Taps, drags and keys, turned into a selection and attempts to move.

use xiangqi_rules::{Bitboard, Move, Square};

use super::layout::{Layout, Point};

/// How far a finger may wander, in pitches, and still tap.
const DRAG_THRESHOLD: f32 = 0.25;
const FIRST_CURSOR: Square = Square::new(4, 4).unwrap();

/// Something a person does on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A finger or the mouse button goes down.
    Press(Point),
    /// The pointer moves.
    Motion(Point),
    /// The finger lifts.
    Release(Point),
    /// The system took the touch away.
    Cancel,
    /// An arrow key, as the screen sees it.
    Arrow {
        /// Steps to the right.
        right: i8,
        /// Steps up.
        up: i8,
    },
    /// Enter or Space.
    Confirm,
    /// Escape.
    Escape,
}

/// What an input asks of the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Move(Move),
    /// A tap, with nothing selected, on a point that cannot be picked up.
    Touch(Square),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Gesture {
    #[default]
    Idle,
    Pressed(Point),
    Dragging {
        from: Square,
        at: Point,
    },
}

/// The selection, the keyboard's cursor and the gesture under way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hand {
    selected: Option<Square>,
    cursor: Option<Square>,
    gesture: Gesture,
}

impl Hand {
    /// The selected or dragged stone's point.
    pub fn selected(&self) -> Option<Square> {
        self.dragged().map(|(from, _)| from).or(self.selected)
    }

    /// The keyboard's cursor, while the keyboard is in use.
    pub fn cursor(&self) -> Option<Square> {
        self.cursor
    }

    /// The point a stone is being dragged from, and where it is now.
    pub fn dragged(&self) -> Option<(Square, Point)> {
        match self.gesture {
            Gesture::Dragging { from, at } => Some((from, at)),
            _ => None,
        }
    }

    /// Lets go of the selection and of a dragged stone.
    pub(crate) fn clear(&mut self) {
        self.selected = None;
        if self.dragged().is_some() {
            self.gesture = Gesture::Idle;
        }
    }

    /// `movable` are the stones that may be picked up.
    pub(crate) fn handle(
        &mut self,
        input: Input,
        layout: &Layout,
        movable: Bitboard,
    ) -> Option<Intent> {
        match input {
            Input::Press(at) => (self.gesture, self.cursor) = (Gesture::Pressed(at), None),
            Input::Motion(at) => self.follow(at, layout, movable),
            Input::Release(at) => return self.release(at, layout, movable),
            Input::Cancel => self.gesture = Gesture::Idle,
            Input::Arrow { right, up } => self.step_cursor(right, up, layout),
            Input::Confirm => match self.cursor {
                Some(square) => return self.tap(square, movable),
                None => self.step_cursor(0, 0, layout),
            },
            Input::Escape if self.selected().is_some() => self.clear(),
            Input::Escape => self.cursor = None,
        }
        None
    }

    fn follow(&mut self, at: Point, layout: &Layout, movable: Bitboard) {
        let from = match self.gesture {
            Gesture::Idle => None,
            Gesture::Dragging { from, .. } => Some(from),
            Gesture::Pressed(origin) => layout.square_at(origin).filter(|&square| {
                let distance = (at[0] - origin[0]).hypot(at[1] - origin[1]);
                movable.contains(square) && distance > DRAG_THRESHOLD * layout.pitch()
            }),
        };
        if let Some(from) = from {
            self.gesture = Gesture::Dragging { from, at };
        }
    }

    fn release(&mut self, at: Point, layout: &Layout, movable: Bitboard) -> Option<Intent> {
        self.follow(at, layout, movable);
        match std::mem::take(&mut self.gesture) {
            Gesture::Idle => None,
            Gesture::Pressed(_) => self.tap(layout.square_at(at)?, movable),
            Gesture::Dragging { from, .. } => {
                self.selected = Some(from);
                let to = layout.square_at(at).filter(|&to| to != from)?;
                Some(Intent::Move(Move::new(from, to)))
            }
        }
    }

    fn tap(&mut self, square: Square, movable: Bitboard) -> Option<Intent> {
        if movable.contains(square) {
            self.selected = (self.selected != Some(square)).then_some(square);
            return None;
        }
        Some(
            self.selected
                .map_or(Intent::Touch(square), |from| Intent::Move(Move::new(from, square))),
        )
    }

    fn step_cursor(&mut self, right: i8, up: i8, layout: &Layout) {
        let from = self.cursor.or(self.selected).unwrap_or(FIRST_CURSOR);
        let sign = if layout.is_flipped() { -1 } else { 1 };
        self.cursor = Some(from.offset(right * sign, up * sign).unwrap_or(from));
    }
}
