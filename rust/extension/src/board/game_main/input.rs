//! Godot's input events, in the board's own terms.

use std::time::Instant;

use godot::classes::control::FocusMode;
use godot::classes::{Engine, InputEvent, InputEventMouseButton, InputEventMouseMotion};
use godot::global::MouseButton;
use godot::prelude::*;
use xiangqi_play::Input;

use super::GameMain;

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

impl GameMain {
    pub(super) fn take_input(&mut self, event: &Gd<InputEvent>) {
        let key = || key_input(event).filter(|_| self.keyboard != "off");
        if pointer_input(event).or_else(key).is_some_and(|input| self.handle(input)) {
            self.base_mut().accept_event();
        }
    }

    /// With nothing focused, the keyboard belongs to the board.
    pub(super) fn take_stray_key(&mut self, event: &Gd<InputEvent>) {
        let Some(mut viewport) = self.base().get_viewport() else { return };
        let is_free = self.keyboard == "auto"
            && viewport.gui_get_focus_owner().is_none()
            && self.base().is_visible_in_tree()
            && self.base().get_focus_mode_with_override() == FocusMode::ALL;
        if is_free && key_input(event).is_some_and(|input| self.handle(input)) {
            viewport.set_input_as_handled();
            if self.base().is_inside_tree() {
                self.base_mut().grab_focus();
            }
        }
    }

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
