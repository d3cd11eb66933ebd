//! Setters that emit `changed`, so that boards follow their theme.

use godot::classes::{AudioStream, Font, Texture2D};
use godot::prelude::*;

use super::BoardTheme;

macro_rules! setters {
    ($($setter:ident($field:ident: $($type:tt)+);)*) => {
        #[godot_api(secondary)]
        impl BoardTheme {$(
            /// Sets the property of this name, and emits `changed` if it differs.
            #[func]
            fn $setter(&mut self, value: $($type)+) {
                if self.$field != value {
                    self.$field = value;
                    self.base_mut().emit_changed();
                }
            }
        )*}
    };
}

setters! {
    set_board(board: Option<Gd<Texture2D>>);
    set_stone(stone: Option<Gd<Texture2D>>);
    set_font(font: Option<Gd<Font>>);
    set_inscription(inscription: GString);
    set_western_numerals(western_numerals: bool);
    set_line_color(line_color: Color);
    set_selection_color(selection_color: Color);
    set_last_move_color(last_move_color: Color);
    set_alert_color(alert_color: Color);
    set_arrow_color(arrow_color: Color);
    set_red_general(red_general: Option<Gd<Texture2D>>);
    set_red_advisor(red_advisor: Option<Gd<Texture2D>>);
    set_red_elephant(red_elephant: Option<Gd<Texture2D>>);
    set_red_horse(red_horse: Option<Gd<Texture2D>>);
    set_red_chariot(red_chariot: Option<Gd<Texture2D>>);
    set_red_cannon(red_cannon: Option<Gd<Texture2D>>);
    set_red_soldier(red_soldier: Option<Gd<Texture2D>>);
    set_black_general(black_general: Option<Gd<Texture2D>>);
    set_black_advisor(black_advisor: Option<Gd<Texture2D>>);
    set_black_elephant(black_elephant: Option<Gd<Texture2D>>);
    set_black_horse(black_horse: Option<Gd<Texture2D>>);
    set_black_chariot(black_chariot: Option<Gd<Texture2D>>);
    set_black_cannon(black_cannon: Option<Gd<Texture2D>>);
    set_black_soldier(black_soldier: Option<Gd<Texture2D>>);
    set_move_sound(move_sound: Option<Gd<AudioStream>>);
    set_capture_sound(capture_sound: Option<Gd<AudioStream>>);
    set_check_sound(check_sound: Option<Gd<AudioStream>>);
    set_end_sound(end_sound: Option<Gd<AudioStream>>);
}
