//! The policy in floating point, with its gradient.

use xiangqi_engine::training::{
    POLICY_INPUTS, POLICY_ROWS, POLICY_UNIT, POLICY_WIDTH, Scene, Traits,
};
use xiangqi_rules::{Move, Position};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Weights(pub(super) [f32; POLICY_WIDTH]);

const ZERO: Weights = Weights([0.0; POLICY_WIDTH]);
/// The sum of all 32 pieces' weights stays within 16 bits.
pub(super) const WEIGHT_LIMIT: f32 = 3.9;

/// The rows of the policy's file.
#[derive(Clone)]
pub(super) struct Model(pub(super) Vec<Weights>);

/// One position's way through the model. It is reused, for its room.
pub(super) struct Pass {
    inputs: Vec<usize>,
    hidden: Weights,
    guesses: Vec<Guess>,
}

struct Guess {
    mv: Move,
    traits: Traits,
    weights: Weights,
    chance: f32,
}

impl Pass {
    pub(super) fn new() -> Self {
        Self { inputs: Vec::new(), hidden: ZERO, guesses: Vec::new() }
    }

    /// In bits.
    pub(super) fn surprise(&self, mv: Move) -> f32 {
        self.guesses
            .iter()
            .find(|guess| guess.mv == mv)
            .map_or(0.0, |guess| -guess.chance.max(1e-9).log2())
    }

    pub(super) fn favourite(&self) -> Option<Move> {
        self.guesses.iter().max_by(|a, b| a.chance.total_cmp(&b.chance)).map(|guess| guess.mv)
    }
}

impl Model {
    pub(super) fn zero() -> Self {
        Self(vec![ZERO; POLICY_ROWS])
    }

    pub(super) fn random(random: &mut fastrand::Rng) -> Self {
        let mut model = Self::zero();
        for row in model.0.iter_mut() {
            row.0.fill_with(|| (random.f32() - 0.4) * 0.1);
        }
        model
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weight = |bytes| f32::from(i16::from_le_bytes(bytes)) / f32::from(POLICY_UNIT);
        let rows = bytes.as_chunks().0.as_chunks::<POLICY_WIDTH>().0.iter();
        (bytes.len() == 2 * POLICY_ROWS * POLICY_WIDTH)
            .then(|| Self(rows.map(|row| Weights(row.map(weight))).collect()))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.iter().flat_map(|row| row.0);
        weights
            .flat_map(|weight| ((weight * f32::from(POLICY_UNIT)).round() as i16).to_le_bytes())
            .collect()
    }

    pub(super) fn forward(&self, position: &Position, pass: &mut Pass) {
        let (scene, mut hidden) = (Scene::of(position), ZERO);
        pass.inputs.clear();
        scene.inputs(|input| pass.inputs.push(input));
        for &input in pass.inputs.iter() {
            add(&mut hidden, &self.0[input], 1.0);
        }
        for sum in hidden.0.iter_mut() {
            *sum = sum.clamp(0.0, 1.0);
        }
        pass.hidden = hidden;
        pass.guesses.clear();
        scene.quiet_moves(|mv, traits| {
            let mut weights = ZERO;
            for input in traits {
                add(&mut weights, &self.0[POLICY_INPUTS + usize::from(input)], 1.0);
            }
            let chance = dot(&weights, &hidden).clamp(-60.0, 60.0).exp2();
            pass.guesses.push(Guess { mv, traits, weights, chance });
        });
        let total: f32 = pass.guesses.iter().map(|guess| guess.chance).sum();
        for guess in pass.guesses.iter_mut() {
            guess.chance /= total;
        }
    }

    /// Adds the gradient of the pass's surprise at `chosen` to this model.
    pub(super) fn add_gradient(&mut self, pass: &Pass, chosen: Move) {
        let mut slopes = ZERO;
        for guess in &pass.guesses {
            let slope = guess.chance - f32::from(guess.mv == chosen);
            add(&mut slopes, &guess.weights, slope);
            for input in guess.traits {
                add(&mut self.0[POLICY_INPUTS + usize::from(input)], &pass.hidden, slope);
            }
        }
        for (slope, &neuron) in slopes.0.iter_mut().zip(&pass.hidden.0) {
            *slope = if neuron > 0.0 && neuron < 1.0 { *slope } else { 0.0 };
        }
        for &input in pass.inputs.iter() {
            add(&mut self.0[input], &slopes, 1.0);
        }
    }
}

#[inline(always)]
fn add(sums: &mut Weights, row: &Weights, factor: f32) {
    for (sum, weight) in sums.0.iter_mut().zip(&row.0) {
        *sum += weight * factor;
    }
}

/// Summed by halves, which unlike a plain sum compiles to SIMD.
#[inline(always)]
fn dot(a: &Weights, b: &Weights) -> f32 {
    let mut terms: [f32; POLICY_WIDTH] = std::array::from_fn(|lane| a.0[lane] * b.0[lane]);
    for halving in 1..=POLICY_WIDTH.ilog2() {
        let half = POLICY_WIDTH >> halving;
        for lane in 0..half {
            terms[lane] += terms[lane + half];
        }
    }
    terms[0]
}

#[cfg(test)]
mod tests {
    use xiangqi_engine::training::{POLICY_INPUTS, POLICY_UNIT, Policy, Surprises};
    use xiangqi_rules::{MoveList, Position};

    use super::{Model, Pass};

    fn example() -> (Model, Position, Pass) {
        let (mut model, mut pass) = (Model::random(&mut fastrand::Rng::with_seed(1)), Pass::new());
        for weight in model.0[POLICY_INPUTS..].iter_mut().flat_map(|row| &mut row.0) {
            *weight *= 8.0;
        }
        let model = Model::from_bytes(&model.to_bytes()).unwrap();
        let position =
            "3akab2/9/2n1b4/p1C1p3p/3r2p2/2P2R3/P3c1P1P/4B1N2/4A4/2BAK4 b".parse().unwrap();
        model.forward(&position, &mut pass);
        (model, position, pass)
    }

    #[test]
    fn the_engine_computes_what_the_trainer_does() {
        let (model, position, pass) = example();
        let (mut moves, mut surprises) = (MoveList::new(), Surprises::new());
        Policy::from_bytes(&model.to_bytes()).judge(&position, &mut moves, &mut surprises);
        let is_quiet = |mv: &&xiangqi_rules::Move| position.piece_at(mv.to).is_none();
        assert_eq!(moves.len(), position.legal_moves().iter().filter(is_quiet).count());
        for (mv, surprise) in moves.into_iter().zip(surprises) {
            let bits = surprise as f32 / f32::from(POLICY_UNIT);
            assert!((bits - pass.surprise(mv)).abs() < 0.15, "{mv}: {bits}");
        }
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_surprise() {
        let (model, position, pass) = example();
        let (chosen, mut gradient) = (pass.guesses[3].mv, Model::zero());
        gradient.add_gradient(&pass, chosen);
        for row in [pass.inputs[5], POLICY_INPUTS + usize::from(pass.guesses[3].traits[1])] {
            let slopes = gradient.0[row].0.iter().copied().enumerate();
            let (neuron, slope) = slopes.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
            let surprise = |change: f32| {
                let (mut model, mut pass) = (model.clone(), Pass::new());
                model.0[row].0[neuron] += change;
                model.forward(&position, &mut pass);
                pass.surprise(chosen)
            };
            let measured = (surprise(0.002) - surprise(-0.002)) / 0.004;
            assert!((measured / slope - 1.0).abs() < 0.05, "row {row}: {measured} and {slope}");
        }
    }
}
