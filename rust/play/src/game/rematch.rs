//! Playing the same game again.

use xiangqi_engine::Level;

use super::table::Table;

impl Table {
    /// Whether the players change colours for a rematch. They keep them with a handicap or a position
    /// of their own, which would otherwise pass to the other player.
    pub fn rematch_swaps_sides(&self) -> bool {
        self.given_plies == 0 && *self.game.start() == self.game.rules().variant().start()
    }

    /// The same game again. Each player keeps their starting time, whichever side they now play.
    pub fn rematch(&self) -> Self {
        self.again(self.rematch_swaps_sides())
    }

    /// The same game again, with the same colours.
    pub fn replay(&self) -> Self {
        self.again(false)
    }

    /// Has the computer play at another level.
    pub fn at_level(mut self, level: Level) -> Self {
        self.seats.level = level;
        self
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
