//! A decoded picture, and what can be asked of it.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage};

use crate::board::Board;
use crate::error::{MOST_BYTES, MOST_PIXELS, ScanError};
use crate::geometry::Point;
use crate::lattice::{COLUMNS, Grid, Mark, ROWS, encloses, find_grids};
use crate::networks;
use crate::pyramid::Pyramid;

/// Bounds the work in a picture that is full of lattices.
const MOST_READINGS: usize = 24;
/// In pixels: the size of cell at which the finder is surest.
const BEST_CELL: f32 = 26.0;

/// A picture, turned upright and no larger than is of use. Places in it are in those pixels.
pub struct Picture {
    pyramid: Pyramid,
}

impl Picture {
    /// Reads a PNG, JPEG or WebP file, or a GIF's first frame, and honours its EXIF rotation.
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        if bytes.len() > MOST_BYTES {
            return Err(ScanError::TooManyBytes);
        }
        let damaged = |error: ImageError| match error {
            ImageError::Unsupported(_) => ScanError::NotAPicture,
            ImageError::Limits(_) => ScanError::TooManyPixels,
            other => ScanError::Damaged(other.to_string()),
        };
        let format = image::guess_format(bytes).map_err(damaged)?;
        if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(ScanError::Damaged("its end is missing".into()));
        }
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(ScanError::TooManyPixels);
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        picture.apply_orientation(orientation);
        if picture.width() == 0 || picture.height() == 0 {
            return Err(ScanError::Damaged("it has no pixels".into()));
        }
        Ok(Self { pyramid: Pyramid::of(on_white(picture)) })
    }

    /// Its pixels.
    pub fn pixels(&self) -> &RgbImage {
        &self.pyramid.whole
    }

    /// Every Xiangqi board in it, in the order of reading a page. There may be none.
    pub fn find_boards(&self) -> Result<Vec<Board>, ScanError> {
        let mut grids = Vec::new();
        for level in &self.pyramid.levels {
            grids.extend(find_grids(self.find_marks(level)?));
        }
        grids.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        let (mut boards, mut readings) = (Vec::<Board>::new(), 0);
        for grid in grids {
            let middle = grid.perspective.at(Grid::MIDDLE);
            if readings < MOST_READINGS
                && !boards.iter().any(|board| encloses(board.corners, middle))
            {
                readings += 1;
                boards
                    .extend(Some(Board::read(&self.pyramid, &grid)?).filter(Board::is_believable));
            }
        }
        Ok(in_reading_order(boards))
    }

    /// Reads the board whose four outer points are these, in order round it from any of them.
    pub fn read_within(&self, mut corners: [Point; 4]) -> Result<Board, ScanError> {
        if !encloses(corners, middle_of(corners)) {
            corners.reverse();
        }
        let turns_clockwise = |index: usize| {
            let [before, corner, after] = [0, 1, 2].map(|step| corners[(index + step) % 4]);
            (corner - before).cross(after - corner) > 1.0
        };
        if !(0..4).all(turns_clockwise) {
            return Err(ScanError::BadCorners);
        }
        let top_left = (0..4).min_by_key(|&index| (corners[index].x + corners[index].y) as i32);
        corners.rotate_left(top_left.unwrap_or(0));
        let cell = Grid::within(corners).ok_or(ScanError::BadCorners)?.cell();
        let misfit =
            |level: &&RgbImage| (cell * self.pyramid.scale(level).x - BEST_CELL).abs() as u32;
        let level = self.pyramid.levels.iter().min_by_key(misfit);
        let mut marks = level.map(|level| self.find_marks(level)).transpose()?.unwrap_or_default();
        let mut read = |corners| {
            let mut grid = Grid::within(corners).ok_or(ScanError::BadCorners)?;
            grid.snap_to(&mut marks);
            Board::read(&self.pyramid, &grid)
        };
        let upright = read(corners)?;
        corners.rotate_left(1);
        let sideways = read(corners)?;
        let lies_on_its_side = sideways.is_believable()
            && (!upright.is_believable() || sideways.is_clearly_likelier_than(&upright));
        Ok(if lies_on_its_side { sideways } else { upright })
    }

    /// The marks in one level of the pyramid, at their places in the whole picture.
    fn find_marks(&self, level: &RgbImage) -> Result<Vec<Mark>, ScanError> {
        let (scale, mut marks) = (self.pyramid.scale(level), networks::find_marks(level)?);
        for mark in &mut marks {
            mark.at = Point::new(mark.at.x / scale.x, mark.at.y / scale.y);
        }
        Ok(marks)
    }

    /// A board seen from straight above with half a cell around it, at `cell` pixels to a cell.
    pub fn straighten(&self, board: &Board, cell: u32) -> Option<RgbImage> {
        let (grid, size) =
            (Grid::within(board.corners)?, [COLUMNS as u32 * cell, ROWS as u32 * cell]);
        Some(self.pyramid.cut(size, grid.cell() / cell as f32, |pixel| {
            grid.perspective.at(pixel * (cell as f32).recip() - Point::new(0.5, 0.5))
        }))
    }
}

/// The decoder would fill in the rest of such a JPEG with grey, where the board would seem empty.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END: [u8; 2] = [0xff, 0xd9];
    // The headers are stepped over, since one may hold a thumbnail with an end of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, marker, high, low, ..] = *rest
        && marker != START_OF_SCAN
        && marker != 0xff
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == END)
}

/// A diagram's clear background stands for paper.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture[(x, y)].0.map(u16::from);
        Rgb([red, green, blue].map(|part| (255 - (255 - part) * alpha / 255) as u8))
    })
}

fn middle_of(corners: [Point; 4]) -> Point {
    corners.into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25)
}

/// Row by row, where a row is the boards that are level with the highest one left.
fn in_reading_order(mut boards: Vec<Board>) -> Vec<Board> {
    let middle = |board: &Board| middle_of(board.corners);
    boards.sort_by(|one, other| middle(one).y.total_cmp(&middle(other).y));
    let mut start = 0;
    while let Some(first) = boards.get(start) {
        let bottom = first.corners.iter().map(|corner| corner.y).fold(f32::MIN, f32::max);
        let level = boards[start..].iter().take_while(|board| middle(board).y <= bottom).count();
        let end = start + level.max(1);
        boards[start..end].sort_by(|one, other| middle(one).x.total_cmp(&middle(other).x));
        start = end;
    }
    boards
}
