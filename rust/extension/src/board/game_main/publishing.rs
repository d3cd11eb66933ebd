//! Telling the scene and the listeners what has happened.

use godot::prelude::*;
use xiangqi_play::Event;
use xiangqi_rules::{Side, Square};

use super::GameMain;
use crate::board::stone::kind_name;
use crate::convert::{optional, side_name, string};
use crate::wording;

/// Listeners that go on answering one another's events are heard further in the next frame.
const EVENTS_AT_ONCE: usize = 100;

/// What a signal will tell, noted before a listener can change the position that it is about.
pub(super) enum News {
    Board(Event),
    /// With the victim's side and the name of its kind.
    Captured(Square, Side, &'static str),
    Selected(Option<Square>),
    /// Text for `play_move` that is no move, and why.
    Unplayable(GString, String),
}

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
                let Some(news) = self.unheard.pop_front() else { break };
                self.announce(news);
            }
            if let Some(animate) = self.unshown.take() {
                self.signals().stones_changed().emit(animate);
                self.signals().changed().emit();
            }
        }
        self.is_publishing = false;
        self.unshown = None;
        self.follow_frames(self.board.needs_ticks() || self.has_news());
    }

    pub(super) fn has_news(&self) -> bool {
        self.board.has_events() || !self.unheard.is_empty()
    }

    fn collect_news(&mut self) {
        let selection = self.board.hand().selected();
        if std::mem::replace(&mut self.selection, selection) != selection {
            self.unheard.push_back(News::Selected(selection));
        }
        while let Some(event) = self.board.next_event() {
            self.unheard.push_back(News::Board(event.clone()));
            if let Event::Moved(mv) = event
                && let Some(before) = self.board.table().game().positions().iter().nth_back(1)
                && let Some(victim) = before.piece_at(mv.to)
            {
                let kind = kind_name(victim, before.is_covered(mv.to));
                self.unheard.push_back(News::Captured(mv.to, victim.side, kind));
            }
        }
    }

    /// Emitting lends out the borrow of `self`, so that listeners can use the board.
    fn announce(&mut self, news: News) {
        let mut signals = self.signals();
        match news {
            News::Selected(square) => signals.selection_changed().emit(&optional(square)),
            News::Captured(square, side, kind) => {
                signals.piece_captured().emit(&string(square), side_name(side), kind);
            }
            News::Unplayable(text, reason) => signals.move_rejected().emit(&text, &reason),
            News::Board(Event::Moved(mv)) => signals.move_played().emit(&string(mv)),
            News::Board(Event::Refused(mv, why)) => {
                signals.move_rejected().emit(&string(mv), &wording::refusal(why));
            }
            News::Board(Event::Ended(outcome)) => {
                signals.game_ended().emit(outcome.result_name(), outcome.ending.name());
            }
            News::Board(Event::Changed) => signals.game_changed().emit(),
            News::Board(Event::MoveWanted(side)) => signals.move_requested().emit(side_name(side)),
            News::Board(Event::ConsentWanted(side, proposal)) => {
                signals.consent_requested().emit(side_name(side), <&str>::from(proposal));
            }
            News::Board(Event::Answered(proposal, accepted)) => {
                signals.proposal_answered().emit(<&str>::from(proposal), accepted);
            }
            News::Board(Event::Hint(mv)) => signals.hint_found().emit(&string(mv)),
            News::Board(Event::EngineFailed(error)) => {
                signals.engine_failed().emit(&wording::engine_error(&error));
            }
        }
    }
}
