//! Telling the scene and the listeners what has happened.

use godot::prelude::*;
use xiangqi_play::Event;

use super::GameMain;
use crate::convert::{side_name, string};
use crate::wording;

/// Listeners that go on answering one another's events are heard further in the next frame.
const EVENTS_AT_ONCE: usize = 100;

impl GameMain {
    /// A listener may call back in. What it causes waits until every listener has heard the present
    /// signal, so all hear the same order.
    pub(super) fn publish(&mut self, animate: bool) {
        if self.base().is_node_ready() {
            self.update_stones();
            self.unshown = Some(animate && self.unshown.unwrap_or(true));
        }
        if std::mem::replace(&mut self.is_publishing, true) {
            return;
        }
        // A listener that changes the look earns the others one more round, not an endless series.
        for _ in 0..2 {
            for _ in 0..EVENTS_AT_ONCE {
                let Some(event) = self.board.next_event() else { break };
                self.emit_event(event);
            }
            if let Some(animate) = self.unshown.take() {
                self.emit("stones_changed", &[animate.to_variant()]);
                self.emit("changed", &[]);
            }
        }
        self.is_publishing = false;
        self.unshown = None;
        self.follow_frames(self.board.needs_ticks() || self.board.has_events());
    }

    fn emit_event(&mut self, event: Event) {
        let (signal, arguments) = match event {
            Event::Moved(mv) => ("move_played", vec![string(mv)]),
            Event::Refused(mv, why) => {
                ("move_rejected", vec![string(mv), string(wording::refusal(why))])
            }
            Event::Ended(it) => {
                ("game_ended", vec![it.result_name().into(), it.ending.name().into()])
            }
            Event::Changed => ("game_changed", vec![]),
            Event::MoveWanted(side) => ("move_requested", vec![side_name(side).into()]),
            Event::Hint(mv) => ("hint_found", vec![string(mv)]),
            Event::EngineFailed(error) => {
                ("engine_failed", vec![string(wording::engine_error(&error))])
            }
            _ => return,
        };
        self.emit(signal, &arguments.iter().map(ToGodot::to_variant).collect::<Vec<_>>());
    }

    /// `base_mut` lends out the borrow of `self`, so that listeners can use the board.
    pub(super) fn emit(&mut self, signal: &str, arguments: &[Variant]) {
        self.base_mut().emit_signal(signal, arguments);
    }
}
