//! What Godot calls on the board, and the signals that go back.

use std::time::{Duration, Instant};

use godot::classes::control::FocusMode;
use godot::classes::{Engine, IControl, InputEvent, InputEventMouseButton, InputEventMouseMotion};
use godot::global::MouseButton;
use godot::prelude::*;
use xiangqi_play::{Event, Input};

use super::GameMain;
use crate::convert::{side_name, string};
use crate::wording;

/// The device of the release that Godot makes up when the window loses the pointer.
const INTERNAL_DEVICE: i32 = -2;
const KEYS: [(&str, Input); 6] = [
    ("ui_left", Input::Arrow { right: -1, up: 0 }),
    ("ui_right", Input::Arrow { right: 1, up: 0 }),
    ("ui_up", Input::Arrow { right: 0, up: 1 }),
    ("ui_down", Input::Arrow { right: 0, up: -1 }),
    ("ui_accept", Input::Confirm),
    ("ui_cancel", Input::Escape),
];

#[godot_api]
impl IControl for GameMain {
    fn ready(&mut self) {
        let mut control = self.to_gd();
        control.connect("resized", &self.base().callable("_on_resized"));
        control.connect("visibility_changed", &self.base().callable("_on_resized"));
        self.discard_copied_stones();
        self.restyle();
    }

    fn process(&mut self, _delta: f64) {
        let (now, was_thinking) = (Instant::now(), self.board.is_thinking());
        self.board.set_reply_delay(self.reply_delay());
        self.board.tick(now);
        if self.board.has_events() || self.board.is_thinking() != was_thinking {
            self.publish(true);
        }
        let reading = self.read_clock(now);
        if std::mem::replace(&mut self.clock_reading, reading) != reading {
            self.emit("clock_ticked", &[]);
        }
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        if pointer_input(&event).or_else(|| key_input(&event)).is_some_and(|it| self.handle(it)) {
            self.base_mut().accept_event();
        }
    }

    /// With nothing focused, the keyboard belongs to the board.
    fn unhandled_key_input(&mut self, event: Gd<InputEvent>) {
        let Some(mut viewport) = self.base().get_viewport() else { return };
        let is_free = viewport.gui_get_focus_owner().is_none()
            && self.base().is_visible_in_tree()
            && self.base().get_focus_mode_with_override() == FocusMode::ALL;
        if is_free && key_input(&event).is_some_and(|input| self.handle(input)) {
            viewport.set_input_as_handled();
            if self.base().is_inside_tree() {
                self.base_mut().grab_focus();
            }
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let fault = self.start_position().err().map(|error| format!("start_fen: {error}"));
        let bare = self
            .stone_layer
            .is_none()
            .then(|| "Instantiate board.tscn to see the board.".to_owned());
        crate::convert::strings(fault.into_iter().chain(bare))
    }
}

#[godot_api(secondary)]
impl GameMain {
    /// A touch does not survive the board moving or vanishing under it.
    #[func(rename = _on_resized)]
    fn on_resized(&mut self) {
        let layout = self.layout();
        self.board.input(Input::Cancel, &layout, Instant::now());
        self.publish(false);
    }
}

impl GameMain {
    /// Says whether the input was the board's to use.
    fn handle(&mut self, input: Input) -> bool {
        if Engine::singleton().is_editor_hint() || !self.interactive {
            return false;
        }
        let (before, layout) = (*self.board.hand(), self.layout());
        self.board.input(input, &layout, Instant::now());
        let has_changed = *self.board.hand() != before;
        let is_used = has_changed || !matches!(input, Input::Motion(_) | Input::Escape);
        if is_used {
            self.publish(true);
        }
        is_used
    }

    fn read_clock(&self, now: Instant) -> Option<u128> {
        let table = self.board.table();
        let left = table.time_left(now)?[table.running_clock()?.index()];
        let step = if left < Duration::from_secs(10) { 100 } else { 1000 };
        Some(left.as_millis() / step * step)
    }

    /// A listener may call back in, which publishes in turn; the queue keeps events in order.
    pub(super) fn publish(&mut self, animate: bool) {
        if self.base().is_node_ready() {
            let ticks = self.board.needs_ticks() && !Engine::singleton().is_editor_hint();
            self.base_mut().set_process(ticks);
            self.update_stones();
            self.emit("stones_changed", &[animate.to_variant()]);
        }
        while let Some(event) = self.board.next_event() {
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
                _ => continue,
            };
            self.emit(signal, &arguments.iter().map(ToGodot::to_variant).collect::<Vec<_>>());
        }
        if self.base().is_node_ready() {
            self.announce_change();
        }
    }

    /// A listener that changes the board earns the others one more call, not an endless series.
    fn announce_change(&mut self) {
        if let Some(again) = &mut self.announcing {
            *again = true;
            return;
        }
        self.announcing = Some(false);
        self.emit("changed", &[]);
        if self.announcing == Some(true) {
            self.emit("changed", &[]);
        }
        self.announcing = None;
    }

    /// `base_mut` lends out the borrow of `self`, so that listeners can use the board.
    fn emit(&mut self, signal: &str, arguments: &[Variant]) {
        self.base_mut().emit_signal(signal, arguments);
    }
}

/// Only mouse events count: Godot sends the first finger's touch as one too, and no other finger's.
fn pointer_input(event: &Gd<InputEvent>) -> Option<Input> {
    if let Ok(motion) = event.clone().try_cast::<InputEventMouseMotion>() {
        return Some(Input::Motion(motion.get_position().to_array()));
    }
    let button = event.clone().try_cast::<InputEventMouseButton>().ok()?;
    let at = button.get_position().to_array();
    (button.get_button_index() == MouseButton::LEFT).then(|| {
        if button.is_canceled() || button.get_device() == INTERNAL_DEVICE {
            Input::Cancel
        } else if button.is_pressed() {
            Input::Press(at)
        } else {
            Input::Release(at)
        }
    })
}

fn key_input(event: &Gd<InputEvent>) -> Option<Input> {
    let is_pressed = |&(action, input): &(&str, Input)| {
        let repeats = matches!(input, Input::Arrow { .. });
        event.is_action_pressed_ex(action).allow_echo(repeats).exact_match(true).done()
    };
    KEYS.into_iter().find(is_pressed).map(|(_, input)| input)
}
