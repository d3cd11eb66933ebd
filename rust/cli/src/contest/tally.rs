//! The score of a match, and the difference in strength that it shows.

use xiangqi_rules::Side;

use super::player::Player;
use super::referee::Played;

/// The first engine's half points in each game.
#[derive(Default)]
pub(super) struct Tally(pub(super) Vec<u8>);

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl Tally {
    pub(super) fn add(&mut self, first_side: Side, played: &Played) {
        self.0.push(played.outcome.winner.map_or(1, |winner| 2 * u8::from(winner == first_side)));
    }

    pub(super) fn games(&self) -> usize {
        self.0.len()
    }

    /// Like `+5 =2 -3`.
    pub(super) fn record(&self) -> String {
        let count = |half_points| self.0.iter().filter(|&&points| points == half_points).count();
        format!("+{} ={} -{}", count(2), count(1), count(0))
    }

    /// The share of the points, and its standard error. The two games of an opening
    /// are not independent, so each pair is one observation. One more pair of unknown result
    /// is imagined for the spread, or a short match of equal pairs would show no doubt.
    pub(super) fn estimate(&self) -> (f64, f64) {
        let pairs: Vec<f64> =
            self.0.as_chunks().0.iter().map(|[a, b]| f64::from(a + b) / 4.0).collect();
        let count = pairs.len() as f64;
        let mean = pairs.iter().sum::<f64>() / count;
        let imagined = [0.0, 0.5, 1.0].iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() / 3.0;
        let squares = pairs.iter().map(|pair| (pair - mean).powi(2)).sum::<f64>() + imagined;
        (mean, squares.sqrt() / count)
    }

    /// The share of the points, and the bounds of its 95% interval.
    fn score(&self) -> [f64; 3] {
        let (mean, error) = self.estimate();
        [mean, mean - 1.96 * error, mean + 1.96 * error]
    }

    pub(super) fn summary(&self, players: &[Player; 2]) -> String {
        let [first, second] = players.each_ref().map(|player| player.engine.name());
        let [score, low, high] = self.score();
        let mut text =
            format!("{first} against {second}: {}, {:.1}%\n", self.record(), 100.0 * score);
        let (difference, low, high) = (elo(score), elo(low), elo(high));
        let error = if (high - low).is_finite() {
            format!(" +/- {:.0}", (high - low) / 2.0)
        } else {
            String::new()
        };
        text += &format!("Elo {difference:+.0}{error} (95%: {low:+.0} to {high:+.0})\n");
        for Player { engine, conduct, .. } in players {
            text += &format!(
                "{}: {} illegal moves, {} time losses, {} crashes, {} avoidable forfeits, longest move {} ms\n",
                engine.name(),
                conduct.illegal_moves,
                conduct.time_losses,
                conduct.crashes,
                conduct.avoidable_forfeits,
                conduct.longest_move.as_millis(),
            );
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{Tally, elo};

    #[test]
    fn three_points_in_four_are_191_elo() {
        let [score, low, high] = Tally([2, 2, 2, 0].repeat(50)).score();
        assert_eq!(elo(score).round(), 191.0);
        // A hundred pairs, each 0.25 from the mean, have a standard error of 0.025.
        assert!((high - low - 2.0 * 1.96 * 0.025).abs() < 0.003, "{low} to {high}");
    }

    #[test]
    fn a_clean_sweep_leaves_doubt() {
        let [score, low, _] = Tally(vec![2; 10]).score();
        assert!(score == 1.0 && low < 0.9);
    }
}
