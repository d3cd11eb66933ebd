//! How one player has done, by colour and by opening.

use std::collections::BTreeMap;

use xiangqi_rules::Side;

use super::filter::Filter;
use super::scan::scan;
use crate::database::Database;
use crate::error::Result;

/// Fewer games than this say nothing about an opening.
const TELLING_GAMES: u32 = 3;
const WEAKEST_LISTED: usize = 3;

/// A player's results with one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Results {
    /// The player's side.
    pub side: Side,
    /// An ECCO code. It is empty in the sum of all games.
    pub opening: String,
    /// The games that they won.
    pub wins: u32,
    /// Those that were drawn.
    pub draws: u32,
    /// Those that they lost.
    pub losses: u32,
}

impl Results {
    /// The number of games.
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points that they took, from 0 to 1, with half for a draw.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }

    fn none(side: Side, opening: String) -> Self {
        Self { side, opening, wins: 0, draws: 0, losses: 0 }
    }

    /// `result` is that of a card.
    fn add(&mut self, result: usize) {
        match (result, self.side) {
            (2, _) => self.draws += 1,
            (1, Side::Red) | (3, Side::Black) => self.wins += 1,
            _ => self.losses += 1,
        }
    }
}

/// A player's finished games, added up.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Performance {
    /// For each colour that they have had.
    pub totals: Vec<Results>,
    /// The openings that cost them the most points against their usual score with that colour.
    pub weakest: Vec<Results>,
    /// Red's openings and then Black's, each the commonest first.
    pub openings: Vec<Results>,
}

impl Database {
    /// The results of [`Filter::player`] in the filter's games. Copies count once. A game is left out
    /// if it has no result, is cut short, or has that name on both sides.
    pub fn performance(&mut self, filter: &Filter) -> Result<Performance> {
        let games = self.ask(|sql, catalogue| {
            let mut games = [BTreeMap::new(), BTreeMap::new()];
            for side in Side::ALL {
                let filter = Filter { side: Some(side), ..filter.clone() };
                scan(sql, catalogue, &filter, |_, card, _, _| {
                    if card.counted_result() != 0 {
                        let game = (card.opening, card.counted_result());
                        games[side.index()].entry(card.group).or_insert(game);
                    }
                })?;
            }
            Ok(games)
        })?;
        let (mut performance, mut shortfalls) = (Performance::default(), Vec::new());
        for side in Side::ALL.into_iter().filter(|&side| filter.side != Some(!side)) {
            let (mut total, mut by_code) = (Results::none(side, String::new()), BTreeMap::new());
            for (group, &(code, result)) in &games[side.index()] {
                if games[(!side).index()].contains_key(group) {
                    continue;
                }
                total.add(result);
                if code != [0; 3] {
                    let none = || Results::none(side, String::from_utf8_lossy(&code).into());
                    by_code.entry(code).or_insert_with(none).add(result);
                }
            }
            let mut openings: Vec<_> = by_code.into_values().collect();
            openings.sort_by_key(|opening| std::cmp::Reverse(opening.games()));
            for opening in openings.iter().filter(|opening| opening.games() >= TELLING_GAMES) {
                let points_lost = (total.score() - opening.score()) * f64::from(opening.games());
                if points_lost > 0.0 {
                    shortfalls.push((points_lost, opening.clone()));
                }
            }
            performance.openings.extend(openings);
            performance.totals.extend((total.games() > 0).then_some(total));
        }
        shortfalls.sort_by(|a, b| b.0.total_cmp(&a.0));
        performance.weakest =
            shortfalls.into_iter().take(WEAKEST_LISTED).map(|(_, opening)| opening).collect();
        Ok(performance)
    }
}
