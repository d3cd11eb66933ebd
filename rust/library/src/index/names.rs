//! The names of players, events, files and sources. Cards hold only their numbers.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::totals::Totals;
use crate::digest;
use crate::error::{Result, Sql, ensure_whole};
use crate::ids::CollectionId;

pub(super) fn checksum(id: u64, text: &str) -> u32 {
    digest::of(id, text.as_bytes())
}

/// The name as its record writes it. Number 0 is the empty name.
pub(crate) fn get(sql: &Connection, id: u32) -> Result<String> {
    if id == 0 {
        return Ok(String::new());
    }
    let mut query = sql.prepare_cached("SELECT name, checksum FROM names WHERE id = ?").sql()?;
    let (name, stored): (String, u32) = query.query_row([id], |row| row.try_into()).sql()?;
    ensure_whole(stored == checksum(id.into(), &name))?;
    Ok(name)
}

/// Tries each of the numbered `tests` on the folded form of every name. For each pass, calls `found`
/// with the number of the test and that of the name.
pub(crate) fn for_each_passing(
    sql: &Connection,
    tests: usize,
    passes: impl Fn(usize, &str) -> bool,
    mut found: impl FnMut(usize, u32),
) -> Result<()> {
    let totals = Totals::read(sql)?;
    let mut query = sql.prepare_cached("SELECT id, folded FROM names").sql()?;
    let (mut rows, mut sum) = (query.query([]).sql()?, 0u32);
    while let Some(row) = rows.next().sql()? {
        let folded = row.get_ref(1).and_then(|value| Ok(value.as_str()?)).sql()?;
        sum = sum.wrapping_add(digest::sum(folded.as_bytes()));
        for test in (0..tests).filter(|&test| passes(test, folded)) {
            let id: u32 = row.get(0).sql()?;
            ensure_whole((1..=totals.names).contains(&id))?;
            found(test, id);
        }
    }
    ensure_whole(sum == totals.names_digest)
}

/// Each name's place in the order of the folded names. The empty name is last.
pub(crate) fn ranks(sql: &Connection) -> Result<Vec<u32>> {
    let mut query = sql.prepare_cached("SELECT id FROM names ORDER BY folded").sql()?;
    let ids: Vec<u32> = query.query_map([], |row| row.get(0)).and_then(Iterator::collect).sql()?;
    let mut ranks = vec![u32::MAX; Totals::read(sql)?.names as usize + 1];
    for (id, rank) in ids.into_iter().zip(0..) {
        ensure_whole(id > 0 && (id as usize) < ranks.len())?;
        ranks[id as usize] = rank;
    }
    ensure_whole(!ranks[1..].contains(&u32::MAX))?;
    Ok(ranks)
}

/// The name of every file, folder and zip that has been read.
pub(crate) fn of_sources(sql: &Connection) -> Result<BTreeMap<CollectionId, String>> {
    let mut query = sql.prepare_cached("SELECT id, name, checksum FROM sources").sql()?;
    let mut names = BTreeMap::new();
    for row in query.query_map([], |row| row.try_into()).sql()? {
        let (id, name, stored): (i64, String, u32) = row.sql()?;
        ensure_whole(stored == checksum(id as u64, &name))?;
        names.insert(CollectionId(id as u64), name);
    }
    Ok(names)
}
