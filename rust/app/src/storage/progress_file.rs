//! The progress as a file: two lists of strings, which can be picked out of a damaged file too.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hasher};

use serde::Deserialize;
use serde_json::Value;
use xiangqi_learn::Progress;

use super::document::{self, Document};
use super::names::PROGRESS;

const LISTS: [&str; 2] = ["done", "journal"];

/// The finished ids, and the journal's lines.
pub(crate) type Lists = [BTreeSet<String>; 2];

pub(crate) fn to_document(progress: &Progress) -> Document {
    let done = ("done".into(), progress.done().collect());
    Document::from_iter([done, ("journal".into(), progress.journal().lines().collect())])
}

/// The file, if it is whole.
pub(crate) fn parse(bytes: &[u8]) -> Result<Document, String> {
    let document = document::parse(bytes)?;
    let has_stray_list =
        document.iter().any(|(name, value)| !LISTS.contains(&&**name) && value.is_array());
    if has_stray_list && !LISTS.iter().all(|name| document.contains_key(*name)) {
        return Err("a list has lost its name".into());
    }
    lists(&document).map(|_| document)
}

pub(crate) fn lists(document: &Document) -> Result<Lists, String> {
    let [done, journal] = LISTS.map(|name| match document.get(name) {
        Some(items) => BTreeSet::deserialize(items).map_err(|error| format!("{name}: {error}")),
        None => Ok(BTreeSet::new()),
    });
    Ok([done?, journal?])
}

/// The entries of a damaged file that can still be read. Each is a string on a line of its own, and
/// only those of the journal have a tab.
pub(crate) fn salvage(bytes: &[u8]) -> Document {
    let version = serde_json::from_slice::<Value>(bytes).map(|whole| whole["version"].as_u64());
    let is_later = matches!(version, Ok(Some(2..)));
    // A line break may have gone too, so an entry is known by the indent before it.
    let entry = |start: usize| {
        let rest = bytes[start..].strip_prefix(b" ").filter(|rest| rest.starts_with(b"\""))?;
        let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<String>();
        let entry = values.next()?.ok()?;
        matches!(rest.get(values.byte_offset()), None | Some(b',' | b' ' | b'\r' | b'\n'))
            .then_some(entry)
    };
    let entries = (0..bytes.len()).filter_map(entry).filter(|_| !is_later);
    let (journal, done): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.contains('\t'));
    Document::from_iter([("done".into(), done.into()), ("journal".into(), journal.into())])
}

/// The same for the same damage, so that it is kept and told of once however often it is met.
pub(crate) fn name_for_damaged(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("{:016x}-{PROGRESS}", hasher.finish())
}
