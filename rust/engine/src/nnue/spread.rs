//! How far a search may land from the evaluation, which the network also learns.

use std::ops::RangeInclusive;

/// What stands for one step of a [`Spread`] in a weight.
pub const SPREAD_UNIT: i32 = 64;

/// Each is a number of steps from the usual distance, and a step multiplies that by about 1.6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    /// Above the evaluation: large when the side to move may have a blow in store.
    pub hope: i8,
    /// Below it: large when that side may be unable to meet a threat.
    pub fear: i8,
}

impl Spread {
    /// Eight values, so that both fit beside the evaluation in the transposition table.
    pub const STEPS: RangeInclusive<i8> = -3..=4;

    #[inline(always)]
    pub(super) fn from_sums(sums: [i32; 2]) -> Self {
        let (least, most) = Self::STEPS.into_inner();
        let steps = |sum: i32| (sum + SPREAD_UNIT / 2).div_euclid(SPREAD_UNIT);
        let [hope, fear] = sums.map(|sum| steps(sum).clamp(least.into(), most.into()) as i8);
        Self { hope, fear }
    }
}
