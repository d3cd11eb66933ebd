//! Which side of a recorded game was the player's.

use xiangqi_records::Record;
use xiangqi_rules::Side;

/// The name that the app saves for the person who plays against the computer.
const OWN_NAME: &str = "Player";

/// The side that a person played against the computer in this app, or else the [`named_side`].
pub fn own_side(record: &Record, name: &str) -> Option<Side> {
    named_side(record, OWN_NAME).or_else(|| named_side(record, name))
}

/// The one side whose player has that name, in any case.
pub fn named_side(record: &Record, name: &str) -> Option<Side> {
    let plain = |name: &str| name.trim().to_lowercase();
    let is_named =
        |side: Side| record.tags().get(&side.to_string()).map(plain) == Some(plain(name));
    let is_alone = |&side: &Side| is_named(side) && !is_named(!side);
    Side::ALL.into_iter().find(is_alone).filter(|_| !name.trim().is_empty())
}
