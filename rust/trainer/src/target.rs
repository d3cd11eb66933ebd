//! What the network should say of a position, and how it learns from being wrong.

use xiangqi_engine::training::LOGIT;

/// Inside a tree the last move was mostly a poor one, so searches beat the evaluation by this many
/// centipawns. Games' positions must not learn that.
const SURPLUS: f32 = 35.0;
/// How far, in centipawns, a search usually lands from the evaluation.
const SPREAD: f32 = 65.0;
/// What a finding weighs beside a position from a game.
const FINDING_WEIGHT: f32 = 0.01;

/// The usual hope and fear, in centipawns, and the logarithm of what a step multiplies them by.
const USUAL_SPREAD: [f32; 2] = [130.0, 61.0];
const SPREAD_STEP: f32 = 0.45;
/// Steps past this are all alike to the engine, and would only make the likelihood flat.
const MOST_STEPS: f32 = 6.0;

/// What the model says of a position.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) logit: f32,
    /// Hope and fear, in steps.
    pub(crate) spread: [f32; 2],
}

impl Guess {
    /// How much its error counts: for less in a sharp position, whose target is mostly noise.
    pub(crate) fn weight(self) -> f32 {
        let [hope, fear] = self.spread;
        (-0.2 * (0.3 * hope + 0.7 * fear).clamp(-3.0, 4.0)).exp()
    }
}

/// The slopes of the losses at each part of a [`Guess`].
pub(crate) type Slopes = Guess;

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    /// The mover's expected result, from 0 to 1.
    Result(f32),
    /// Whether a search reached the `bar`, in centipawns.
    Bar { bar: f32, is_reached: bool },
}

impl Target {
    /// The loss when the network says `logit`, and its slope.
    pub(crate) fn loss(self, logit: f32) -> (f32, f32) {
        match self {
            Self::Result(result) => {
                let chance = sigmoid(logit);
                ((chance - result).powi(2), 2.0 * (chance - result) * chance * (1.0 - chance))
            }
            Self::Bar { bar, is_reached } => {
                let scale = if is_reached { 1.0 } else { -1.0 } / SPREAD;
                let (loss, slope) = surprise(gap(logit, bar) * scale);
                // As with results, an error counts for less in a game that is decided.
                let stake = sigmoid(bar / LOGIT as f32);
                let weight = 2.0 * FINDING_WEIGHT * stake * (1.0 - stake) * SPREAD / LOGIT as f32;
                (weight * loss, weight * slope * scale * LOGIT as f32)
            }
        }
    }

    /// The loss of the spread, which takes the logit as given, and its slopes. A bar above the
    /// evaluation teaches the hope, and one below it the fear.
    pub(crate) fn spread_loss(self, guess: Guess) -> (f32, [f32; 2]) {
        let Self::Bar { bar, is_reached } = self else { return (0.0, [0.0; 2]) };
        let gap = gap(guess.logit, bar);
        let (which, mut slopes) = (usize::from(gap > 0.0), [0.0; 2]);
        let steps = guess.spread[which].clamp(-MOST_STEPS, MOST_STEPS);
        let distance = USUAL_SPREAD[which] * (SPREAD_STEP * steps).exp();
        let lead = if is_reached { gap } else { -gap } / distance;
        let (loss, slope) = surprise(lead);
        slopes[which] = -slope * lead * SPREAD_STEP;
        (loss, slopes)
    }
}

/// In centipawns, how far above `bar` a search is expected to land.
fn gap(logit: f32, bar: f32) -> f32 {
    logit * LOGIT as f32 + SURPLUS - bar
}

/// Minus the logarithm of the chance of an outcome that was expected by `lead` spreads, and its slope.
/// The distribution is Student's with two degrees of freedom, as tactics make the tails heavy.
fn surprise(lead: f32) -> (f32, f32) {
    let root = (1.0 + lead * lead).sqrt();
    let chance = (0.5 + 0.5 * lead / root).max(1e-6);
    (-chance.ln(), -0.5 / (root.powi(3) * chance))
}

#[cfg(test)]
mod tests {
    use super::{Guess, Target};

    #[test]
    fn each_slope_is_that_of_its_loss_and_leads_to_the_target() {
        let bar = |is_reached| Target::Bar { bar: 120.0, is_reached };
        for (target, sign) in [(Target::Result(0.9), -1.0), (bar(true), -1.0), (bar(false), 1.0)] {
            for logit in [-0.5, 0.3, 1.0] {
                let measured = (target.loss(logit + 0.01).0 - target.loss(logit - 0.01).0) / 0.02;
                let slope = target.loss(logit).1;
                assert!((measured / slope - 1.0).abs() < 0.02, "{target:?}: {measured}, {slope}");
                assert_eq!(slope.signum(), sign, "{target:?}");
            }
        }
    }

    #[test]
    fn an_upset_widens_the_spread_on_its_side_and_an_expected_outcome_narrows_it() {
        let (hope, fear) = (0, 1);
        for (bar, is_reached, side, sign) in [
            (200.0, true, hope, -1.0),
            (200.0, false, hope, 1.0),
            (-90.0, false, fear, -1.0),
            (-90.0, true, fear, 1.0),
        ] {
            let target = Target::Bar { bar, is_reached };
            let at = |steps| target.spread_loss(Guess { logit: 0.0, spread: [steps; 2] });
            let (measured, slopes) = ((at(1.01).0 - at(0.99).0) / 0.02, at(1.0).1);
            assert!((measured / slopes[side] - 1.0).abs() < 0.02, "{target:?}: {slopes:?}");
            assert_eq!((slopes[side].signum(), slopes[1 - side]), (sign, 0.0), "{target:?}");
        }
    }
}
