//! From what a player chooses to a game.

use std::time::Duration;

use xiangqi_engine::Level;
use xiangqi_rules::{Game, RuleSet, Side};

use super::clock::TimeControl;
use super::handicap::handicap_start;
use super::table::{Player, Seats, Table};

/// The choices for a new game; see [`Store::choices`](crate::Store::choices).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub(crate) opponent: Player,
    pub(crate) level: Level,
    /// The side of the player who chooses, or none to draw lots.
    pub(crate) side: Option<Side>,
    pub(crate) rules: RuleSet,
    pub(crate) handicap: String,
    pub(crate) gives_handicap: bool,
    pub(crate) control: Option<TimeControl>,
    /// The opponent's time, if it differs.
    pub(crate) opponents_time: Option<Duration>,
}

impl Choices {
    /// A game from the start, less any handicap.
    pub fn new_game(&self) -> Table {
        let side = self.side.unwrap_or_else(|| Side::ALL[fastrand::usize(..2)]);
        let giver = if self.gives_handicap { side } else { !side };
        let start = handicap_start(&self.handicap, giver).and_then(|it| it.position().ok());
        self.seat(Game::new(start.unwrap_or_default(), self.rules), side)
    }

    /// A game that goes on from `game`, with its moves and under its rules.
    pub fn go_on_from(&self, game: Game) -> Table {
        let side = self.side.unwrap_or_else(|| Side::ALL[fastrand::usize(..2)]);
        self.seat(game, side)
    }

    fn seat(&self, game: Game, side: Side) -> Table {
        let mut players = [self.opponent; 2];
        players[side.index()] = Player::Person;
        let mut table =
            Table::taking_over(game, Seats { players, level: self.level }, self.control);
        if let Some((control, time)) = self.control.zip(self.opponents_time) {
            let mut times = [time; 2];
            times[side.index()] = Duration::from_secs(control.base.into());
            table.set_starting_times(times);
        }
        table
    }
}
