//! Opening a game for editing, and saving each edit in its place.

use std::fs;
use std::path::PathBuf;

use xiangqi_records::{Collection, Encoding, Entry, NodeId, Record, Tags};

use super::merge::merge;
use super::revision::{Heading, History};
use crate::app_tags::strip_app_tags;
use crate::catalogue::{CatalogueFolder, Fact, State};
use crate::disk;
use crate::error::{Error, Result};
use crate::identity::Identity;
use crate::ids::{CollectionId, Fingerprint, GameId, IdSet, Key, unique_number};
use crate::layout::Role;

/// The edits in a library's folder. Unlike a [`Database`](crate::Database) it needs no index, and
/// touches nothing until it is used.
#[derive(Clone, Debug)]
pub struct Edits {
    folder: PathBuf,
    catalogue: CatalogueFolder,
}

/// Saves the edits of one game. Each save adds what has changed since the one before to whatever is
/// on the disk, so several programs can edit the same game.
#[derive(Clone, Debug)]
pub struct Editor {
    edits: Edits,
    fingerprint: Fingerprint,
    id: GameId,
    /// The game as it came, and the digest of that. A study has only its bare position.
    original: Option<(Record, Key)>,
    is_study: bool,
    /// The game as the player had it at the last save.
    saved: Record,
    session: Key,
}

/// What the disk holds of a game's edits.
#[derive(Default)]
struct Current {
    /// None if the game is as it came.
    entry: Option<Entry>,
    basis: Option<Key>,
    history: History,
    /// The files that it covers, each with whether it was read without a flaw.
    files: Vec<(String, bool)>,
    /// Whether no one file holds it.
    is_merged: bool,
}

impl Edits {
    /// The edits in the library at `folder`.
    pub fn new(folder: PathBuf) -> Self {
        Self::with_catalogue(folder.clone(), CatalogueFolder::new(&folder))
    }

    pub(crate) fn with_catalogue(folder: PathBuf, catalogue: CatalogueFolder) -> Self {
        Self { folder, catalogue }
    }

    /// For a position or a game that is not in the library. It joins *My studies* once something is
    /// added to it.
    pub fn begin_study(&self, record: Record) -> Editor {
        let key = Key(unique_number());
        let fingerprint = Fingerprint { key, source: CollectionId::MY_STUDIES, variant: 0 };
        Editor { is_study: true, ..self.editor(fingerprint, Some(record)) }
    }

    /// For a game of the app with its [`GAME_ID_TAG`](crate::GAME_ID_TAG), whether or not it is over
    /// or filed. The editor's record has the notes that were made on it before.
    pub fn open_played(&self, game: Record) -> Result<Editor> {
        match Identity::of(&game).as_played() {
            Some(fingerprint) => self.open(fingerprint, Some(game)).map(|(editor, _)| editor),
            None => Ok(self.begin_study(game)),
        }
    }

    /// Takes back any deletion of a game of the app, which has been played on and is about to be filed.
    pub fn keep_played(&self, game: &Record) -> Result<()> {
        Identity::of(game).as_played().map_or(Ok(()), |fingerprint| self.keep(fingerprint))
    }

    fn keep(&self, fingerprint: Fingerprint) -> Result<()> {
        let catalogue = self.catalogue.read()?;
        let game = catalogue.id_of(fingerprint);
        if catalogue.state(game) == State::Kept {
            return Ok(());
        }
        drop(catalogue);
        self.catalogue.add(vec![Fact::State(game, State::Kept)])
    }

    /// Also gives the revision, if the game has been edited.
    pub(crate) fn open(
        &self,
        fingerprint: Fingerprint,
        original: Option<Record>,
    ) -> Result<(Editor, Option<Entry>)> {
        let mut editor = self.editor(fingerprint, original);
        let _lock = disk::lock(&self.folder);
        editor.id = editor.game()?;
        let entry = editor.current()?.entry;
        match &entry {
            Some(entry) => editor.saved = entry.record.clone(),
            None if editor.original.is_none() => return Err(Error::NoSuchGame),
            None => {}
        }
        Ok((editor, entry))
    }

