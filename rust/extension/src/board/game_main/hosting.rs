//! Fitting into a host project: its containers, its language, and a theme that it changes.

use godot::classes::{CenterContainer, Container};
use godot::prelude::*;
use xiangqi_play::Layout;

use super::GameMain;
use crate::convert::string;
use crate::wording;

/// The least pitch in a container, below which the characters cannot be read.
const LEAST_PITCH: f32 = 20.0;
/// A `CenterContainer` gives a child no more than its minimum, so there it is one to play at.
const CENTRED_PITCH: f32 = 50.0;

#[godot_api(secondary)]
impl GameMain {
    /// For the board's own scene: one of the add-on's sentences in the player's language.
    #[func(rename = _translate)]
    fn translate(english: GString) -> GString {
        string(wording::look_up(&english.to_string()))
    }

    /// Takes the theme's `changed`, which comes on whichever thread changed it.
    #[func(gd_self, rename = _board_restyle)]
    fn on_theme_changed(mut this: Gd<Self>) {
        if godot::init::is_main_thread() {
            this.bind_mut().restyle();
        } else {
            this.call_deferred("_board_restyle", &[]);
        }
    }
}

impl GameMain {
    /// Only a container is told of one, and `custom_minimum_size` takes its place.
    pub(super) fn least_size(&self) -> Vector2 {
        let is_own = self.base().get_custom_minimum_size() == Vector2::ZERO;
        let container =
            self.base().get_parent().and_then(|parent| parent.try_cast::<Container>().ok());
        let pitch = match container.filter(|_| is_own).map(Gd::try_cast::<CenterContainer>) {
            Some(Ok(_)) => CENTRED_PITCH,
            Some(Err(_)) => LEAST_PITCH,
            None => 0.0,
        };
        (Vector2::from_array(Layout::EXTENT) * pitch).round()
    }

    /// A board that is not yet ready may be on a loader's thread, and leaves a shared theme alone.
    pub(super) fn watch_theme(&mut self, is_wanted: bool) {
        let is_ready = self.base().is_node_ready();
        let restyle = self.base().callable("_board_restyle");
        let Some(theme) = &mut self.board_theme else { return };
        match (theme.is_connected("changed", &restyle), is_wanted && is_ready) {
            (false, true) => _ = theme.connect("changed", &restyle),
            (true, false) => theme.disconnect("changed", &restyle),
            _ => {}
        }
    }
}
