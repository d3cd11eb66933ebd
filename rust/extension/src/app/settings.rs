//! The settings as typed properties.

use godot::prelude::*;
use serde_json::Value;
use xiangqi_app::Settings;

use super::storage::XiangqiStorage;
use crate::convert::string;

/// Gives each field of [`Settings`] that screens use a property of the same name.
macro_rules! settings_class {
    ($($type:ident: $($name:ident),*;)*) => { pastey::paste! {
        /// The player's settings. Assigning one saves it, and an impossible value is an error.
        #[derive(GodotClass)]
        #[class(no_init, base = RefCounted)]
        pub(crate) struct XiangqiSettings {
            $($(#[var(get, set)] $name: PhantomVar<$type>,)*)*
            storage: Gd<XiangqiStorage>,
            base: Base<RefCounted>,
        }

        #[godot_api]
        impl XiangqiSettings {
            /// A setting has been assigned.
            #[signal]
            fn changed(setting: GString);

            /// The settings that `storage` keeps.
            #[func]
            fn open(storage: Gd<XiangqiStorage>) -> Gd<Self> {
                Gd::from_init_fn(|base| Self { $($($name: PhantomVar::default(),)*)* storage, base })
            }

            $($(
                #[func]
                fn [<get_ $name>](&self) -> $type {
                    self.read(|settings| serde_json::json!(settings.$name))
                }

                #[func]
                fn [<set_ $name>](&mut self, value: $type) {
                    self.write(stringify!($name), &value.to_variant());
                }
            )*)*
        }
    }};
}

settings_class! {
    bool: coordinates, sound, move_dots, reduced_motion, coach, welcomed, flipped, face_to_face,
        live_analysis, share_marks, read_aloud;
    i64: face, level, clock_minutes, clock_increment, friend_clock_minutes, friend_clock_increment,
        clock_minutes_black, network_clock_minutes, network_clock_increment;
    GString: language, notation, pieces, board, appearance, text_size, player_name, opponent, side,
        handicap, handicap_giver, rule_set, computer_rule_set, variant, network_variant,
        friend_handicap, friend_handicap_giver, network_side,
        network_handicap, network_handicap_giver, network_rule_set, analyst, explorer, paper, homework, editor_fen,
        marks, last_folder, engine_path, engine_name;
    VarDictionary: engine_options;
}

impl XiangqiSettings {
    fn read<T: FromGodot + Default>(&self, field: fn(&Settings) -> Value) -> T {
        to_variant(&field(self.storage.bind().store.settings())).try_to().unwrap_or_default()
    }

    fn write(&mut self, name: &str, value: &Variant) {
        let result = self.storage.bind_mut().store.set_setting(name, to_json(value));
        match result {
            Ok(()) => self.signals().changed().emit(name),
            Err(error) => godot_error!("{error}"),
        }
    }
}

fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => number.as_i64().unwrap_or_default().to_variant(),
        Value::String(text) => string(text).to_variant(),
        Value::Object(map) => {
            let mut dictionary = VarDictionary::new();
            for (name, value) in map {
                dictionary.set(name.as_str(), &to_variant(value));
            }
            dictionary.to_variant()
        }
        Value::Null | Value::Array(_) => Variant::nil(),
    }
}

fn to_json(value: &Variant) -> Value {
    if let Ok(flag) = value.try_to::<bool>() {
        flag.into()
    } else if let Ok(number) = value.try_to::<i64>() {
        number.into()
    } else if let Ok(map) = value.try_to::<VarDictionary>() {
        map.iter_shared().map(|(name, text)| (name.to_string(), text.to_string())).collect()
    } else {
        value.to_string().into()
    }
}
