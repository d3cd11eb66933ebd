//! Between the plain values that scripts use and the typed ones of the Rust crates.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use godot::classes::{ProjectSettings, Time};
use godot::prelude::*;
use xiangqi_play::Program;
use xiangqi_records::{Notation, Target};
use xiangqi_rules::Side;

pub(crate) fn string(value: impl Display) -> GString {
    GString::from(&value.to_string())
}

/// Empty for `None`.
pub(crate) fn optional(value: Option<impl Display>) -> GString {
    value.map(string).unwrap_or_default()
}

pub(crate) fn strings(values: impl IntoIterator<Item = impl Display>) -> PackedStringArray {
    values.into_iter().map(string).collect()
}

pub(crate) fn parse<T: FromStr>(text: &GString) -> Result<T, T::Err> {
    text.to_string().trim().parse()
}

/// A negative number is past the end of everything.
pub(crate) fn index(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

/// A negative number is zero.
pub(crate) fn count(number: i64) -> usize {
    index(number.max(0))
}

pub(crate) const fn side_name(side: Side) -> &'static str {
    ["red", "black"][side.index()]
}

pub(crate) fn side(name: &GString) -> Option<Side> {
    let side = Side::ALL.into_iter().find(|&side| *name == side_name(side));
    if side.is_none() {
        godot_error!("A side is \"red\" or \"black\", not \"{name}\".");
    }
    side
}

pub(crate) fn notation(name: &GString) -> Notation {
    match name.to_string().as_str() {
        "simplified" => Notation::SimplifiedChinese,
        "traditional" => Notation::TraditionalChinese,
        "wxf" => Notation::Wxf,
        "iccs" => Notation::Iccs,
        "vietnamese" => Notation::Vietnamese,
        other => {
            godot_error!(
                "A notation is \"simplified\", \"traditional\", \"wxf\", \"iccs\" or \"vietnamese\", not {other:?}."
            );
            Notation::Iccs
        }
    }
}

/// Also resolves `user://`.
pub(crate) fn path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

/// The date by the device's clock, as PGN has it.
pub(crate) fn today() -> String {
    Time::singleton().get_date_string_from_system().to_string().replace('-', ".")
}

pub(crate) fn target(format: &GString, notation_name: &GString) -> Result<Target, String> {
    match format.to_string().as_str() {
        "pgn" => Ok(Target::Pgn(notation(notation_name))),
        "pgn-gbk" => Ok(Target::PgnGbk(notation(notation_name))),
        "dhtmlxq" => Ok(Target::DhtmlXq),
        "xqf" => Ok(Target::Xqf),
        other => {
            Err(format!("A format is \"pgn\", \"pgn-gbk\", \"dhtmlxq\" or \"xqf\", not {other:?}."))
        }
    }
}

/// For an argument in which empty means neither side, or both.
pub(crate) fn any_side(name: &GString) -> Option<Side> {
    if name.is_empty() { None } else { side(name) }
}

pub(crate) fn program(executable: &GString, options: &VarDictionary) -> Program {
    if !executable.is_empty() {
        crate::broken_pipes::survive();
    }
    let options = options.iter_shared().map(|(name, value)| (name.to_string(), value.to_string()));
    Program { path: path(executable), options: options.collect() }
}

/// Classes that only carry an answer to a script. Each field becomes a read-only property.
macro_rules! result_classes {
    ($($(#[doc = $doc:tt])* $class:ident { $($(#[doc = $about:tt])* $field:ident: $type:ty,)* })*) => {$(
        $(#[doc = $doc])*
        #[derive(GodotClass)]
        #[class(no_init, base = RefCounted)]
        pub(crate) struct $class {
            $($(#[doc = $about])* #[var(no_set)] pub(crate) $field: $type,)*
        }
    )*};
}
pub(crate) use result_classes;
