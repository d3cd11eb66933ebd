//! A position that was read from a picture, for scripts.

use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;
use xiangqi_rules::{Setup, Square};
use xiangqi_vision::{Board, Picture, RgbImage};

use crate::convert::{parse, string, strings};

/// The pixels to a cell of a straightened picture.
const CELL: u32 = 64;

/// What a job works out for one board.
pub(super) struct Reading {
    board: Board,
    straightened: Option<RgbImage>,
}

impl Reading {
    pub(super) fn of(board: Board, picture: &Picture) -> Self {
        Self { straightened: picture.straighten(&board, CELL), board }
    }
}

/// One board of a `XiangqiPicture`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiScannedBoard {
    /// The position. A general may be missing from it.
    #[var(no_set)]
    fen: GString,
    /// The points that may be wrong.
    #[var(no_set)]
    doubtful: PackedStringArray,
    /// Its four outer points in the picture's image, clockwise.
    #[var(no_set)]
    corners: PackedVector2Array,
    /// Whether Black is at the bottom of `get_image`.
    #[var(no_set)]
    is_flipped: bool,
    reading: Reading,
}

#[godot_api]
impl XiangqiScannedBoard {
    /// The board from straight above: nine cells by ten, with a point in the middle of each.
    #[func]
    fn get_image(&self) -> Option<Gd<Image>> {
        to_image(self.reading.straightened.as_ref()?)
    }

    /// The position `fen`, with the next likeliest reading of one point in place of what is there.
    #[func]
    fn with_next_reading(&self, fen: GString, point: GString) -> GString {
        let (Ok(mut setup), Ok(square)) = (parse::<Setup>(&fen), parse::<Square>(&point)) else {
            return fen;
        };
        setup.set(square, self.reading.board.next_reading(square, setup.piece_at(square)));
        string(setup)
    }

    pub(super) fn of(reading: Reading) -> Gd<Self> {
        let board = &reading.board;
        Gd::from_object(Self {
            fen: string(board.setup),
            doubtful: strings(&board.doubtful),
            corners: board.corners.map(|corner| Vector2::new(corner.x, corner.y)).into(),
            is_flipped: board.is_flipped,
            reading,
        })
    }
}

pub(super) fn to_image(pixels: &RgbImage) -> Option<Gd<Image>> {
    let (width, height) = (pixels.width() as i32, pixels.height() as i32);
    let bytes = PackedByteArray::from(pixels.as_raw().as_slice());
    Image::create_from_data(width, height, false, Format::RGB8, &bytes)
}
