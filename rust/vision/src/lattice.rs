//! Grows lattices through the marks that the finder has made, and takes a board from each.

use std::collections::BTreeMap;

use crate::geometry::{Perspective, Point};

pub(crate) const COLUMNS: usize = 9;
pub(crate) const ROWS: usize = 10;
/// How far a mark may be from where it is expected, in cells.
const SLACK: f32 = 0.33;
/// Of the 90 points, how many must be marked.
const FEWEST_MARKED: usize = 62;
/// With more marks than this beyond the board, the lattice is another game's or a table.
const MOST_STRAYS: usize = 30;
/// Bounds the work in a picture that is full of patterns.
const MOST_MARKS: usize = 2500;
const MOST_SEEDS: usize = 120;
const MOST_RINGS: usize = 14;

/// Where the finder sees one of a board's points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    pub(crate) at: Point,
    /// From 0 to 1.
    pub(crate) strength: f32,
}

/// Where a board lies in a picture, never mirrored. Column 0 and row 0 meet in one of its corners.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub(crate) perspective: Perspective,
    /// Row by row. A real stone is seldom exactly on its point.
    pub(crate) centres: Vec<Point>,
    pub(crate) strength: f32,
}

/// A column and a row, counted from a lattice's first mark.
type Cell = (i32, i32);
/// The mark at each cell.
type Lattice = BTreeMap<Cell, usize>;

impl Grid {
    /// The board whose outer points are these, clockwise from column 0 and row 0.
    pub(crate) fn within(corners: [Point; 4]) -> Option<Self> {
        let pairs = Vec::from_iter(Self::CORNERS.into_iter().zip(corners));
        let perspective = Perspective::fit(&pairs, 0.0)?;
        let centres = Self::points().map(|point| perspective.at(point)).collect();
        Some(Self { perspective, centres, strength: 0.0 })
    }

    pub(crate) const CORNERS: [Point; 4] =
        [Point::new(0.0, 0.0), Point::new(8.0, 0.0), Point::new(8.0, 9.0), Point::new(0.0, 9.0)];
    pub(crate) const MIDDLE: Point = Point::new(4.0, 4.5);

    /// Each column and row, in the order of `centres`.
    pub(crate) fn points() -> impl Iterator<Item = Point> {
        (0..ROWS * COLUMNS)
            .map(|index| Point::new((index % COLUMNS) as f32, (index / COLUMNS) as f32))
    }

    /// Moves each centre to the strongest mark near it, if there is one.
    pub(crate) fn snap_to(&mut self, marks: &mut [Mark]) {
        marks.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        for (point, centre) in Self::points().zip(&mut self.centres) {
            if let Some(mark) = mark_near(marks, *centre, self.perspective.steps(point)) {
                *centre = marks[mark].at;
            }
        }
    }

    pub(crate) fn corners(&self) -> [Point; 4] {
        Self::CORNERS.map(|corner| self.perspective.at(corner))
    }

    /// The length of a cell's side, in pixels.
    pub(crate) fn cell(&self) -> f32 {
        let [across, down] = self.perspective.steps(Self::MIDDLE);
        across.cross(down).abs().sqrt()
    }
}

/// Whether `point` is within four corners that run clockwise.
pub(crate) fn encloses(corners: [Point; 4], point: Point) -> bool {
    (0..4).all(|side| (corners[(side + 1) % 4] - corners[side]).cross(point - corners[side]) > 0.0)
}

pub(crate) fn find_grids(mut marks: Vec<Mark>) -> Vec<Grid> {
    marks.sort_by(|one, other| other.strength.total_cmp(&one.strength));
    marks.truncate(MOST_MARKS);
    let (mut grids, mut is_used, mut seeds) = (Vec::new(), vec![false; marks.len()], 0);
    for seed in 0..marks.len() {
        if is_used[seed] || seeds == MOST_SEEDS {
            continue;
        }
        seeds += 1;
        let Some(lattice) = grow(&marks, seed) else { continue };
        let grid = take_board(&marks, &lattice);
        if grid.is_some() || lattice.len() > ROWS * COLUMNS + MOST_STRAYS {
            for &mark in lattice.values() {
                is_used[mark] = true;
            }
        }
        grids.extend(grid);
    }
    grids
}

fn as_point((column, row): Cell) -> Point {
    Point::new(column as f32, row as f32)
}

