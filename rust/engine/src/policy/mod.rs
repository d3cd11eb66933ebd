//! A small network that guesses which quiet move a search will choose.

// What the trainer needs is `pub`, and only its feature exports it.
#![cfg_attr(not(feature = "training"), allow(unreachable_pub))]

pub(crate) mod features;

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use xiangqi_rules::{MoveList, Position};

use features::{INPUTS, Scene, TRAITS};

/// The number of hidden neurons.
pub const WIDTH: usize = 64;
/// What stands for 1 in a weight, and for one bit in a surprise.
pub const UNIT: i16 = 256;
/// The file holds a row of 16-bit weights for each input, and then for each trait.
pub const ROWS: usize = INPUTS + TRAITS;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// For each move, minus the binary logarithm of the chance that it is the best.
pub type Surprises = ArrayVec<i32, 128>;

/// A move's score is the product of the hidden layer with the sum of its traits' rows.
pub struct Policy(Vec<Row>);

impl Policy {
    pub(crate) fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Policy> =
            LazyLock::new(|| Policy::from_bytes(include_bytes!("../../policy.bin")));
        &EMBEDDED
    }

    /// Panics unless there are [`ROWS`] rows.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        assert_eq!(bytes.len(), 2 * ROWS * WIDTH, "the policy does not fit this build");
        let rows = bytes.as_chunks().0.as_chunks::<WIDTH>().0;
        Self(rows.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect())
    }

    /// Fills two empty lists with the quiet moves and their surprises.
    #[inline(always)]
    pub fn judge(&self, position: &Position, moves: &mut MoveList, surprises: &mut Surprises) {
        let (scene, (inputs, traits)) = (Scene::of(position), self.0.split_at(INPUTS));
        let mut hidden = [0; WIDTH];
        scene.inputs(
            #[inline(always)]
            |input| add(&mut hidden, &inputs[input]),
        );
        for sum in hidden.iter_mut() {
            *sum = (*sum).clamp(0, UNIT);
        }
        let mut described = ArrayVec::<_, 128>::new();
        scene.quiet_moves(
            #[inline(always)]
            |mv, own| {
                moves.push(mv);
                described.push(own);
            },
        );
        for own in &described {
            let mut weights = [0; WIDTH];
            for &index in own {
                add(&mut weights, &traits[usize::from(index)]);
            }
            let mut score = 0_i32;
            for (&weight, &neuron) in weights.iter().zip(&hidden) {
                score = score.wrapping_add(i32::from(weight) * i32::from(neuron));
            }
            surprises.push(score >> UNIT.ilog2());
        }
        normalise(surprises);
    }
}

#[inline(always)]
fn add(sums: &mut [i16; WIDTH], row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(&row.0) {
        *sum = sum.wrapping_add(weight);
    }
}

/// Turns scores into surprises, with powers and logarithms that are straight between whole
/// numbers. Unlike floating point, they are the same on every processor.
#[inline(always)]
fn normalise(scores: &mut [i32]) {
    let unit = i32::from(UNIT);
    let Some(best) = scores.iter().copied().max() else { return };
    let share = |gap: i32| (2 * unit - gap % unit) >> (gap / unit).min(16);
    let total: i32 = scores.iter().map(|score| share(best - score)).sum();
    let octaves = (total / (2 * unit)).ilog2() as i32;
    let least = (octaves - 1) * unit + (total >> (octaves + 1));
    for score in scores.iter_mut() {
        *score = (least + best - *score).min(32 * unit);
    }
}
