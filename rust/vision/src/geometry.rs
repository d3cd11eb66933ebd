//! Places in a picture, and the perspective that leads there from a board.

use std::ops::{Add, Mul, Sub};

/// A place or a step. In a picture, a pixel's centre is half a unit from its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

impl Point {
    /// The point `x` to the right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` is less than a half turn clockwise from this step.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Maps a board's columns and rows to a picture's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Perspective([f32; 8]);

impl Perspective {
    /// The one that fits pairs of board and picture points best. `stiffness` resists convergence of
    /// the lines, which a few points near one another would only guess at.
    pub(crate) fn fit(pairs: &[(Point, Point)], stiffness: f64) -> Option<Self> {
        let mut equations = [[0.0; 9]; 8];
        for &(board, seen) in pairs {
            let [u, v, x, y] = [board.x, board.y, seen.x, seen.y].map(f64::from);
            let across = [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x];
            let down = [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y];
            for (row, equation) in equations.iter_mut().enumerate() {
                for (column, sum) in equation.iter_mut().enumerate() {
                    *sum += across[row] * across[column] + down[row] * down[column];
                }
            }
        }
        equations[6][6] += stiffness;
        equations[7][7] += stiffness;
        solve(equations).map(Self)
    }

    pub(crate) fn at(&self, board: Point) -> Point {
        let ([a, b, c, d, e, f, g, h], Point { x, y }) = (self.0, board);
        Point::new(a * x + b * y + c, d * x + e * y + f) * (g * x + h * y + 1.0).recip()
    }

    /// The steps to the next column and the next row, around a point of the board.
    pub(crate) fn steps(&self, board: Point) -> [Point; 2] {
        [Point::new(0.5, 0.0), Point::new(0.0, 0.5)]
            .map(|half| self.at(board + half) - self.at(board - half))
    }
}

/// Normal equations are symmetric and positive, so elimination needs no pivoting.
fn solve(mut equations: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for index in 0..8 {
        let pivot = equations[index];
        if !pivot[index].is_finite() || pivot[index] < 1e-6 {
            return None;
        }
        for (_, other) in equations.iter_mut().enumerate().filter(|(row, _)| *row != index) {
            let share = other[index] / pivot[index];
            for (term, taken) in other.iter_mut().zip(pivot) {
                *term -= share * taken;
            }
        }
    }
    Some(std::array::from_fn(|index| (equations[index][8] / equations[index][index]) as f32))
}
