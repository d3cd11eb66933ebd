//! What follows a game.

use xiangqi_coach::Deed;
use xiangqi_engine::Level;
use xiangqi_rules::{Position, Side};

use super::handicap::is_traditional_start;
use super::table::{Player, Table};

/// What to suggest once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NextStep {
    /// Look at what went wrong.
    Review,
    /// Play the next level.
    Promotion(Level),
    /// Play again.
    Rematch,
}

impl Table {
    /// What to suggest, if the game is over.
    pub fn next_step(&self) -> Option<NextStep> {
        let winner = self.outcome()?.winner;
        let Some(own) = self.own_side().filter(|_| self.is_begun()) else {
            return Some(NextStep::Rematch);
        };
        Some(match self.beaten_level().and_then(|level| Level::new(level.number() + 1)) {
            Some(level) => NextStep::Promotion(level),
            _ if winner == Some(!own) => NextStep::Review,
            _ => NextStep::Rematch,
        })
    }

    /// The computer's level, if the person has beaten it from the usual start or a handicap.
    pub fn beaten_level(&self) -> Option<Level> {
        let own = self
            .own_side()
            .filter(|&own| self.outcome().is_some_and(|it| it.winner == Some(own)))?;
        let is_computer = self.seats.players[(!own).index()] == Player::Computer;
        (is_computer && self.given_plies == 0 && is_traditional_start(self.game.start()))
            .then_some(self.seats.level)
    }

    /// Whether the game counts for the player's rating: it is against one of the twelve levels or
    /// between them, from the usual start, and without a hint, an undo or the engine's help.
    pub fn is_rated(&self) -> bool {
        let is_computer = |own: Side| self.seats.players[(!own).index()] == Player::Computer;
        self.own_side().is_some_and(is_computer)
            && self.seats.level != Level::FULL
            && self.rematch_swaps_sides()
            && !self.is_assisted
    }

    /// What a rated game that is over adds to the journal.
    pub fn rated_result(&self) -> Option<Deed> {
        self.outcome().and(self.result_if_left())
    }

    /// The same if the player leaves the game now, which loses one that is not over. Both sides must
    /// have moved.
    pub fn result_if_left(&self) -> Option<Deed> {
        if !self.is_rated() || self.game.moves().len() < 2 {
            return None;
        }
        let half_points = match self.outcome().map(|outcome| outcome.winner) {
            Some(None) => 1,
            Some(winner) if winner == self.own_side() => 2,
            _ => 0,
        };
        let (strength, id) = (self.seats.level.strength(), self.tag.to_string());
        Some(Deed::Game { strength, half_points, id })
    }

    /// Whether the players change colours for a rematch. They keep them with a handicap or a position
    /// of their own, which would otherwise pass to the other player.
    pub fn rematch_swaps_sides(&self) -> bool {
        self.given_plies == 0 && *self.game.start() == Position::default()
    }

    /// The same game again. Each player keeps their starting time, whichever side they now play.
    pub fn rematch(&self) -> Self {
        self.again(self.rematch_swaps_sides())
    }

    /// The same game again, with the same colours, against another level.
    pub fn against(&self, level: Level) -> Self {
        let mut table = self.again(false);
        table.seats.level = level;
        table
    }

    /// The name under which a side's player is saved. It is English, for the reader to translate.
    pub fn player_name(&self, side: Side, engine: &str) -> String {
        match self.seats.players[side.index()] {
            Player::Computer if self.seats.level == Level::FULL => {
                "Computer, full strength".to_owned()
            }
            Player::Computer => format!("Computer, level {}", self.seats.level.number()),
            Player::Engine if !engine.is_empty() => engine.to_owned(),
            Player::Engine => "Engine".to_owned(),
            _ if self.own_side() == Some(side) => "Player".to_owned(),
            _ => side.to_string(),
        }
    }

    fn again(&self, swaps: bool) -> Self {
        let (mut game, mut seats) = (self.game.clone(), self.seats);
        while game.moves().len() > self.given_plies {
            game.undo();
        }
        let mut times = self.clock_history.get(self.given_plies).copied().unwrap_or_default();
        if swaps {
            seats.players.reverse();
            times.reverse();
        }
        let mut table = Self::taking_over(game, seats, self.time_control());
        table.set_starting_times(times);
        table
    }
}
