//! Reading a file again in an encoding that the player picks.

use xiangqi_records::{Encoding, Record};

use super::reading::{open_in, read_file};
use super::report::Report;
use super::sources::Source;
use crate::catalogue::Fact;
use crate::database::Database;
use crate::error::{Error, Result};
use crate::identity::Identity;
use crate::ids::IdSet;
use crate::index::files::content_key;
use crate::{layout, walking};

impl Source {
    /// For each encoding that may be this file's, a line of it as it would read.
    pub fn previews(&self) -> Vec<(Encoding, String)> {
        self.bytes().map(|bytes| xiangqi_records::previews(&bytes)).unwrap_or_default()
    }

    fn bytes(&self) -> Option<Vec<u8>> {
        match self {
            Self::Path(path) => read_file(path).ok(),
            Self::Bytes(_, bytes) => Some(bytes.clone()),
        }
    }
}

impl Database {
    /// Reads a file in `encoding`, now and whenever the same bytes are met again. One that is in the
    /// library keeps its games' edits and places, and any other is imported.
    pub fn read_as(
        &mut self,
        file: Source,
        encoding: Encoding,
        go_on: &dyn Fn(f32) -> bool,
    ) -> Result<Report> {
        let bytes = file.bytes().ok_or(Error::NoSuchGame)?;
        let mut facts = vec![Fact::Encoding(content_key(&bytes), encoding.to_string())];
        let path = match &file {
            Source::Path(place) => walking::path_in(&self.folder, place),
            Source::Bytes(..) => None,
        };
        let Some(path) = path else {
            self.catalogue.add(facts)?;
            return Ok(self.import(vec![file], go_on));
        };
        let catalogue = self.catalogue.read()?;
        let (source, _) = layout::source(&path);
        let fingerprint =
            |record: &Record| catalogue.joined(Identity::of(record).fingerprint(&path, source));
        let before = open_in(catalogue.encoding(content_key(&bytes)), bytes.clone());
        let after = open_in(&encoding.to_string(), bytes);
        let mut corrections = Vec::new();
        // Names are part of what a game is known by, and they are about to change.
        if let (Ok(before), Ok(after)) = (before, after)
            && before.games().count() == after.games().count()
        {
            let edited = self.edits().keys()?;
            let known = catalogue.identities().filter(|(copy, _)| edited.contains(&copy.key));
            let edited_games: IdSet<_> = known.map(|(_, game)| game).collect();
            for (old, new) in before.games().zip(after.games()) {
                let (Ok(old), Ok(new)) = (old, new) else { continue };
                let (old_copy, new_copy) = (fingerprint(&old.record), fingerprint(&new.record));
                let game = catalogue.id_of(old_copy);
                let is_edited = edited.contains(&old_copy.key) || edited_games.contains(&game);
                if old_copy != new_copy {
                    facts.extend([Fact::Identity(old_copy, game), Fact::Identity(new_copy, game)]);
                }
                corrections.extend(is_edited.then_some((new_copy, old.record, new.record)));
            }
        }
        drop(catalogue);
        self.catalogue.add(facts)?;
        for (game, before, after) in corrections {
            self.edits().correct(game, before, after)?;
        }
        self.refresh(go_on)
    }
}
