//! Which records are copies of one game.
//!
//! Records with the same moves share a line, which is known by the first row that had it. Only a line
//! that has gained or lost a record is sorted into games again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use rusqlite::{Connection, OptionalExtension, Params};

use super::card::{Card, Flag};
use super::names;
use crate::catalogue::Catalogue;
use crate::digest;
use crate::error::{Result, Sql, ensure_whole};
use crate::identity::Identity;
use crate::occasion::Occasion;

/// A record is compared with no more other sets of tags than this, so that thousands of games with
/// one short line cost no more each than a few. Past it, copies are merely listed apart.
const MOST_COMPARED: usize = 64;

/// A record whose moves another has too.
pub(super) struct Repeat {
    pub(super) row: u32,
    pub(super) line: u32,
    notes: i64,
}

pub(super) fn add(sql: &Connection, row: u32, identity: &Identity) -> Result<()> {
    let (moves, notes) = (identity.line as i64, identity.notes as i64);
    let values = (moves, row, notes, checksum(moves, row, notes));
    if run(sql, "INSERT OR IGNORE INTO lines VALUES (?, ?, ?, ?)", values)? == 1 {
        return Ok(());
    }
    let query = "SELECT row, notes, checksum FROM lines WHERE moves = ?";
    let (line, first_notes, stored): (u32, i64, u32) =
        sql.prepare_cached(query).sql()?.query_row([moves], |row| row.try_into()).sql()?;
    ensure_whole(stored == checksum(moves, line, first_notes))?;
    for (row, notes) in [(line, first_notes), (row, notes)] {
        let values = (row, line, notes, checksum(row.into(), line, notes));
        run(sql, "INSERT OR IGNORE INTO repeats VALUES (?, ?, ?, ?)", values)?;
    }
    run(sql, "INSERT OR IGNORE INTO unsorted VALUES (?)", [line]).map(drop)
}

pub(super) fn remove(sql: &Connection, rows: &Range<u32>) -> Result<()> {
    let lines =
        "INSERT OR IGNORE INTO unsorted SELECT line FROM repeats WHERE row >= ? AND row < ?";
    run(sql, lines, [rows.start, rows.end])?;
    run(sql, "DELETE FROM repeats WHERE row >= ? AND row < ?", [rows.start, rows.end]).map(drop)
}

/// The records to sort again, in the order of their rows. Afterwards they count as sorted.
pub(super) fn take_unsorted(sql: &Connection) -> Result<Vec<Repeat>> {
    let mut repeats = Vec::new();
    if sql.query_row("SELECT 1 FROM unsorted", [], |_| Ok(())).optional().sql()?.is_none() {
        return Ok(repeats);
    }
    let query = "SELECT * FROM repeats WHERE line IN unsorted ORDER BY row";
    for found in sql.prepare_cached(query).sql()?.query_map([], |row| row.try_into()).sql()? {
        let (row, line, notes, stored): (u32, u32, i64, u32) = found.sql()?;
        ensure_whole(stored == checksum(row.into(), line, notes))?;
        repeats.push(Repeat { row, line, notes });
    }
    run(sql, "DELETE FROM unsorted", [])?;
    Ok(repeats)
}

/// For when sources have been joined, which makes some copies one.
pub(super) fn unsort_all(sql: &Connection) -> Result<()> {
    run(sql, "INSERT OR IGNORE INTO unsorted SELECT line FROM repeats", []).map(drop)
}

/// The copies of one game.
struct Group {
    /// Indices of its records.
    members: Vec<usize>,
    /// What their tags say, each once.
    occasions: Vec<Occasion>,
}

/// Sorts the records of one line into games, and marks their cards.
pub(super) fn sort_line(
    sql: &Connection,
    catalogue: &Catalogue,
    records: &mut [(Repeat, Card)],
) -> Result<()> {
    // The player's own games are never copies of each other, but an import may be a copy of one.
    let is_own = |card: &Card| card.fingerprint.source.is_own();
    records.sort_by_key(|(repeat, card)| (!is_own(card), repeat.row));
    let (mut groups, mut by_occasion) = (Vec::<Group>::new(), HashMap::new());
    let mut fullness = Vec::with_capacity(records.len());
    for (index, (_, card)) in records.iter().enumerate() {
        let occasion = occasion(sql, card)?;
        fullness.push(occasion.known_facts() + usize::from(card.result != 0));
        let group = match by_occasion.entry(occasion.clone()) {
            Entry::Occupied(known) if !is_own(card) => *known.get(),
            entry => {
                let fitting =
                    fitting_group(&groups, &occasion, card.plies).filter(|_| !is_own(card));
                let group = fitting.unwrap_or_else(|| {
                    groups.push(Group { members: Vec::new(), occasions: Vec::new() });
                    groups.len() - 1
                });
                groups[group].occasions.push(occasion);
                entry.or_insert(group);
                group
            }
        };
        groups[group].members.push(index);
    }
    for group in groups {
        mark(catalogue, records, &group.members, &fullness);
    }
    Ok(())
}

/// A record without names fits two games that contradict each other, so it must fit every member.
fn fitting_group(groups: &[Group], occasion: &Occasion, plies: u32) -> Option<usize> {
    let latest = groups.len().saturating_sub(MOST_COMPARED)..groups.len();
    latest.into_iter().find(|&group| {
        let mut others = groups[group].occasions.iter().take(MOST_COMPARED);
        !others.any(|other| other.contradicts(occasion, plies))
    })
}

fn mark(
    catalogue: &Catalogue,
    records: &mut [(Repeat, Card)],
    members: &[usize],
    fullness: &[usize],
) {
    let (group, mut twins, mut latest_place) =
        (records[members[0]].0.row, HashMap::new(), HashMap::new());
    for &member in members {
        let card = &records[member].1;
        let place = latest_place.entry(card.id(catalogue)).or_insert(0);
        *place = card.place.max(*place);
    }
    let fullest = members.iter().map(|&member| fullness[member]).max();
    for &member in members {
        let (repeat, card) = &mut records[member];
        card.group = group;
        card.twin = *twins.entry(repeat.notes).or_insert(repeat.row);
        let is_superseded = card.place < latest_place[&card.id(catalogue)];
        card.set(Flag::HasBetterCopy, is_superseded || Some(fullness[member]) < fullest);
        card.set(Flag::SharesGroup, members.len() > 1);
        card.set(Flag::HasCopies, latest_place.len() > 1);
    }
}

fn occasion(sql: &Connection, card: &Card) -> Result<Occasion> {
    let event = if card.is(Flag::Nameless) { 0 } else { card.names.event };
    let (red, black) = (names::get(sql, card.names.red)?, names::get(sql, card.names.black)?);
    Ok(Occasion::new(&red, &black, &names::get(sql, event)?, card.date / 10_000))
}

fn checksum(key: i64, row: u32, notes: i64) -> u32 {
    digest::of_row(&[key, row.into(), notes], &[])
}

fn run(sql: &Connection, statement: &str, values: impl Params) -> Result<usize> {
    sql.prepare_cached(statement).sql()?.execute(values).sql()
}
