//! A search, as a script describes it.

use godot::prelude::*;
use xiangqi_library::{Filter, GameSet, Order, Sorting};
use xiangqi_rules::Setup;

use crate::convert::{self, optional, parse};
use crate::wording::{self, tr};

/// Which games to find. Each criterion that is set narrows the search.
#[derive(GodotClass)]
#[class(init, base = Resource)]
pub(crate) struct XiangqiFilter {
    /// Words that are all in the players, the event or the date.
    #[export]
    text: GString,
    /// Part of a player's name.
    #[export]
    player: GString,
    /// The side that this player had.
    #[export]
    side: GString,
    /// Part of the event's name.
    #[export]
    event: GString,
    /// Like `"1982"`, `"1982-10-14"` or `"1980..1985"`.
    #[export]
    dates: GString,
    /// `"1-0"`, `"0-1"` or `"1/2-1/2"`.
    #[export]
    result: GString,
    /// An ECCO code, or its beginning.
    #[export]
    opening: GString,
    /// A position that the game reaches, or its mirror image.
    #[export]
    fen: GString,
    /// All the pieces at some point of the game, like `"KRP-KR"`. A `*` is any advisors and elephants.
    #[export]
    material: GString,
    /// A collection's id.
    #[export]
    collection: GString,
    /// The id of a game, to list its copies.
    #[export]
    copies_of: GString,
    /// Whether to search the deleted games in place of the others.
    #[export]
    deleted: bool,
    /// Whether to search only the games of the last import.
    #[export]
    imported: bool,
}

#[godot_api]
impl XiangqiFilter {
    /// Why it cannot be used; empty if it can.
    #[func]
    fn check(&self) -> GString {
        optional(self.read(&GameSet::default()).err())
    }

    /// Or a sentence about the value that cannot be read.
    pub(super) fn read(&self, last_import: &GameSet) -> Result<Filter, String> {
        let text = |value: &GString| value.to_string().trim().to_owned();
        let mut filter = Filter::default();
        filter.text = text(&self.text);
        filter.player = text(&self.player);
        filter.side = convert::any_side(&self.side);
        filter.event = text(&self.event);
        filter.result = text(&self.result);
        filter.opening = text(&self.opening);
        filter.collection = parse(&self.collection).ok();
        filter.copies_of = parse(&self.copies_of).ok();
        filter.is_deleted = self.deleted;
        filter.among = self.imported.then(|| last_import.clone());
        if !text(&self.dates).is_empty() {
            let advice = |_| tr!("Write a date as 1982 or 1982-10-14, and a range as 1980..1985.");
            filter.dates = Some(parse(&self.dates).map_err(advice)?);
        }
        if !text(&self.material).is_empty() {
            let advice =
                |_| tr!("Write the pieces as KRP-KR, with * for any advisors and elephants.");
            filter.material = Some(parse(&self.material).map_err(advice)?);
        }
        if !text(&self.fen).is_empty() {
            let setup: Setup = parse(&self.fen).map_err(|error| wording::fen_error(&error))?;
            filter.position = Some(setup.diagram_position().map_err(wording::fault)?);
        }
        Ok(filter)
    }
}

pub(super) fn sorting(name: &GString) -> Sorting {
    let name = name.to_string();
    let order = match name.trim_start_matches('-') {
        "event" => Order::Event,
        "result" => Order::Result,
        "newest" => Order::Newest,
        "oldest" => Order::Oldest,
        "red" => Order::Red,
        "black" => Order::Black,
        "opening" => Order::Opening,
        "longest" => Order::Longest,
        _ => Order::Natural,
    };
    Sorting { order, is_reversed: name.starts_with('-') }
}
