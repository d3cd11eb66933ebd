//! Starting a game. Each way files the game before it, and notes which side is at the bottom.

use xiangqi_coach::strength_for;
use xiangqi_engine::Level;
use xiangqi_play::Table;
use xiangqi_rules::{Game, Side};

use super::Store;
use crate::playing::rating::beaten_level;
use crate::playing::terms::Terms;
use crate::settings::{LevelChoice, Opponent};

/// What to suggest once a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// Look at what went wrong.
    Review,
    /// Play the next level.
    Promotion(Level),
    /// Play again.
    Rematch,
}

impl Store {
    /// The game that the settings describe.
    pub fn start_game(&mut self) -> Table {
        self.leave_game_for(self.terms().new_game(), false)
    }

    /// Such a game that goes on from `game`, unless that is over.
    pub fn go_on_from(&mut self, game: Game) -> Option<Table> {
        let table = self.terms().go_on_from(game);
        table.outcome().is_none().then(|| self.leave_game_for(table, false))
    }

    /// The same game again. A computer that follows the player's rating is brought up to date.
    pub fn start_rematch(&mut self, last: &Table) -> Table {
        let mut table = last.rematch();
        if self.settings().opponent == Opponent::Matched {
            table = table.at_level(self.terms().level);
        }
        self.leave_game_for(table, self.settings().flipped != last.rematch_swaps_sides())
    }

    /// The game against the next level, if `last` has earned that. The level is remembered.
    pub fn start_next_level(&mut self, last: &Table) -> Option<Table> {
        let NextStep::Promotion(level) = self.next_step(last)? else { return None };
        self.change_settings(|settings| settings.level = LevelChoice(level));
        Some(self.leave_game_for(last.replay().at_level(level), false))
    }

    /// The game that the settings describe for another device. The game in progress here stays.
    pub fn game_to_host(&self) -> Table {
        Terms::with_another_device(self.settings()).new_game()
    }

    /// What to suggest, if the game is over.
    pub fn next_step(&self, table: &Table) -> Option<NextStep> {
        let winner = table.outcome()?.winner;
        let Some(own) = table.own_side().filter(|_| table.is_begun()) else {
            return Some(NextStep::Rematch);
        };
        let next_level = beaten_level(table).and_then(|level| Level::new(level.number() + 1));
        Some(match next_level {
            Some(level) if self.settings().opponent != Opponent::Matched => {
                NextStep::Promotion(level)
            }
            _ if winner == Some(!own) && !table.is_jieqi() => NextStep::Review,
            _ => NextStep::Rematch,
        })
    }

    fn terms(&self) -> Terms {
        let rating = self.progress().journal().play().rating();
        let matched = rating.and_then(|rating| Level::between(strength_for(rating)));
        Terms::at_this_board(self.settings(), matched)
    }

    /// The player's side is at the bottom. Between friends that is Black's if `friends_flip`.
    pub(super) fn leave_game_for(&mut self, table: Table, friends_flip: bool) -> Table {
        self.give_up_game();
        let flipped = table.own_side().map_or(friends_flip, |side| side == Side::Black);
        self.change_settings(|settings| settings.flipped = flipped);
        table
    }
}
