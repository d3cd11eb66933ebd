//! Where the points lie in a rectangle, and which one a finger hits.

use xiangqi_rules::Square;

/// A place in the board's own coordinates, with y pointing down.
pub type Point = [f32; 2];

/// The board fitted into a rectangle and centred there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    centre: Point,
    pitch: f32,
    flipped: bool,
}

impl Layout {
    /// The size of the wood in pitches: the grid, with room for stones and file numbers.
    pub const EXTENT: Point = [9.3, 10.7];

    /// The largest board that fits `size`. `flipped` puts Black at the bottom.
    pub fn new([width, height]: Point, flipped: bool) -> Self {
        let pitch = (width / Self::EXTENT[0]).min(height / Self::EXTENT[1]).max(0.0);
        Self { centre: [width / 2.0, height / 2.0], pitch, flipped }
    }

    /// The distance between neighbouring points.
    pub fn pitch(&self) -> f32 {
        self.pitch
    }

    /// Whether Black is at the bottom.
    pub fn is_flipped(&self) -> bool {
        self.flipped
    }

    /// The centre of `square`.
    pub fn point(&self, square: Square) -> Point {
        let step = self.signed_pitch();
        [
            self.centre[0] + (f32::from(square.file()) - 4.0) * step,
            self.centre[1] - (f32::from(square.rank()) - 4.5) * step,
        ]
    }

    /// The nearest point, if it is within half a pitch on each axis.
    pub fn square_at(&self, [x, y]: Point) -> Option<Square> {
        let nearest = |place: f32, last: f32| {
            (-0.5..=last + 0.5).contains(&place).then(|| place.round().clamp(0.0, last) as u8)
        };
        let step = self.signed_pitch();
        Square::new(
            nearest((x - self.centre[0]) / step + 4.0, 8.0)?,
            nearest((self.centre[1] - y) / step + 4.5, 9.0)?,
        )
    }

    fn signed_pitch(&self) -> f32 {
        if self.flipped { -self.pitch } else { self.pitch }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_is_hit_within_half_a_pitch_and_no_further() {
        for (size, flipped) in [([360.0, 640.0], false), ([2400.0, 300.0], true)] {
            let layout = Layout::new(size, flipped);
            for square in Square::all() {
                let [x, y] = layout.point(square);
                let hits = |dx: f32, dy: f32| {
                    layout.square_at([x + dx * layout.pitch, y + dy * layout.pitch]) == Some(square)
                };
                assert!(hits(0.49, -0.49) && hits(-0.49, 0.49));
                assert!(
                    !hits(0.51, 0.0) && !hits(-0.51, 0.0) && !hits(0.0, 0.51) && !hits(0.0, -0.51)
                );
            }
        }
    }

    #[test]
    fn a_board_without_size_is_never_hit() {
        assert_eq!(Layout::new([0.0, 0.0], false).square_at([0.0, 0.0]), None);
    }
}
