//! A revision's file: the edited game as PGN, with tags that say whose edit it is.
//!
//! Each save is a new file, which replaces those that it knew of. A sync tool can therefore bring an
//! older or a rival revision into the folder, but never write over one.

use std::collections::BTreeMap;

use xiangqi_records::{Notation, Record, Target};

use crate::ids::{Fingerprint, Key};
use crate::layout::EDIT;

const VERSION: &str = "1";
const TAGS: [&str; 5] = ["EditVersion", "EditOf", "EditBasis", "EditHistory", "EditReverted"];

/// For each time that the game was opened and edited, the number of saves that a revision includes.
pub(super) type History = BTreeMap<Key, u32>;

#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) original: Fingerprint,
    /// The digest of the original's content when it was last merged in.
    pub(crate) basis: Key,
    pub(super) history: History,
    /// Whether it only says that the game is back as it came.
    pub(crate) is_reverted: bool,
}

impl Heading {
    /// Takes the heading's tags out of a record, if they are whole and of this version.
    pub(crate) fn take(record: &mut Record) -> Option<Self> {
        let [version, original, basis, history, reverted] =
            TAGS.map(|name| record.tags().get(name));
        let [key, source, variant] = original?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let saves = |entry: &str| {
            let (session, count) = entry.split_once(':')?;
            Some((session.parse().ok()?, count.parse().ok()?))
        };
        let heading = Self {
            original: Fingerprint {
                key: key.parse().ok()?,
                source: source.parse().ok()?,
                variant: variant.parse().ok()?,
            },
            basis: basis?.parse().ok()?,
            history: history?.split(' ').map(saves).collect::<Option<_>>()?,
            is_reverted: reverted.is_some(),
        };
        if version != Some(VERSION) {
            return None;
        }
        for name in TAGS {
            record.tags_mut().remove(name);
        }
        Some(heading)
    }

    /// The first save of an editing `session`.
    pub(crate) fn first(original: Fingerprint, basis: Key, session: Key) -> Self {
        Self { original, basis, history: History::from([(session, 1)]), is_reverted: false }
    }

    /// Whether `other` was made from this one, or is the same.
    pub(super) fn is_included_in(&self, other: &Self) -> bool {
        self.history.iter().all(|(session, saves)| other.history.get(session) >= Some(saves))
    }

    /// The name and the content of the file, as `session` saves it.
    pub(crate) fn file(&self, session: Key, mut record: Record) -> (String, Vec<u8>) {
        let Fingerprint { key, source, variant } = self.original;
        let history = self.history.iter().map(|(session, saves)| format!("{session}:{saves}"));
        let values = [
            VERSION.to_owned(),
            format!("{key} {source} {variant}"),
            self.basis.to_string(),
            history.collect::<Vec<_>>().join(" "),
            if self.is_reverted { "1" } else { "" }.to_owned(),
        ];
        for (name, value) in TAGS.into_iter().zip(values).filter(|(_, value)| !value.is_empty()) {
            record.tags_mut().set(name, value);
        }
        let saves = self.history.get(&session).unwrap_or(&0);
        (format!("{key}-{session}-{saves}{EDIT}"), record.write(Target::Pgn(Notation::Iccs)).bytes)
    }
}