    /// Joins a game's revisions with each other and with what its original has gained. Says whether
    /// that changed any file.
    pub(crate) fn reconcile(&self, game: Fingerprint, original: Option<Record>) -> Result<bool> {
        let editor = self.editor(game, original);
        let _lock = disk::lock(&self.folder);
        let current = editor.current()?;
        if !current.is_merged {
            return Ok(false);
        }
        let record = current.entry.as_ref().map_or(&editor.saved, |entry| &entry.record).clone();
        editor.write(record, current).map(|()| true)
    }

    /// The keys of the games that have revisions.
    pub(crate) fn keys(&self) -> Result<IdSet<Key>> {
        let key = |name: &String| match Role::of(name) {
            Role::Revision(key) => Some(key),
            _ => None,
        };
        Ok(disk::names_in(&self.folder)?.iter().filter_map(key).collect())
    }

    /// Makes the same corrections in a game's revision, if it has one, as its original has had.
    pub(crate) fn correct(&self, game: Fingerprint, before: Record, after: Record) -> Result<()> {
        let (old, new) = (self.editor(game, Some(before)), self.editor(game, Some(after)));
        let _lock = disk::lock(&self.folder);
        let current = old.current()?;
        let edited = current.entry.as_ref().map(|entry| &entry.record);
        match edited.and_then(|edited| merge(Some(&old.saved), &new.saved, edited)) {
            Some(corrected) => new.write(corrected, current),
            None => Ok(()),
        }
    }

    /// Removes every revision of the games.
    pub(crate) fn erase(&self, games: &IdSet<GameId>) -> Result<()> {
        for (name, _, _) in self.revisions(games, &[])? {
            let path = self.folder.join(name);
            fs::remove_file(&path).map_err(Error::at(path))?;
        }
        Ok(())
    }

    fn editor(&self, fingerprint: Fingerprint, original: Option<Record>) -> Editor {
        let original = original.map(|mut record| {
            let basis = Identity::of(&record).content;
            strip_app_tags(&mut record);
            (record, basis)
        });
        let saved = original.as_ref().map(|(record, _)| record.clone()).unwrap_or_default();
        let session = Key(unique_number());
        Editor {
            edits: self.clone(),
            fingerprint,
            id: fingerprint.id(),
            original,
            is_study: false,
            saved,
            session,
        }
    }

    /// Each file's name, heading and content. `more_keys` are ones that the catalogue may not know.
    fn revisions(
        &self,
        games: &IdSet<GameId>,
        more_keys: &[Key],
    ) -> Result<Vec<(String, Heading, Entry)>> {
        let catalogue = self.catalogue.read()?;
        let known = catalogue.identities().filter(|(_, game)| games.contains(game));
        let mut keys: IdSet<_> = known.map(|(fingerprint, _)| fingerprint.key).collect();
        keys.extend(more_keys);
        let mut revisions = Vec::new();
        for name in disk::names_in(&self.folder)? {
            if !matches!(Role::of(&name), Role::Revision(key) if keys.contains(&key)) {
                continue;
            }
            let path = self.folder.join(&name);
            let bytes = fs::read(&path).map_err(Error::at(path))?;
            let Ok(file) = Collection::open_as(bytes, Some(Encoding::UTF_8)) else { continue };
            let Some(Ok(mut entry)) = file.games().next() else { continue };
            let Some(heading) = Heading::take(&mut entry.record) else { continue };
            if games.contains(&catalogue.id_of(heading.original)) {
                revisions.push((name, heading, entry));
            }
        }
        Ok(revisions)
    }
}

impl Editor {
    /// The game with all its edits, as it was opened or last saved.
    pub fn record(&self) -> &Record {
        &self.saved
    }

    /// The game as it came, unless it was begun on the analysis board or its file is gone. Saving
    /// this reverts it.
    pub fn original(&self) -> Option<&Record> {
        self.original.as_ref().filter(|_| !self.is_study).map(|(record, _)| record)
    }

    /// The game's id in the library, where it may be only once it has been saved.
    pub fn id(&self) -> GameId {
        self.id
    }

    pub(crate) fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// Its id as of now, since its file may have been renamed while it was open.
    fn game(&self) -> Result<GameId> {
        Ok(self.edits.catalogue.read()?.id_of(self.fingerprint))
    }

