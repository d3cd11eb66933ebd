//! A sequential probability ratio test, which ends a match as soon as its result is clear.

use std::str::FromStr;

use super::tally::Tally;

/// ln(0.95 / 0.05): either verdict is wrong one time in twenty.
const BOUND: f64 = 2.944;
/// The spread of fewer games is too uncertain to go by.
const FEWEST_GAMES: usize = 20;

/// The two hypotheses, in Elo.
#[derive(Clone, Copy)]
pub(super) struct Sprt([f64; 2]);

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() < 1000.0);
        let pair = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
        pair.filter(|[low, high]| low < high)
            .map(Self)
            .ok_or("write a lower and a higher Elo, like 0,10")
    }
}

impl Sprt {
    /// The logarithm of the ratio, for a normally distributed score.
    fn ratio(self, tally: &Tally) -> f64 {
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (mean, error) = tally.estimate();
        (high - low) * (2.0 * mean - low - high) / (2.0 * error * error)
    }

    pub(super) fn is_decided(self, tally: &Tally) -> bool {
        tally.games() >= FEWEST_GAMES && self.ratio(tally).abs() >= BOUND
    }

    pub(super) fn summary(self, tally: &Tally) -> String {
        let ([low, high], ratio) = (self.0, self.ratio(tally));
        let verdict = if !self.is_decided(tally) {
            "undecided"
        } else if ratio > 0.0 {
            "passed"
        } else {
            "failed"
        };
        format!(
            "SPRT of {high:+} against {low:+} Elo: {verdict} (LLR {ratio:.2}, bounds +/-{BOUND:.2})"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{Sprt, Tally};

    /// How many of 200 simulated matches, with a third of their games drawn, pass.
    fn passes(score: f64) -> usize {
        let (test, mut random) = ("0,60".parse::<Sprt>().unwrap(), fastrand::Rng::with_seed(1));
        let mut game = || match random.f64() {
            luck if luck < score - 1.0 / 6.0 => 2,
            luck => u8::from(luck < score + 1.0 / 6.0),
        };
        let passes = |_: &i32| {
            let mut tally = Tally::default();
            while !test.is_decided(&tally) {
                tally.0.extend([game(), game()]);
            }
            test.ratio(&tally) > 0.0
        };
        (0..200).filter(passes).count()
    }

    #[test]
    fn each_verdict_is_wrong_about_one_time_in_twenty() {
        let (equal, stronger) = (passes(0.5), passes(0.5855));
        assert!((1..=18).contains(&equal) && (182..200).contains(&stronger), "{equal} {stronger}");
    }
}
