//! The add-on's boards and sets of stones, in any combination.

use godot::classes::Texture2D;
use godot::prelude::*;
use xiangqi_rules::{Kind, Side};

use super::BoardTheme;
use crate::ADDON;
use crate::convert::{side_name, string, strings};

const BOARDS: [&str; 3] = ["wood", "paper", "contrast"];
const STONE_SETS: [&str; 3] = ["characters", "simplified", "pictures"];

#[godot_api(secondary)]
impl BoardTheme {
    /// The boards that `built_in` knows: `"wood"`, `"paper"` and the high-`"contrast"` one.
    #[func]
    fn get_board_names() -> PackedStringArray {
        strings(BOARDS)
    }

    /// The sets that `built_in` knows: traditional `"characters"`, `"simplified"` ones and `"pictures"`.
    #[func]
    fn get_stone_set_names() -> PackedStringArray {
        strings(STONE_SETS)
    }

    /// A new theme, yours to change, of one of the add-on's boards and one of its sets of stones. Only
    /// their art is loaded. An unknown name is an error, and gives null.
    #[func]
    fn built_in(board: GString, stones: GString) -> Option<Gd<Self>> {
        let theme = Self::combine(&board.to_string(), &stones.to_string());
        theme.inspect_err(|error| godot_error!("BoardTheme.built_in: {error}")).ok()
    }
}

impl BoardTheme {
    fn combine(board: &str, stones: &str) -> Result<Gd<Self>, String> {
        for (name, known) in [(board, BOARDS), (stones, STONE_SETS)] {
            if !known.contains(&name) {
                return Err(format!("{name:?} is not one of {known:?}."));
            }
        }
        let faceless = try_load::<Self>(&format!("{ADDON}/art/boards/{board}.tres"));
        let mut theme = faceless.map_err(|error| error.to_string())?.duplicate_resource();
        for side in Side::ALL {
            for kind in Kind::ALL {
                let name = format!("{}_{}", side_name(side), kind.name());
                let face = try_load::<Texture2D>(&format!("{ADDON}/art/{stones}/{name}.svg"));
                theme.set(&name, &face.map_err(|error| error.to_string())?.to_variant());
            }
        }
        theme.bind_mut().western_numerals = stones == "pictures";
        if stones == "simplified" {
            theme.bind_mut().inscription = "楚河汉界".into();
        }
        theme.set_name(&string(format_args!("{board} {stones}")));
        Ok(theme)
    }
}
