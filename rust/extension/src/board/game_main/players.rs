//! Passing the properties for the players and their clocks on to the board.

use std::time::Duration;

use godot::prelude::*;
use xiangqi_engine::Level;
use xiangqi_play::{Player, Seats, TimeControl};
use xiangqi_rules::Side;

use super::GameMain;

impl GameMain {
    pub(super) fn player(&self, side: Side) -> Player {
        self.board.table().seats().players[side.index()]
    }

    pub(super) fn play_at(&mut self, level: Level) {
        self.act(|board, now| board.set_seats(Seats { level, ..board.table().seats() }, now));
    }

    pub(super) fn seat(&mut self, side: Side, name: &GString) {
        let Some(player) = Player::from_name(&name.to_string()) else {
            return godot_error!(
                "A player is \"person\", \"computer\", \"engine\" or \"script\", not \"{name}\"."
            );
        };
        let mut seats = self.board.table().seats();
        seats.players[side.index()] = player;
        self.act(|board, now| board.set_seats(seats, now));
    }

    pub(super) fn time_control(&self) -> Option<TimeControl> {
        let (base, increment) = (self.clock_base as u32, self.clock_increment as u32);
        (base > 0).then_some(TimeControl { base, increment })
    }

    pub(super) fn refill_clocks(&mut self) {
        let control = self.time_control();
        self.act(|board, now| board.set_time_control(control, now));
    }

    pub(super) fn reply_delay(&self) -> Duration {
        Duration::try_from_secs_f64(self.reply_time.min(3600.0)).unwrap_or_default()
    }
}