/// The seed's nearest neighbour, and its nearest in another direction, set the lattice's two steps.
fn begin(marks: &[Mark], seed: usize) -> Option<Lattice> {
    let step = |mark: usize| marks[mark].at - marks[seed].at;
    let nearest = |is_wanted: &dyn Fn(usize) -> bool| {
        let others = (0..marks.len()).filter(|&mark| mark != seed && marks[mark].strength > 0.3);
        let wanted = others.filter(|&mark| is_wanted(mark));
        wanted.min_by(|&one, &other| step(one).length().total_cmp(&step(other).length()))
    };
    let first = nearest(&|_| true)?;
    let sine = |mark| step(first).cross(step(mark)) / (step(first).length() * step(mark).length());
    let second = nearest(&|mark| sine(mark).abs() > 0.85)?;
    let lattice = [((0, 0), seed), ((1, 0), first), ((0, sine(second).signum() as i32), second)];
    (step(second).length() < 2.0 * step(first).length()).then(|| lattice.into())
}

fn grow(marks: &[Mark], seed: usize) -> Option<Lattice> {
    let mut lattice = begin(marks, seed)?;
    for _ in 0..MOST_RINGS {
        let perspective = fit(marks, &lattice, as_point)?;
        let mut ring = BTreeMap::<Cell, (Point, f32)>::new();
        for (&(column, row), &mark) in &lattice {
            // A cell is expected as far off as its neighbours are, as across a wide river.
            let off = marks[mark].at - perspective.at(as_point((column, row)));
            for across in -1..=1 {
                for down in -1..=1 {
                    let (sum, count) = ring.entry((column + across, row + down)).or_default();
                    (*sum, *count) = (*sum + off, *count + 1.0);
                }
            }
        }
        ring.retain(|cell, _| !lattice.contains_key(cell));
        let before = lattice.len();
        for (cell, (sum, count)) in ring {
            let expected = perspective.at(as_point(cell)) + sum * count.recip();
            let found = mark_near(marks, expected, perspective.steps(as_point(cell)));
            if let Some(mark) = found.filter(|mark| !lattice.values().any(|used| used == mark)) {
                lattice.insert(cell, mark);
            }
        }
        if lattice.len() == before || lattice.len() > 2 * ROWS * COLUMNS {
            break;
        }
    }
    Some(lattice)
}

/// The strongest mark within [`SLACK`], in cells with these steps.
fn mark_near(marks: &[Mark], expected: Point, [across, down]: [Point; 2]) -> Option<usize> {
    marks.iter().position(|mark| {
        let off = mark.at - expected;
        Point::new(off.cross(down), across.cross(off)).length() < SLACK * across.cross(down)
    })
}

fn fit(marks: &[Mark], lattice: &Lattice, place: impl Fn(Cell) -> Point) -> Option<Perspective> {
    let pairs = Vec::from_iter(lattice.iter().map(|(&cell, &mark)| (place(cell), marks[mark].at)));
    Perspective::fit(&pairs, 2e4)
}

/// The nine columns and ten rows of a lattice, either way round, that have the strongest marks.
fn take_board(marks: &[Mark], lattice: &Lattice) -> Option<Grid> {
    if lattice.len() < FEWEST_MARKED {
        return None;
    }
    let mut best = (0.0, Lattice::new());
    let turned = Lattice::from_iter(lattice.iter().map(|(&(x, y), &mark)| ((y, -x), mark)));
    for lattice in [lattice, &turned] {
        for left in -(COLUMNS as i32)..=1 {
            for top in -(ROWS as i32)..=1 {
                let moved = lattice.iter().map(|(&(x, y), &mark)| ((x - left, y - top), mark));
                let inside = moved.filter(|((x, y), _)| {
                    (0..COLUMNS as i32).contains(x) && (0..ROWS as i32).contains(y)
                });
                let strength: f32 = inside.clone().map(|(_, mark)| marks[mark].strength).sum();
                if strength > best.0 {
                    best = (strength, inside.collect());
                }
            }
        }
    }
    let (strength, mut board) = best;
    if board.len() < FEWEST_MARKED || lattice.len() > board.len() + MOST_STRAYS {
        return None;
    }
    // Rows are counted down the picture, so that upright characters stay upright.
    if fit(marks, &board, as_point)?.steps(Grid::MIDDLE)[1].y < 0.0 {
        board = board.into_iter().map(|((x, y), mark)| ((8 - x, 9 - y), mark)).collect();
    }
    let perspective = fit(marks, &board, as_point)?;
    let centre = |point: Point| match board.get(&(point.x as i32, point.y as i32)) {
        Some(&mark) => marks[mark].at,
        None => perspective.at(point),
    };
    Some(Grid { perspective, centres: Grid::points().map(centre).collect(), strength })
}