    /// Saves the game as it is now. One that was deleted meanwhile comes back with its edit.
    pub fn save(&mut self, record: &Record) -> Result<()> {
        if *record == self.saved {
            return Ok(());
        }
        let _lock = disk::lock(&self.edits.folder);
        let mut current = self.current()?;
        let unedited = self.original.as_ref().map_or(&self.saved, |(original, _)| original);
        let theirs = current.entry.as_ref().map_or(unedited, |entry| &entry.record);
        let merged = merge(Some(&self.saved), record, theirs).unwrap_or_else(|| {
            // Someone has given the file another start by hand. It stays, as a game of its own.
            (current.files, current.history) = Default::default();
            record.clone()
        });
        self.edits.keep(self.fingerprint)?;
        self.write(merged, current)?;
        self.saved = record.clone();
        Ok(())
    }

    fn current(&self) -> Result<Current> {
        let game = IdSet::from_iter([self.game()?]);
        let mut revisions = self.edits.revisions(&game, &[self.fingerprint.key])?;
        // The fullest history first, so that an older revision is always met after a newer one.
        revisions.sort_by_key(|(_, heading, _)| {
            std::cmp::Reverse(heading.history.values().map(|&saves| u64::from(saves)).sum::<u64>())
        });
        let (mut current, mut heads) = (Current::default(), Vec::<Heading>::new());
        for (name, heading, entry) in revisions {
            let is_whole = entry.warnings.is_empty() || entry.record.start_position().is_err();
            let is_outdated = heads.iter().any(|head| heading.is_included_in(head));
            if !is_outdated && !heading.is_reverted && !self.take_in(&mut current, &heading, entry)
            {
                continue;
            }
            for (&session, &saves) in &heading.history {
                let known = current.history.entry(session).or_default();
                *known = saves.max(*known);
            }
            current.is_merged |= !current.files.is_empty();
            current.files.push((name, is_whole));
            heads.push(heading);
        }
        Ok(current)
    }

    /// Says whether the revision could be joined to those before it.
    fn take_in(&self, current: &mut Current, heading: &Heading, mut entry: Entry) -> bool {
        let original = self.original.as_ref();
        if let Some((original, _)) = original.filter(|(_, basis)| *basis != heading.basis) {
            let is_played = self.fingerprint.source == CollectionId::MY_GAMES;
            entry.record = with_changed_original(entry.record, original, is_played);
            current.is_merged = true;
        }
        if let Some(earlier) = &current.entry {
            let base = original.map(|(original, _)| original);
            let Some(merged) = merge(base, &entry.record, &earlier.record) else { return false };
            entry.record = merged;
        }
        (current.entry, current.basis) = (Some(entry), Some(heading.basis));
        true
    }

    /// The new file is on the disk before the old ones go.
    fn write(&self, record: Record, current: Current) -> Result<()> {
        let original = self.original.as_ref();
        let mut heading = Heading {
            original: self.fingerprint,
            basis: original.map(|(_, basis)| *basis).or(current.basis).unwrap_or(Key(0)),
            history: current.history,
            is_reverted: original.is_some_and(|(original, _)| *original == record),
        };
        let saves = heading.history.entry(self.session).or_default();
        *saves = saves.saturating_add(1);
        let (new_name, bytes) = heading.file(self.session, record);
        let folder = &self.edits.folder;
        disk::write(&folder.join(&new_name), &bytes)?;
        for (name, is_whole) in current.files.into_iter().filter(|(name, _)| *name != new_name) {
            // One that stays is known to be outdated, and goes at the next save.
            _ = match is_whole {
                true => fs::remove_file(folder.join(name)),
                false => fs::rename(folder.join(&name), folder.join(format!(".{name}.damaged"))),
            };
        }
        Ok(())
    }
}

/// Adds what an original has gained since it was edited: notes from another program, or the further
/// moves and the result of a game that was still being played.
fn with_changed_original(edited: Record, original: &Record, is_played: bool) -> Record {
    let mut moves = original.clone();
    *moves.tags_mut() = Tags::default();
    let Some(mut record) = merge(None, &moves, &edited) else { return edited };
    for (name, value) in original.tags().iter() {
        let is_outcome = is_played && ["Result", "Termination"].contains(&name);
        if is_outcome || record.tags().get(name).is_none() {
            record.tags_mut().set(name, value);
        }
    }
    if is_played {
        let mut node = NodeId::ROOT;
        for mv in original.main_line().filter_map(|node| original.move_at(node)) {
            let Ok(next) = record.add_move(node, mv) else { break };
            record.promote(next);
            node = next;
        }
    }
    record
}
