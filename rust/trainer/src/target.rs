//! What the network should say of a position, and how it learns from being wrong.

use xiangqi_engine::training::LOGIT;

/// Inside a tree the last move was mostly a poor one, so searches beat the evaluation by this many
/// centipawns. Games' positions must not learn that.
const SURPLUS: f32 = 35.0;
/// How far, in centipawns, a search usually lands from the evaluation.
const SPREAD: f32 = 65.0;
/// What a finding weighs beside a position from a game.
const FINDING_WEIGHT: f32 = 0.01;

pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    /// The mover's expected result, from 0 to 1.
    Result(f32),
    /// Whether a search reached so many centipawns.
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
            // Student's distribution with two degrees of freedom: tactics make the tails heavy.
            Self::Bar { bar, is_reached } => {
                let scale = if is_reached { 1.0 } else { -1.0 } / SPREAD;
                let lead = (logit * LOGIT as f32 + SURPLUS - bar) * scale;
                let root = (1.0 + lead * lead).sqrt();
                let likelihood = (0.5 + 0.5 * lead / root).max(1e-6);
                // As with results, an error counts for less in a game that is decided.
                let stake = sigmoid(bar / LOGIT as f32);
                let weight = FINDING_WEIGHT * stake * (1.0 - stake);
                let slope = -scale * SPREAD * weight / (root.powi(3) * likelihood);
                (-2.0 * weight * SPREAD / LOGIT as f32 * likelihood.ln(), slope)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Target;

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
}
