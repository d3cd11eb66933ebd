//! Jieqi's evaluation: a weight for each term, learnt from self-play.

use std::sync::LazyLock;

use xiangqi_rules::Position;

use super::super::value::EVALUATION_LIMIT;
use super::terms::{self, TERMS};
use super::veil::Veil;

/// By term, its centipawns on a full board and on an empty one.
#[derive(Clone)]
pub struct JieqiWeights(pub Box<[[f32; 2]; TERMS]>);

/// How much each of a term's two weights counts.
fn phases(position: &Position) -> [f32; 2] {
    let fullness = (position.occupied().len().clamp(8, 32) - 8) as f32 / 24.0;
    [fullness, 1.0 - fullness]
}

impl JieqiWeights {
    pub(crate) fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<JieqiWeights> = LazyLock::new(|| {
            JieqiWeights::from_bytes(include_bytes!("../../../jieqi.bin"))
                .expect("the embedded weights fit this build")
        });
        &EMBEDDED
    }

    /// Reads little-endian pairs of 16-bit weights, if there is one for each term.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)));
        let weights = Vec::from_iter(weights);
        Some(Self(weights.as_chunks().0.to_vec().try_into().ok()?))
    }

    /// The inverse of [`Self::from_bytes`].
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0
            .as_flattened()
            .iter()
            .flat_map(|weight| (weight.round() as i16).to_le_bytes())
            .collect()
    }

    /// Calls `visit` with each term of `position`, and how much each of its weights counts.
    #[cfg(feature = "training")]
    pub fn terms_of(position: &Position, mut visit: impl FnMut(usize, [f32; 2])) {
        let phases = phases(position);
        terms::for_each(position, &Veil::of(position), |term, amount| {
            visit(term, phases.map(|share| share * amount));
        });
    }

    pub(super) fn evaluate(&self, position: &Position, veil: &Veil) -> i32 {
        let mut sums = [0.0; 2];
        terms::for_each(position, veil, |term, amount| {
            let [full, empty] = self.0[term];
            sums = [sums[0] + full * amount, sums[1] + empty * amount];
        });
        let [full, empty] = phases(position);
        ((sums[0] * full + sums[1] * empty) as i32).clamp(-EVALUATION_LIMIT, EVALUATION_LIMIT)
    }
}
