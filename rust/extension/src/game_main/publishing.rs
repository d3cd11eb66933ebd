//! Telling the scene and the listeners what has happened.

use godot::prelude::*;
use xiangqi_play::Event;

use super::GameMain;
use crate::convert::{optional, side_name, string};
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
        self.collect_news();
        if std::mem::replace(&mut self.is_publishing, true) {
            return;
        }
        // A listener that changes the look earns the others one more round, not an endless series.
        for _ in 0..2 {
            for _ in 0..EVENTS_AT_ONCE {
                let Some((signal, arguments)) = self.unheard.pop_front() else { break };
                self.emit(signal, &arguments);
            }
            if let Some(animate) = self.unshown.take() {
                self.emit("stones_changed", &[animate.to_variant()]);
                self.emit("changed", &[]);
            }
        }
        self.is_publishing = false;
        self.unshown = None;
        self.follow_frames(self.board.needs_ticks() || self.has_news());
    }

    pub(super) fn has_news(&self) -> bool {
        self.board.has_events() || !self.unheard.is_empty()
    }

    /// Puts a signal in line for the next `publish`.
    pub(super) fn queue(&mut self, signal: &'static str, arguments: &[GString]) {
        self.unheard.push_back((signal, arguments.iter().map(ToGodot::to_variant).collect()));
    }

    /// Words the events now, before a listener can change the position that they are about.
    fn collect_news(&mut self) {
        let selection = self.board.hand().selected();
        if std::mem::replace(&mut self.selection, selection) != selection {
            self.queue("selection_changed", &[optional(selection)]);
        }
        while let Some(event) = self.board.next_event() {
            self.queue_event(event);
        }
    }

    fn queue_event(&mut self, event: Event) {
        match event {
            Event::Moved(mv) => {
                self.queue("move_played", &[string(mv)]);
                let before = self.board.table().game().positions().iter().nth_back(1);
                if let Some(victim) = before.and_then(|before| before.piece_at(mv.to)) {
                    let (side, kind) = (side_name(victim.side), victim.kind.name());
                    self.queue("piece_captured", &[string(mv.to), side.into(), kind.into()]);
                }
            }
            Event::Refused(mv, why) => {
                self.queue("move_rejected", &[string(mv), string(wording::refusal(why))]);
            }
            Event::Ended(it) => {
                self.queue("game_ended", &[it.result_name().into(), it.ending.name().into()]);
            }
            Event::Changed => self.queue("game_changed", &[]),
            Event::MoveWanted(side) => self.queue("move_requested", &[side_name(side).into()]),
            Event::ConsentWanted(side, proposal) => {
                self.queue(
                    "consent_requested",
                    &[side_name(side).into(), <&str>::from(proposal).into()],
                );
            }
            Event::Answered(proposal, accepted) => {
                let arguments = vec![<&str>::from(proposal).to_variant(), accepted.to_variant()];
                self.unheard.push_back(("proposal_answered", arguments));
            }
            Event::Hint(mv) => self.queue("hint_found", &[string(mv)]),
            Event::EngineFailed(error) => {
                self.queue("engine_failed", &[string(wording::engine_error(&error))]);
            }
            _ => {}
        }
    }

    /// `base_mut` lends out the borrow of `self`, so that listeners can use the board.
    pub(super) fn emit(&mut self, signal: &str, arguments: &[Variant]) {
        self.base_mut().emit_signal(signal, arguments);
    }
}
