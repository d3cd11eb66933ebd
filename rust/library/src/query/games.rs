//! Reading a game, and opening it for editing.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use xiangqi_records::{Collection, Edition, Entry};

use super::find::Found;
use super::locating::{Cards, Locator};
use crate::catalogue::{Fact, State};
use crate::database::Database;
use crate::edits::Editor;
use crate::edits::revision::Heading;
use crate::error::{Error, Result};
use crate::identity::Identity;
use crate::ids::{CollectionId, Fingerprint, GameId, GameSet, IdSet, Key, unique_number};
use crate::index::card::{self, Flag};
use crate::index::files::{self, IndexedFile, Stamp};
use crate::index::games::StoredGame;
use crate::index::totals::Totals;
use crate::intake::{Report, Source, open_in};
use crate::layout::{self, Role};
use crate::recognising::note_as_new;
use crate::upgrade::former_number;

/// The file that was read last, since the next game is likely to be in it too.
type OpenFile = Option<(String, Collection)>;

/// A played game that can be taken up again.
#[derive(Debug)]
#[non_exhaustive]
pub struct Unfinished {
    /// The file that it was saved in.
    pub file: PathBuf,
    /// The [`GAME_ID_TAG`](crate::GAME_ID_TAG) under which it keeps its notes and its collection.
    pub tag: String,
}

impl Database {
    /// Reads a game with its edits, deleted or not.
    pub fn read(&mut self, game: GameId) -> Result<Entry> {
        self.open_own(game).map(|(entry, _)| entry)
    }

    /// Like [`Self::read`], with the editor that saves changes to it. If an identical copy has been
    /// edited, in whatever collection, it is that one which opens.
    pub fn open_game(&mut self, game: GameId) -> Result<(Entry, Editor)> {
        if self.catalogue.read()?.state(game) <= State::Erased {
            return Err(Error::NoSuchGame);
        }
        let edited_twin = self.ask(|sql, catalogue| {
            let cards = Cards::of(sql, catalogue, game)?;
            let mut edited = None;
            if let Some((_, own)) = cards.shown().filter(|(_, card)| card.is(Flag::HasEditedTwin)) {
                card::for_each(sql, |_, card| {
                    let is_kept = || catalogue.state(card.id(catalogue)) == State::Kept;
                    if card.is(Flag::Revision) && card.twin == own.twin && is_kept() {
                        edited = Some(card.id(catalogue));
                    }
                })?;
            }
            Ok(edited)
        })?;
        let (entry, editor) = self.open_own(edited_twin.unwrap_or(game))?;
        self.make_known(editor.fingerprint(), editor.id())?;
        Ok((entry, editor))
    }

    /// Games are followed through a rename only if the catalogue knows them or their file. That may
    /// come before the first save, or before the player steps to the next game of a list.
    fn make_known(&self, fingerprint: Fingerprint, game: GameId) -> Result<()> {
        if self.catalogue.read()?.knows(fingerprint) {
            return Ok(());
        }
        self.catalogue.add_inferred(vec![Fact::Identity(fingerprint, game)])?;
        let source = fingerprint.source;
        if source.is_own() || self.catalogue.read()?.sample(source).is_some() {
            return Ok(());
        }
        self.ask(|sql, _| note_as_new(sql, &self.catalogue, &IdSet::from_iter([source])))
    }

    fn open_own(&self, game: GameId) -> Result<(Entry, Editor)> {
        let (fingerprint, original) = match self.original(game) {
            // Its file has changed since the last refresh, or it has only just been saved.
            Err(Error::NoSuchGame) => {
                self.catch_up(&|_| true, &mut Report::default())?;
                self.original(game)
            }
            other => other,
        }?;
        let record = original.as_ref().map(|entry| entry.record.clone());
        let (editor, revision) = self.edits().open(fingerprint, record)?;
        Ok((revision.or(original).ok_or(Error::NoSuchGame)?, editor))
    }

    /// The game's fingerprint, and the game as it came unless only its edit is left.
    pub(crate) fn original(&self, game: GameId) -> Result<(Fingerprint, Option<Entry>)> {
        self.ask(|sql, catalogue| {
            let cards = Cards::of(sql, catalogue, game)?;
            let (_, card) = cards.original.or(cards.revision).ok_or(Error::NoSuchGame)?;
            let original = cards.original.map(|(row, _)| read(sql, &self.folder, row, &mut None));
            Ok((card.known_as(catalogue), original.transpose()?))
        })
    }

