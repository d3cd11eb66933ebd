//! What Godot calls on the board.
//!
//! A script attached to the board replaces the virtual methods that it defines, as Godot's template
//! does `_ready` and `_process`. So whatever the board cannot do without arrives by a signal.

use std::time::{Duration, Instant};

use godot::classes::{Engine, IControl, InputEvent};
use godot::prelude::*;
use xiangqi_play::Input;

use super::GameMain;

#[godot_api]
impl IControl for GameMain {
    fn ready(&mut self) {
        self.on_ready();
    }

    fn unhandled_key_input(&mut self, event: Gd<InputEvent>) {
        self.take_stray_key(&event);
    }

    fn get_minimum_size(&self) -> Vector2 {
        self.least_size()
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
    /// The board's own scene connects `ready` to this. Only the first call does anything.
    #[func(rename = _board_ready)]
    fn on_ready(&mut self) {
        let mut control = self.to_gd();
        let [input, resized] =
            ["_board_input", "_board_resized"].map(|method| control.callable(method));
        if control.is_connected("gui_input", &input) {
            return;
        }
        control.connect("gui_input", &input);
        control.connect("resized", &resized);
        control.connect("visibility_changed", &resized);
        self.discard_copied_stones();
        self.watch_theme(true);
        self.restyle();
    }

    /// A touch does not survive the board moving or vanishing under it.
    #[func(rename = _board_resized)]
    fn on_resized(&mut self) {
        let layout = self.layout();
        self.board.input(Input::Cancel, &layout, Instant::now());
        self.publish(false);
    }

    /// Takes the board's own `gui_input`.
    #[func(rename = _board_input)]
    fn on_input(&mut self, event: Option<Gd<InputEvent>>) {
        if let Some(event) = event {
            self.take_input(&event);
        }
    }

    /// Runs at each frame while a clock, an engine or a script is awaited.
    #[func(rename = _board_frame)]
    fn on_frame(&mut self) {
        if !self.base().is_inside_tree() || !self.base().can_process() {
            return;
        }
        let (now, was_thinking) = (Instant::now(), self.board.is_thinking());
        self.board.set_reply_delay(self.reply_delay());
        self.board.tick(now);
        if self.has_news() || self.board.is_thinking() != was_thinking {
            self.publish(true);
        }
        let reading = self.read_clock(now);
        if std::mem::replace(&mut self.clock_reading, reading) != reading {
            self.signals().clock_ticked().emit();
        }
    }
}

impl GameMain {
    /// An idle board does no work.
    pub(super) fn follow_frames(&mut self, is_wanted: bool) {
        let engine = Engine::singleton();
        if !self.base().is_node_ready() || engine.is_editor_hint() {
            return;
        }
        let Some(mut tree) = engine.get_main_loop() else { return };
        let frame = self.base().callable("_board_frame");
        match (tree.is_connected("process_frame", &frame), is_wanted) {
            (false, true) => _ = tree.connect("process_frame", &frame),
            (true, false) => tree.disconnect("process_frame", &frame),
            _ => {}
        }
    }

    fn read_clock(&self, now: Instant) -> Option<u128> {
        let table = self.board.table();
        let left = table.time_left(now)?[table.running_clock()?.index()];
        let step = if left < Duration::from_secs(10) { 100 } else { 1000 };
        Some(left.as_millis() / step * step)
    }
}
