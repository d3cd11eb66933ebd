//! Puts the games of one file into the index.

use std::fs;
use std::path::Path;

use xiangqi_records::{Collection, Entry, OpenError, Opening, Record, WarningKind, limits};

use super::report::Report;
use crate::catalogue::Catalogue;
use crate::dates;
use crate::edits::revision::Heading;
use crate::error::{Error, Problem, Result};
use crate::identity::{Identity, tag};
use crate::ids::Fingerprint;
use crate::index::card::{Card, Flag, Names, RESULTS};
use crate::index::files::{self, IndexedFile};
use crate::index::games::StoredGame;
use crate::index::writer::Writer;
use crate::layout::{self, Role};

/// A larger file is a batch of its own, can be given up half-way, and has its games copied into the
/// index.
pub(super) const LARGE_BYTES: usize = 1 << 20;

/// A file's content on its way into the index.
pub(super) struct Reading<'a> {
    /// Its path in the library.
    pub(super) path: &'a str,
    /// Nothing, or its path in the zip at `path`.
    pub(super) member: &'a str,
    /// What to call it in the report.
    pub(super) name: &'a str,
    pub(super) catalogue: &'a Catalogue,
    /// Hears the fraction read, and ends the work by saying no.
    pub(super) go_on: &'a dyn Fn(f32) -> bool,
}

/// Opens a file in the encoding with this name or, without one, in the one that it seems to have.
pub(crate) fn open_in(
    encoding: &str,
    bytes: Vec<u8>,
) -> std::result::Result<Collection, OpenError> {
    Collection::open_as(bytes, encoding.parse().ok())
}