    /// Reads the games in turn, each when it is asked for.
    pub fn read_all<'a>(&'a self, found: &'a Found) -> impl Iterator<Item = Result<Entry>> + 'a {
        let (mut open, mut locator) = (None, Locator::new(&found.0));
        found.0.iter().map(move |&hit| {
            let entry = self.ask(|sql, catalogue| {
                let (row, _) = locator
                    .locate(sql, catalogue, Totals::read(sql)?, hit)?
                    .ok_or(Error::NoSuchGame)?;
                read(sql, &self.folder, row, &mut open)
            });
            match entry {
                Err(Error::NoSuchGame) => self.open_own(hit.id).map(|(entry, _)| entry),
                entry => entry,
            }
        })
    }

    /// The file that the game came in, for [`Source::previews`] and [`Self::read_as`].
    pub fn source_of(&mut self, game: GameId) -> Result<Source> {
        Ok(Source::Path(self.folder.join(self.file_of(game)?.1.path)))
    }

    /// Where a played game lies, so that it can be moved back to the board.
    pub fn unfinished(&mut self, game: GameId) -> Result<Unfinished> {
        let (fingerprint, file) = self.file_of(game)?;
        if Role::of(&file.path) != Role::Played {
            return Err(Error::NoSuchGame);
        }
        let mut key = fingerprint.key;
        // It has no tag yet, or shares it with a later state of itself.
        if fingerprint.variant != 0 {
            key = Key(unique_number());
            let tagged = Fingerprint { key, source: CollectionId::MY_GAMES, variant: 0 };
            self.catalogue
                .add(vec![Fact::Identity(fingerprint, game), Fact::Identity(tagged, game)])?;
        }
        Ok(Unfinished { file: self.folder.join(file.path), tag: key.to_string() })
    }

    /// All the games of the file that the game at `index` came in.
    pub fn file_mates(&mut self, found: &Found, index: usize) -> Result<GameSet> {
        let game = found.id(index).ok_or(Error::NoSuchGame)?;
        let rows = self.file_of(game).map(|(_, file)| file.rows).unwrap_or_default();
        self.ask(|sql, catalogue| {
            let mut games = GameSet::from_iter([game]);
            card::for_each(sql, |row, card| {
                games.0.extend(rows.contains(&row).then(|| card.id(catalogue)));
            })?;
            Ok(games)
        })
    }

    /// The game that an earlier release knew by this id, as its bookmarks do.
    pub fn formerly(&mut self, former: GameId) -> Result<GameId> {
        self.ask(|sql, catalogue| {
            let numbered = |file: IndexedFile| Some((former_number(&file.path, former)?, file));
            let (number, file) =
                files::all(sql)?.into_iter().find_map(numbered).ok_or(Error::NoSuchGame)?;
            let collection = open_file(&self.folder, &file)?;
            let index =
                collection.former_numbers(Edition::Second).iter().position(|&n| n == Some(number));
            let entry = index.and_then(|index| collection.games().nth(index)?.ok());
            let identity = Identity::of(&entry.ok_or(Error::NoSuchGame)?.record);
            let fingerprint = identity.fingerprint(&file.path, layout::source(&file.path).0);
            Ok(catalogue.id_of(catalogue.joined(fingerprint)))
        })
    }

    fn file_of(&self, game: GameId) -> Result<(Fingerprint, IndexedFile)> {
        self.ask(|sql, catalogue| {
            let (row, card) = Cards::of(sql, catalogue, game)?.original.ok_or(Error::NoSuchGame)?;
            let file = files::get(sql, StoredGame::read(sql, row)?.file)?;
            Ok((card.known_as(catalogue), file.ok_or(Error::DamagedIndex)?))
        })
    }
}

fn read(sql: &Connection, folder: &Path, row: u32, open: &mut OpenFile) -> Result<Entry> {
    let stored = StoredGame::read(sql, row)?;
    if let Some(entry) = stored.copy(sql, row)? {
        return Ok(entry);
    }
    let file = files::get(sql, stored.file)?.ok_or(Error::DamagedIndex)?;
    let (_, collection) = match open {
        Some(same) if same.0 == file.path => same,
        _ => open.insert((file.path.clone(), open_file(folder, &file)?)),
    };
    let mut entry = collection.game(stored.bookmark).map_err(|_| Error::NoSuchGame)?;
    Heading::take(&mut entry.record);
    Ok(entry)
}

fn open_file(folder: &Path, file: &IndexedFile) -> Result<Collection> {
    let place = folder.join(&file.path);
    // In a file that has changed, the same place may hold another game.
    if !fs::metadata(&place).is_ok_and(|now| Stamp::of(&now) == file.stamp) {
        return Err(Error::NoSuchGame);
    }
    let bytes = fs::read(&place).map_err(Error::at(&place))?;
    open_in(&file.encoding, bytes).map_err(|_| Error::NoSuchGame)
}
