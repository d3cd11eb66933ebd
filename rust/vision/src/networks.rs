//! Runs the two networks. `training/` makes them, and must cut its pictures as is done here.

use std::sync::{Arc, LazyLock};

use image::RgbImage;
use rten::{Model, ModelOptions, RunOptions, ThreadPool, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use crate::error::ScanError;
use crate::geometry::Point;
use crate::lattice::Mark;

/// The side of what the reader sees of one point, in pixels and in cells.
pub(crate) const PATCH: u32 = 40;
pub(crate) const PATCH_CELLS: f32 = 1.1;
/// The finder speaks of every fourth pixel.
const STRIDE: f32 = 4.0;
const WEAKEST_MARK: f32 = 0.12;

/// How likely each piece is on a point, by its index, and last that the point is empty.
pub(crate) type Chances = [f32; 15];
pub(crate) const EMPTY: usize = 14;

type Network = LazyLock<Result<Model, String>>;

static FINDER: Network = LazyLock::new(|| load(include_bytes!("../models/finder.onnx")));
static READER: Network = LazyLock::new(|| load(include_bytes!("../models/reader.onnx")));

fn load(bytes: &'static [u8]) -> Result<Model, String> {
    // Naming the operators lets the linker leave out all the others.
    let options = ModelOptions::with_ops(op_registry!(Cast, Conv, Relu));
    options.load_static_slice(bytes).map_err(|error| error.to_string())
}

/// The `pictures` are all of one size.
fn run(network: &Network, pictures: &[RgbImage]) -> Result<NdTensor<f32, 4>, ScanError> {
    let failure = |cause: &dyn ToString| ScanError::Network(cause.to_string());
    let model = network.as_ref().map_err(|cause| failure(cause))?;
    let (width, height) = pictures.first().map_or((0, 0), RgbImage::dimensions);
    let mut planes = Vec::with_capacity(3 * pictures.len() * (width * height) as usize);
    for picture in pictures {
        for colour in 0..3 {
            planes.extend(picture.pixels().map(|pixel| f32::from(pixel[colour]) / 127.5 - 1.0));
        }
    }
    let input = NdTensor::from_data([pictures.len(), 3, height as usize, width as usize], planes);
    // The library's own pool would keep a thread for each core until the program ends.
    let pool = Arc::new(ThreadPool::with_num_threads(1));
    let options = RunOptions::default().with_thread_pool(Some(pool));
    let output = model.run_one(input.into(), Some(options)).map_err(|cause| failure(&cause))?;
    output.try_into().map_err(|cause| failure(&cause))
}

/// The points of any boards whose cells are about 14 to 36 pixels wide.
pub(crate) fn find_marks(picture: &RgbImage) -> Result<Vec<Mark>, ScanError> {
    let odds = run(&FINDER, std::slice::from_ref(picture))?;
    let [_, _, rows, columns] = odds.shape();
    let heat = Vec::from_iter(odds.iter().map(|odds| 1.0 / (1.0 + (-odds).exp())));
    let mut marks = Vec::new();
    for (index, &strength) in heat.iter().enumerate().filter(|(_, heat)| **heat > WEAKEST_MARK) {
        let (x, y) = (index % columns, index / columns);
        let (mut sum, mut weight, mut is_peak) = (Point::default(), 0.0, true);
        for row in y.saturating_sub(1)..rows.min(y + 2) {
            for column in x.saturating_sub(1)..columns.min(x + 2) {
                let other = row * columns + column;
                is_peak &= (heat[other], other) <= (strength, index);
                sum = sum + Point::new(column as f32, row as f32) * heat[other];
                weight += heat[other];
            }
        }
        if is_peak {
            marks.push(Mark { at: sum * (STRIDE / weight) + Point::new(0.5, 0.5), strength });
        }
    }
    Ok(marks)
}

/// What is in each patch, as the logarithms of chances that need not add up.
pub(crate) fn read_patches(patches: &[RgbImage]) -> Result<Vec<Chances>, ScanError> {
    let odds = run(&READER, patches)?;
    let of_patch = |patch| std::array::from_fn(|class| odds[[patch, class, 0, 0]]);
    Ok((0..patches.len()).map(of_patch).collect())
}
