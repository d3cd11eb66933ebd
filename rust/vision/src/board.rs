//! Reads the position on a grid.

use xiangqi_rules::{Kind, Piece, Setup, Side, Square};

use crate::error::ScanError;
use crate::geometry::Point;
use crate::lattice::{COLUMNS, Grid, ROWS};
use crate::networks::{self, Chances, PATCH, PATCH_CELLS};
use crate::pyramid::Pyramid;
use crate::settling::{class_on, settle};

/// A point is doubtful if what was put there has less of a chance than this.
const SURE: f32 = 0.9;
/// With more doubtful points than this, what was found is not taken for a board.
const MOST_DOUBTS: usize = 30;
/// A reading is ruled out by another if its logarithm of chance is this many times as low.
const CLEARLY_WORSE: f32 = 1.5;
const OFFERED_PIECES: usize = 4;
/// Each point is read at these sizes, which evens out the reader's slips.
const ZOOMS: [f32; 2] = [0.96, 1.04];

/// A position that was read from a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// No piece is on an impossible point or one too many, but a general may be missing. Red is to
    /// move, unless only Black can be.
    pub setup: Setup,
    /// The points that may be wrong.
    pub doubtful: Vec<Square>,
    /// The outer points in the picture, clockwise from the one that is top left when straightened.
    pub corners: [Point; 4],
    /// Whether Black is at the bottom when it is straightened.
    pub is_flipped: bool,
    log_chance: f32,
    /// By each point's index.
    chances: Vec<Chances>,
}

impl Board {
    /// What to offer for a point in place of `present`: the next of its likeliest readings, which
    /// come round again after the last. An empty point is always among them.
    pub fn next_reading(&self, square: Square, present: Option<Piece>) -> Option<Piece> {
        let chance = |piece: &Piece| self.chances[square.index()][piece.index()];
        let mut pieces = Vec::from_iter(
            Side::ALL.iter().flat_map(|&side| Kind::ALL.map(|kind| Piece::new(side, kind))),
        );
        pieces.retain(|piece| piece.possible_points().contains(square));
        pieces.sort_by(|one, other| chance(other).total_cmp(&chance(one)));
        let mut readings = Vec::from_iter(pieces.into_iter().take(OFFERED_PIECES).map(Some));
        readings.push(None);
        let next = readings.iter().position(|&reading| reading == present).map_or(0, |at| at + 1);
        readings[next % readings.len()]
    }

    pub(crate) fn read(pyramid: &Pyramid, grid: &Grid) -> Result<Self, ScanError> {
        let mut chances = read_points(pyramid, grid)?;
        // Points are indexed from Red's left, and the grid begins at its top.
        chances = chances.chunks(COLUMNS).rev().flatten().copied().collect();
        let upright = Self::settled(&chances, grid, false);
        chances.reverse();
        let flipped = Self::settled(&chances, grid, true);
        let (mut best, other) = if flipped.log_chance > upright.log_chance {
            (flipped, upright)
        } else {
            (upright, flipped)
        };
        // With stones that it cannot make out, even which end is Red's is a guess.
        if !best.is_clearly_likelier_than(&other) {
            let differs = |square| best.setup.piece_at(square) != other.setup.piece_at(square);
            let is_doubtful = |square: &Square| differs(*square) || best.doubtful.contains(square);
            best.doubtful = Square::all().filter(is_doubtful).collect();
        }
        // A board that lies on its side has no top, so Red is put at the bottom.
        let down = grid.perspective.steps(Grid::MIDDLE)[1];
        if best.is_flipped && down.x.abs() > down.y.abs() {
            best.corners.rotate_left(2);
            best.is_flipped = false;
        }
        Ok(best)
    }

    fn settled(chances: &[Chances], grid: &Grid, is_flipped: bool) -> Self {
        let (mut setup, log_chance) = settle(chances);
        let with_black_to_move = Setup { turn: Side::Black, ..setup };
        if setup.position().is_err() && with_black_to_move.position().is_ok() {
            setup = with_black_to_move;
        }
        let is_doubtful =
            |&square: &Square| chances[square.index()][class_on(&setup, square)] < SURE;
        let doubtful = Square::all().filter(is_doubtful).collect();
        Self {
            setup,
            doubtful,
            corners: grid.corners(),
            is_flipped,
            log_chance,
            chances: chances.to_vec(),
        }
    }

    pub(crate) fn is_clearly_likelier_than(&self, other: &Self) -> bool {
        other.log_chance <= CLEARLY_WORSE * self.log_chance
    }

    /// Other lattices, such as a table's or a go board's, have no generals or are full of doubts.
    pub(crate) fn is_believable(&self) -> bool {
        let generals = self.setup.pieces().filter(|(_, piece)| piece.kind == Kind::General);
        let sure = self.setup.pieces().filter(|(square, _)| !self.doubtful.contains(square));
        generals.count() > 0 && sure.count() > 1 && self.doubtful.len() <= MOST_DOUBTS
    }
}

/// In the grid's order.
fn read_points(pyramid: &Pyramid, grid: &Grid) -> Result<Vec<Chances>, ScanError> {
    let mut odds = vec![Chances::default(); ROWS * COLUMNS];
    for zoom in ZOOMS {
        let step = zoom * PATCH_CELLS / PATCH as f32;
        let cut = |(point, &centre): (Point, &Point)| {
            let [across, down] = grid.perspective.steps(point).map(|cell| cell * step);
            let middle = PATCH as f32 / 2.0;
            pyramid.cut([PATCH; 2], grid.cell() * step, |pixel| {
                centre + across * (pixel.x - middle) + down * (pixel.y - middle)
            })
        };
        let patches = Vec::from_iter(Grid::points().zip(&grid.centres).map(cut));
        for (sums, read) in odds.iter_mut().zip(networks::read_patches(&patches)?) {
            *sums = std::array::from_fn(|class| sums[class] + read[class] / ZOOMS.len() as f32);
        }
    }
    Ok(odds.into_iter().map(to_chances).collect())
}

fn to_chances(odds: Chances) -> Chances {
    let most = odds.into_iter().fold(f32::MIN, f32::max);
    let weights = odds.map(|odds| (odds - most).exp());
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}
