//! A script's dictionary as a search.

use godot::prelude::*;
use xiangqi_library::{Filter, GameSet, Order};
use xiangqi_rules::{Setup, Side};

use crate::convert::side_name;
use crate::wording::{self, tr};

/// Or a sentence about the value that cannot be read.
pub(super) fn read(values: &VarDictionary, last_import: &GameSet) -> Result<Filter, String> {
    let text = |name: &str| {
        values.get(name).map(|it| it.to_string().trim().to_owned()).unwrap_or_default()
    };
    let flag = |name: &str| values.get(name).is_some_and(|it| it.booleanize());
    let mut filter = Filter::default();
    (filter.text, filter.player, filter.event) = (text("text"), text("player"), text("event"));
    (filter.result, filter.opening) = (text("result"), text("opening"));
    filter.side = Side::ALL.into_iter().find(|&it| side_name(it) == text("side"));
    filter.collection = text("collection").parse().ok();
    (filter.is_unmirrored, filter.is_deleted) = (flag("no_mirror"), flag("deleted"));
    filter.copies_of = text("copies_of").parse().ok();
    filter.has_variations = flag("variations");
    filter.among = flag("imported").then(|| last_import.clone());
    if !text("dates").is_empty() {
        let advice = |_| tr!("Write a date as 1982 or 1982-10-14, and a range as 1980..1985.");
        filter.dates = Some(text("dates").parse().map_err(advice)?);
    }
    if !text("fen").is_empty() {
        let setup: Setup = text("fen").parse().map_err(|it| wording::fen_error(&it))?;
        filter.position = Some(setup.diagram_position().map_err(wording::fault)?);
    }
    Ok(filter)
}

pub(super) fn order(name: &GString) -> Order {
    match name.to_string().as_str() {
        "newest" => Order::Newest,
        "oldest" => Order::Oldest,
        "red" => Order::Red,
        "black" => Order::Black,
        "opening" => Order::Opening,
        "longest" => Order::Longest,
        _ => Order::Natural,
    }
}
