//! A picture at several sizes, from which parts are cut without jagged edges.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use crate::geometry::Point;

/// The longer side of the largest copy that is kept. A page of six diagrams is still sharp at it.
const LARGEST: u32 = 2048;
/// The longer sides at which boards are looked for. Each cell size suits the finder at one of them.
const SEARCHED: [u32; 5] = [1024, 680, 450, 300, 200];

pub(crate) struct Pyramid {
    /// What places are measured in.
    pub(crate) whole: RgbImage,
    /// The largest first.
    pub(crate) levels: Vec<RgbImage>,
}

impl Pyramid {
    pub(crate) fn of(picture: RgbImage) -> Self {
        let longer = picture.width().max(picture.height());
        let whole = if longer > LARGEST { resized(&picture, LARGEST) } else { picture };
        let mut levels: Vec<RgbImage> = Vec::new();
        // A small diagram is enlarged, since its cells may be too small for the finder.
        for side in SEARCHED.into_iter().filter(|&side| side < 2 * longer) {
            let source = levels.iter().rfind(|level| level.width() <= whole.width());
            levels.push(resized(source.unwrap_or(&whole), side));
        }
        Self { whole, levels }
    }

    /// How many of a level's pixels one of the whole picture is, across and down.
    pub(crate) fn scale(&self, level: &RgbImage) -> Point {
        let (width, height) = self.whole.dimensions();
        Point::new(level.width() as f32 / width as f32, level.height() as f32 / height as f32)
    }

    /// A new picture, each of whose pixels is taken from the place that `source` gives for it.
    /// `step` is about how far apart those places are.
    pub(crate) fn cut(
        &self,
        size: [u32; 2],
        step: f32,
        source: impl Fn(Point) -> Point,
    ) -> RgbImage {
        let is_sharp = |level: &&RgbImage| (0.9 / step..1.0).contains(&self.scale(level).x);
        let level = self.levels.iter().rfind(is_sharp).unwrap_or(&self.whole);
        let scale = self.scale(level);
        let last = Point::new(level.width() as f32 - 1.0, level.height() as f32 - 1.0);
        RgbImage::from_fn(size[0], size[1], |x, y| {
            let place = source(Point::new(x as f32 + 0.5, y as f32 + 0.5));
            let x = (place.x * scale.x - 0.5).max(0.0).min(last.x);
            let y = (place.y * scale.y - 0.5).max(0.0).min(last.y);
            imageops::interpolate_bilinear(level, x, y).unwrap_or(Rgb([0; 3]))
        })
    }
}

fn resized(picture: &RgbImage, longer_side: u32) -> RgbImage {
    let scale = longer_side as f32 / picture.width().max(picture.height()) as f32;
    let [width, height] = [picture.width(), picture.height()]
        .map(|side| ((side as f32 * scale).round() as u32).max(1));
    // The smoother filter would take a float for every colour of every row of a large photo.
    if scale < 0.55 {
        imageops::thumbnail(picture, width, height)
    } else {
        imageops::resize(picture, width, height, FilterType::Triangle)
    }
}
