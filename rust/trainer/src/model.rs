//! The network in floating point, with its gradient.

use xiangqi_engine::training::{
    BUCKETS, HIDDEN, HIDDEN_UNIT, INPUTS, LOGIT, Network, OUTPUT_LIMIT, OUTPUT_UNIT, Row,
    SPREAD_UNIT,
};

use crate::target::{Guess, Slopes};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Weights(pub(crate) [f32; HIDDEN]);

/// Output weights must stay within this. It also keeps real sums of inputs well within 16 bits.
pub(crate) const WEIGHT_LIMIT: f32 = OUTPUT_LIMIT as f32 / OUTPUT_UNIT as f32;
/// The weights of the spreads must fit 8 bits.
pub(crate) const SPREAD_LIMIT: f32 = i8::MAX as f32 / SPREAD_UNIT as f32;

/// A number for each weight of [`Network`], in the same order.
#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) direct: Vec<f32>,
    /// The hidden layer, then the output layers.
    pub(crate) rows: Vec<Weights>,
    pub(crate) spreads: Vec<[f32; 2]>,
}

/// One position's way through the model.
pub(crate) struct Pass<'a> {
    /// Each input in the mover's view and in the opponent's.
    inputs: &'a [[u16; 2]],
    output_row: usize,
    clipped: [Weights; 2],
    pub(crate) guess: Guess,
}

impl Model {
    pub(crate) fn zero() -> Self {
        Self {
            direct: vec![0.0; INPUTS],
            rows: vec![Weights([0.0; HIDDEN]); INPUTS + 2 * BUCKETS],
            spreads: vec![[0.0; 2]; INPUTS],
        }
    }

    /// Adds another gradient to this one, and clears it.
    pub(crate) fn absorb(&mut self, other: &mut Self) {
        let take = |sums: &mut [f32], parts: &mut [f32]| {
            sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += std::mem::take(part));
        };
        take(&mut self.direct, &mut other.direct);
        take(self.spreads.as_flattened_mut(), other.spreads.as_flattened_mut());
        self.rows
            .iter_mut()
            .zip(&mut other.rows)
            .for_each(|(sum, part)| take(&mut sum.0, &mut part.0));
    }

    pub(crate) fn from_network(network: &Network) -> Self {
        let scaled = |unit: i16| {
            move |row: &Row| Weights(row.0.map(|weight| f32::from(weight) / f32::from(unit)))
        };
        let hidden = network.hidden.iter().map(scaled(HIDDEN_UNIT));
        let steps = |weight: i8| f32::from(weight) / SPREAD_UNIT as f32;
        Self {
            spreads: network.spreads.iter().map(|pair| pair.map(steps)).collect(),
            direct: network.direct.iter().map(|&weight| f32::from(weight) / LOGIT as f32).collect(),
            rows: hidden.chain(network.output.iter().map(scaled(OUTPUT_UNIT))).collect(),
        }
    }

    pub(crate) fn to_network(&self) -> Network {
        let rounded = |unit: i16| {
            move |row: &Weights| Row(row.0.map(|weight| (weight * f32::from(unit)).round() as i16))
        };
        let parts = |steps: f32| (steps * SPREAD_UNIT as f32).round() as i8;
        Network {
            spreads: self.spreads.iter().map(|pair| pair.map(parts)).collect(),
            direct: self
                .direct
                .iter()
                .map(|weight| (weight * LOGIT as f32).round() as i16)
                .collect(),
            hidden: self.rows[..INPUTS].iter().map(rounded(HIDDEN_UNIT)).collect(),
            output: self.rows[INPUTS..].iter().map(rounded(OUTPUT_UNIT)).collect(),
        }
    }

    pub(crate) fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self.rows.iter_mut().flat_map(|row| &mut row.0);
        self.direct.iter_mut().chain(rows).chain(self.spreads.as_flattened_mut())
    }

    /// Gives a silent hidden layer small random weights, without which it cannot learn.
    pub(crate) fn awaken(&mut self, random: &mut fastrand::Rng) {
        if self.rows.iter().flat_map(|row| &row.0).all(|&weight| weight == 0.0) {
            let (hidden, output) = self.rows.split_at_mut(INPUTS);
            for row in hidden.iter_mut() {
                row.0.fill_with(|| (random.f32() - 0.45) * 0.06);
            }
            // Opposite signs for the two views, as what is good for one side is bad for the other.
            let own =
                Weights(std::array::from_fn(|neuron| if neuron % 2 == 0 { 0.1 } else { -0.1 }));
            for pair in output.chunks_mut(2) {
                pair.copy_from_slice(&[own, Weights(own.0.map(|weight| -weight))]);
            }
        }
    }

    pub(crate) fn forward<'a>(&self, inputs: &'a [[u16; 2]], bucket: usize) -> Pass<'a> {
        let output_row = INPUTS + 2 * bucket;
        let mut lanes = [0.0; 16];
        let clipped = [0, 1].map(|view| {
            let mut sums = Weights([0.0; HIDDEN]);
            for input in inputs {
                add(&mut sums, &self.rows[usize::from(input[view])]);
            }
            for sum in sums.0.iter_mut() {
                *sum = sum.clamp(0.0, 1.0);
            }
            let weights = self.rows[output_row + view].0.as_chunks::<16>().0;
            for (sums, weights) in sums.0.as_chunks::<16>().0.iter().zip(weights) {
                for lane in 0..16 {
                    lanes[lane] += sums[lane] * sums[lane] * weights[lane];
                }
            }
            sums
        });
        let mut guess = Guess { logit: lanes.iter().sum(), spread: [0.0; 2] };
        for input in inputs.iter().map(|input| usize::from(input[0])) {
            guess.logit += self.direct[input];
            guess.spread = [0, 1].map(|side| guess.spread[side] + self.spreads[input][side]);
        }
        Pass { inputs, output_row, clipped, guess }
    }

    /// Adds to `gradient` that of a loss which has these slopes at the pass's guess.
    pub(crate) fn backward(&self, pass: &Pass, slopes: Slopes, gradient: &mut Self) {
        let Slopes { logit: slope, spread } = slopes;
        for input in pass.inputs.iter().map(|input| usize::from(input[0])) {
            gradient.direct[input] += slope;
            gradient.spreads[input] =
                [0, 1].map(|side| gradient.spreads[input][side] + spread[side]);
        }
        for (view, clipped) in pass.clipped.iter().enumerate() {
            let output = pass.output_row + view;
            let mut slopes = self.rows[output];
            let neurons = clipped.0.iter().zip(&mut slopes.0).zip(&mut gradient.rows[output].0);
            for ((&value, weight), output_gradient) in neurons {
                *output_gradient += slope * value * value;
                *weight *= if value < 1.0 { 2.0 * slope * value } else { 0.0 };
            }
            for input in pass.inputs {
                add(&mut gradient.rows[usize::from(input[view])], &slopes);
            }
        }
    }
}

