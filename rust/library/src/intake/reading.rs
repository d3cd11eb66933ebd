//! Puts the games of one file into the index.

use std::fs;
use std::path::Path;

use xiangqi_records::{Collection, Entry, OpenError, Opening, WarningKind, limits};

use super::markers::Markers;
use super::print::{fingerprint, tag};
use super::report::Report;
use crate::dates;
use crate::error::{Error, Problem, Result};
use crate::ids::GameId;
use crate::index::card::{Card, Names, RESULTS};
use crate::index::files::{self, IndexedFile, Stamp};
use crate::index::writer::Writer;
use crate::layout::{self, Role};

/// A larger file is a batch of its own, can be given up half-way, and has its games copied into the
/// index.
pub(super) const LARGE_BYTES: usize = 1 << 20;

/// A file's content on its way into the index.
pub(super) struct Reading<'a> {
    /// Its path in the library.
    pub(super) path: &'a str,
    /// What to call it in the report.
    pub(super) name: &'a str,
    pub(super) markers: &'a Markers,
    /// Hears the fraction read, and ends the work by saying no.
    pub(super) go_on: &'a dyn Fn(f32) -> bool,
}

impl Reading<'_> {
    /// Adds the games, and gives the file's entry for the caller to stamp and add. `keep` is called
    /// at the first game, and says whether the file can be read again from the library.
    pub(super) fn add_games(
        &self,
        writer: &mut Writer<'_>,
        bytes: Vec<u8>,
        keep: impl FnOnce() -> bool,
        report: &mut Report,
    ) -> Result<std::result::Result<IndexedFile, Problem>> {
        let is_large = bytes.len() > LARGE_BYTES;
        let collection = match Collection::open(bytes) {
            Ok(collection) => collection,
            Err(error) => return Ok(Err(Problem::NotRecords(error))),
        };
        let (role, is_hidden) = (Role::of(self.path), self.markers.hide(&collection));
        let (key, first_id) = (files::key(self.path), layout::first_id(self.path));
        let (first_row, mut numbers, mut errors) = (writer.next_row(), 0, Vec::new());
        let (mut keep, mut is_kept, mut shared) = (Some(keep), false, None);
        let mut games = collection.games();
        while let Some(game) = games.next() {
            numbers += 1;
            match game {
                Ok(entry) => {
                    is_kept = keep.take().map_or(is_kept, |keep| keep());
                    if !is_hidden(entry.bookmark.number()) {
                        let id = GameId(first_id + u64::from(numbers) - 1);
                        let card = self.card(writer, id, &entry, role, shared)?;
                        shared = Some(card);
                        // A game's warnings are found only by reading its file.
                        let copy = !is_kept || is_large && entry.warnings.is_empty();
                        writer.add_game(key, card, &entry, copy)?;
                        entry.warnings.iter().take(1).for_each(|it| report.warn(self.name, it));
                    }
                }
                Err(error) if errors.len() < limits::WARNINGS => errors.push(error),
                Err(_) => {}
            }
            if is_large && !(self.go_on)(games.progress() as f32) {
                return Err(Error::Cancelled);
            }
            if matches!(role, Role::Revision(_)) {
                break;
            }
        }
        if keep.is_some() {
            let flaw = errors.into_iter().find(|error| error.kind != WarningKind::NotAGame);
            return Ok(Err(flaw.map_or(Problem::NotRecords(OpenError::NoGames), Problem::BadGame)));
        }
        report
            .problems
            .extend(errors.into_iter().map(|it| (self.name.into(), Problem::BadGame(it))));
        let rows = first_row..writer.next_row();
        Ok(Ok(IndexedFile { path: self.path.into(), stamp: Stamp::default(), rows, numbers }))
    }

    /// `elder` is another card of the same file, which saves working out what they share.
    fn card(
        &self,
        writer: &mut Writer<'_>,
        id: GameId,
        entry: &Entry,
        role: Role,
        elder: Option<Card>,
    ) -> Result<Card> {
        let record = &entry.record;
        let [red, black, date] = ["Red", "Black", "Date"].map(|name| tag(record, name));
        let mut events = vec![tag(record, "Title"), tag(record, "Event")];
        events.retain(|name| !name.is_empty());
        events.dedup();
        let is_nameless = events.is_empty() && red.is_empty() && black.is_empty();
        if is_nameless && role == Role::Imported {
            events.push(layout::shown(self.path.rsplit('/').next().unwrap_or_default()));
        }
        let (collection, file) = match elder {
            Some(elder) => (elder.collection, elder.names.file),
            None => (layout::collection(self.path).0, writer.name(&searched_name(self.path))?),
        };
        let code = Opening::of(record).and_then(|it| it.code().as_bytes().try_into().ok());
        let result = RESULTS.iter().position(|&it| it == tag(record, "Result"));
        Ok(Card {
            id,
            collection,
            // Two games that were played or saved here are two, however alike.
            twin: match role {
                Role::Imported => writer.twin(fingerprint(record))?,
                _ => writer.next_row(),
            },
            place: u32::MAX,
            names: Names {
                red: writer.name(red)?,
                black: writer.name(black)?,
                event: writer.name(&events.join(" · "))?,
                date: writer.name(date)?,
                file,
            },
            date: dates::of_record(date),
            plies: record.main_line().count() as u32,
            opening: code.unwrap_or_default(),
            result: result.unwrap_or(0) as u8,
            is_live: true,
        })
    }
}

/// The folders and the file below a collection's own. A mere number would be found as a year.
fn searched_name(path: &str) -> String {
    let shown = layout::shown_path(path);
    let below = shown.split_once('/').map_or("", |it| it.1);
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
