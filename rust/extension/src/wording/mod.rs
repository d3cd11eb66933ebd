//! Sentences for players, in their language.

mod catalogue;
mod files;
mod game;
mod learning;
mod links;
mod network;
mod refusals;

pub(crate) use catalogue::look_up;
pub(crate) use files::*;
pub(crate) use game::*;
pub(crate) use learning::*;
pub(crate) use links::*;
pub(crate) use network::*;
pub(crate) use refusals::*;

/// Translates an English sentence, then fills in its `{placeholders}`.
macro_rules! tr {
    ($english:literal $(, $name:ident = $value:expr)* $(,)?) => {
        crate::wording::translate($english, &[$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use tr;

/// One pass, so that braces in a value, such as a file's name, stay as they are.
pub(crate) fn translate(english: &str, values: &[(&str, String)]) -> String {
    let template = look_up(english);
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
        text.extend(values.iter().filter(|value| value.0 == name).map(|value| value.1.as_str()));
        text.push_str(rest);
    }
    text
}