#[inline(always)]
fn add(sums: &mut Weights, row: &Weights) {
    for (sum, weight) in sums.0.iter_mut().zip(&row.0) {
        *sum += weight;
    }
}

#[cfg(test)]
mod tests {
    use xiangqi_engine::training::{INPUTS, LOGIT, Spread, bucket, inputs};
    use xiangqi_rules::Position;

    use super::Model;
    use crate::samples::views;
    use crate::target::{Slopes, Target};

    fn example() -> (Model, Position, Vec<[u16; 2]>) {
        let (mut model, mut random) = (Model::zero(), fastrand::Rng::with_seed(1));
        for row in model.rows.iter_mut() {
            row.0.fill_with(|| (random.f32() - 0.48) * 0.3);
        }
        model.direct.fill_with(|| random.f32() * 0.2 - 0.1);
        model.spreads.fill_with(|| [0.025, -0.015].map(|mean| mean + random.f32() * 0.1 - 0.05));
        let position =
            "3akab2/9/2n1b4/p1C1p3p/3r2p2/2P2R3/P3c1P1P/4B1N2/4A4/2BAK4 b".parse().unwrap();
        let ([views, _], mut active) = (views(), Vec::new());
        inputs(&position, |input| active.push(views[input]));
        (Model::from_network(&model.to_network()), position, active)
    }

    #[test]
    fn the_engine_computes_what_the_trainer_does() {
        let (model, position, active) = example();
        let (guess, network) =
            (model.forward(&active, bucket(&position)).guess, model.to_network());
        let exact = guess.logit * LOGIT as f32;
        assert!((network.evaluate(&position) as f32 - exact).abs() < 1.5, "{exact}");
        let Spread { hope, fear } = network.spread(&position);
        assert_eq!([hope, fear], guess.spread.map(|steps| steps.round() as i8));
        assert!(hope > 0 && fear < 0);
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_error() {
        let (model, _, active) = example();
        let mut gradient = Model::zero();
        let (pass, target) = (model.forward(&active, 0), Target::Result(1.0));
        let slopes = Slopes { logit: target.loss(pass.guess.logit).1, spread: [0.5, -2.0] };
        model.backward(&pass, slopes, &mut gradient);
        assert_eq!(gradient.spreads[usize::from(active[0][0])], slopes.spread);
        for row in [active[0][0].into(), active[9][1].into(), INPUTS, INPUTS + 1] {
            let slopes = gradient.rows[row].0.iter().copied().enumerate();
            let (neuron, slope) = slopes.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
            let error = |change: f32| {
                let mut model = model.clone();
                model.rows[row].0[neuron] += change;
                target.loss(model.forward(&active, 0).guess.logit).0
            };
            let measured = (error(0.002) - error(-0.002)) / 0.004;
            assert!((measured / slope - 1.0).abs() < 0.05, "row {row}: {measured} and {slope}");
        }
    }
}