impl Reading<'_> {
    /// Adds the games, and fills in `file` for the caller to stamp and add. `keep` is called at the
    /// first game, and says whether the file can be read again from the library. Gives the problem
    /// if there is no game.
    pub(super) fn add_games(
        &self,
        writer: &mut Writer<'_>,
        file: &mut IndexedFile,
        bytes: Vec<u8>,
        keep: impl FnOnce() -> bool,
        report: &mut Report,
    ) -> Result<Option<Problem>> {
        let is_large = bytes.len() > LARGE_BYTES;
        file.content = files::content_key(&bytes);
        file.encoding = self.catalogue.encoding(file.content).to_owned();
        let role = Role::of(self.path);
        let collection = match open_in(&file.encoding, bytes) {
            Ok(collection) => collection,
            Err(error) => return Ok(Some(Problem::NotRecords(error))),
        };
        let (key, (source, _)) = (files::key(self.path), layout::source(self.path));
        let (mut keep, mut is_kept, mut errors) = (Some(keep), false, Vec::new());
        let (mut games, mut file_name) = (collection.games(), None);
        file.is_only_games = true;
        while let Some(game) = games.next() {
            if is_large && !(self.go_on)(games.progress() as f32) {
                return Err(Error::Cancelled);
            }
            let mut entry = match game {
                Ok(entry) => entry,
                Err(error) => {
                    file.is_only_games = false;
                    errors.extend((errors.len() < limits::WARNINGS).then_some(error));
                    continue;
                }
            };
            is_kept = keep.take().map_or(is_kept, |keep| keep());
            let heading = self.take_heading(&mut entry, role);
            if heading.as_ref().is_some_and(|heading| heading.is_reverted) {
                continue;
            }
            let (record, identity) = (&entry.record, Identity::of(&entry.record));
            let (fingerprint, basis) = match &heading {
                Some(heading) => (heading.original, heading.basis),
                None => (identity.fingerprint(self.path, source), identity.content),
            };
            let mut card = self.card(writer, fingerprint, record, role)?;
            card.set(Flag::Revision, heading.is_some());
            card.set(Flag::CutShort, is_cut_short(&entry));
            card.names.file = match file_name {
                Some(name) => name,
                None => *file_name.insert(writer.name(&searched_name(&self.whole_path()))?),
            };
            let is_usual_start = *record.start() == Default::default();
            let start = if is_usual_start { String::new() } else { record.start().to_string() };
            let stored = StoredGame { file: key, bookmark: entry.bookmark, start, basis };
            // A game's warnings are found only by reading its file.
            let copy = !is_kept || is_large && entry.warnings.is_empty();
            writer.add_game(&stored, card, &identity, &entry, copy)?;
            report.warn(self.name, &entry.warnings);
        }
        file.rows.end = writer.next_row();
        if keep.is_some() {
            let flaw = errors.into_iter().find(|error| error.kind != WarningKind::NotAGame);
            return Ok(Some(
                flaw.map_or(Problem::NotRecords(OpenError::NoGames), Problem::BadGame),
            ));
        }
        let problems = errors.into_iter().map(|error| (self.name.into(), Problem::BadGame(error)));
        report.problems.extend(problems);
        Ok(None)
    }

    /// A revision that has been renamed or copied is a game of its own.
    fn take_heading(&self, entry: &mut Entry, role: Role) -> Option<Heading> {
        let is_revision = matches!(role, Role::Revision(_)) && entry.bookmark.number() == 1;
        Heading::take(&mut entry.record).filter(|_| is_revision)
    }

    fn whole_path(&self) -> String {
        if self.member.is_empty() {
            self.path.into()
        } else {
            format!("{}/{}", self.path, self.member)
        }
    }

    fn card(
        &self,
        writer: &mut Writer<'_>,
        fingerprint: Fingerprint,
        record: &Record,
        role: Role,
    ) -> Result<Card> {
        let [red, black, date] = ["Red", "Black", "Date"].map(|name| tag(record, name));
        let mut events = vec![tag(record, "Title"), tag(record, "Event")];
        events.retain(|name| !name.is_empty());
        events.dedup();
        let mut event = events.join(" · ");
        let is_nameless = event.is_empty() && red.is_empty() && black.is_empty();
        if is_nameless && role == Role::Imported {
            event = layout::shown(self.whole_path().rsplit('/').next().unwrap_or_default()).into();
        }
        let code =
            Opening::of(record).and_then(|opening| opening.code().as_bytes().try_into().ok());
        let result = RESULTS.iter().position(|&result| result == tag(record, "Result"));
        let mut card = Card::new(writer.next_row(), fingerprint);
        card.names = Names {
            red: writer.name(red)?,
            black: writer.name(black)?,
            event: writer.name(&event)?,
            date: writer.name(date)?,
            file: 0,
        };
        card.date = dates::of_record(date);
        card.plies = record.main_line().count() as u32;
        card.opening = code.unwrap_or_default();
        card.result = result.unwrap_or(0) as u8;
        card.set(Flag::Jieqi, record.is_jieqi());
        card.set(Flag::Nameless, is_nameless);
        let is_saved_here = role == Role::Played && record.tags().get("SaveVersion").is_some();
        card.set(Flag::Resumable, is_saved_here && card.result == 0);
        Ok(card)
    }
}

fn is_cut_short(entry: &Entry) -> bool {
    let lacks_moves = |kind: &_| matches!(kind, WarningKind::MissingMoves | WarningKind::Damaged);
    entry.record.is_cut_short() || entry.warnings.iter().any(|warning| lacks_moves(&warning.kind))
}

/// The folders and the file below a collection's own. A mere number would be found as a year.
fn searched_name(path: &str) -> String {
    let shown = layout::shown_path(path);
    let below = shown.split_once('/').map_or("", |(_, rest)| rest);
    let (folders, file) = below.rsplit_once('/').unwrap_or(("", below));
    match layout::stem(file) {
        stem if stem.chars().all(|c| c.is_ascii_digit()) => folders.to_owned(),
        stem => format!("{folders}/{stem}"),
    }
}

/// Reads a file, unless its size alone rules it out.
pub(super) fn read_file(path: &Path) -> std::result::Result<Vec<u8>, Problem> {
    let unreadable = |error: std::io::Error| Problem::Unreadable(error.to_string());
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(Problem::NotRecords(OpenError::UnknownFormat));
    }
    if metadata.len() > limits::FILE_BYTES as u64 {
        return Err(Problem::NotRecords(OpenError::TooLarge));
    }
    fs::read(path).map_err(unreadable)
}
