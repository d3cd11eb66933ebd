//! Between the plain values that scripts use and the typed ones of the Rust crates.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, ProjectSettings};
use godot::prelude::*;
use xiangqi_play::{Program, write_atomically};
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

/// Whether only Godot can open the path, as with `res://` and Android's `content://`.
pub(crate) fn is_virtual(path: &GString) -> bool {
    path.contains("://") && !path.begins_with("user://")
}

/// A failure leaves an ordinary file as it was.
pub(crate) fn write(file: &GString, bytes: &[u8]) -> Result<(), String> {
    if !is_virtual(file) {
        return write_atomically(&path(file), bytes).map_err(|error| error.to_string());
    }
    let mut file = FileAccess::open(file, ModeFlags::WRITE)
        .ok_or_else(|| format!("{:?}", FileAccess::get_open_error()))?;
    let is_stored = file.store_buffer(&bytes.into());
    is_stored.then_some(()).ok_or_else(|| format!("{:?}", file.get_error()))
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
    Some(name).filter(|it| !it.is_empty()).and_then(side)
}

pub(crate) fn program(executable: &GString, options: &VarDictionary) -> Program {
    if !executable.is_empty() {
        crate::broken_pipes::survive();
    }
    let options = options.iter_shared().map(|(name, value)| (name.to_string(), value.to_string()));
    Program { path: path(executable), options: options.collect() }
}

/// A `Dictionary` with string keys, from values of any types.
macro_rules! dictionary {
    ($($key:literal: $value:expr),* $(,)?) => {{
        let mut dictionary = VarDictionary::new();
        $(dictionary.set($key, &$value.to_variant());)*
        dictionary
    }};
}
pub(crate) use dictionary;
