//! Reading a record file, with its warnings and progress on standard error.

use std::cell::{Cell, OnceCell};
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};
use same_file::Handle;
use xiangqi_records::{
    Collection, Encoding, Entry, NodeId, OpenError, Record, Remarks, Warning, WarningKind, limits,
};

use crate::output::{Destination, report};

/// The arguments that name a record file.
#[derive(clap::Args)]
pub(crate) struct Source {
    /// A record in any format, or - for standard input
    file: PathBuf,
    /// The encoding of FILE's text, such as gb18030 or big5 [default: told from the content]
    #[arg(long, value_name = "E")]
    encoding: Option<Encoding>,
    /// Take only this game of FILE, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
}

impl Source {
    pub(crate) fn open(&self) -> anyhow::Result<Input> {
        let name = if self.is_stdin() {
            "standard input".to_owned()
        } else {
            self.file.display().to_string()
        };
        let collection = self.read().with_context(|| format!("cannot read {name}"))?;
        let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
        let bar = ProgressBar::new(Input::STEPS).with_style(style);
        Ok(Input {
            name,
            path: (!self.is_stdin()).then(|| self.file.clone()),
            collection,
            only_game: self.game.map(|number| number as usize),
            bar,
            first_loss: OnceCell::new(),
            doubts_encoding: Cell::new(false),
            expects_illegal_moves: false,
        })
    }

    fn is_stdin(&self) -> bool {
        self.file.as_os_str() == "-"
    }

    fn read(&self) -> anyhow::Result<Collection> {
        // One byte past the limit is enough to be refused, so an endless stream ends too.
        let most = limits::FILE_BYTES as u64 + 1;
        let mut bytes = Vec::new();
        if self.is_stdin() {
            std::io::stdin().lock().take(most).read_to_end(&mut bytes)?;
        } else {
            let file = File::open(&self.file)?;
            match file.metadata()?.len() {
                length if length >= most => bail!(OpenError::TooLarge),
                length => bytes.reserve_exact(length as usize),
            }
            file.take(most).read_to_end(&mut bytes)?;
        }
        match Collection::open_as(bytes, self.encoding) {
            Err(error) if error.is_about_encoding() => {
                bail!("{error}; if it is text, name its encoding with --encoding")
            }
            other => Ok(other?),
        }
    }
}

/// An open record file.
pub(crate) struct Input {
    name: String,
    /// Nothing for standard input.
    path: Option<PathBuf>,
    collection: Collection,
    only_game: Option<usize>,
    /// Drawn only on a terminal.
    bar: ProgressBar,
    /// The first thing that the file holds and the output lacks.
    first_loss: OnceCell<String>,
    doubts_encoding: Cell<bool>,
    expects_illegal_moves: bool,
}

impl Input {
    const STEPS: u64 = 1000;

    /// Calls `visit` with each readable game, after printing its warnings. Fails if there is none,
    /// or if their flaws leave nothing of them.
    pub(crate) fn for_each_game(
        &self,
        mut visit: impl FnMut(Entry) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut games = self.collection.games();
        let (mut count, mut any_read, mut any_kept) = (0, false, false);
        // Held back, because the last error is the command's own if no game can be read.
        let mut latest_error = None;
        while self.only_game != Some(count)
            && let Some(game) = games.next()
        {
            count += 1;
            if self.only_game.is_none_or(|number| number == count) {
                if let Some(error) = latest_error.take() {
                    self.warn_left_out(error);
                }
                match game {
                    Ok(entry) => {
                        for warning in &entry.warnings {
                            self.advise_on_encoding(&warning.kind);
                            match warning.kind {
                                WarningKind::BadMove(_) if self.is_told(&entry) => {}
                                // The words are kept as a comment.
                                WarningKind::StrayText => self.warn(warning),
                                _ => self.warn_of_loss(warning),
                            }
                        }
                        any_read = true;
                        any_kept = any_kept
                            || entry.warnings.is_empty()
                            || self.expects_illegal_moves
                            || has_content(&entry.record);
                        visit(entry)?;
                    }
                    Err(error) => {
                        self.advise_on_encoding(&error.kind);
                        latest_error = Some(error);
                    }
                }
            }
            self.show_progress(games.progress());
        }
        match latest_error {
            Some(error) if any_kept => self.warn_left_out(error),
            Some(error) => bail!("cannot read {}: {error}", self.name),
            None if any_kept => {}
            None if any_read => bail!("cannot read {}: none of its moves is legal", self.name),
            None => bail!("{} has only {count} game(s)", self.name),
        }
        if let Some(number) = self.only_game
            && (number > 1 || games.next().is_some())
        {
            self.note_loss(format_args!("every game but game {number} is left out"));
        }
        Ok(())
    }

    /// For a command that tells of an illegal move in a main line by itself.
    pub(crate) fn expect_illegal_moves(&mut self) {
        self.expects_illegal_moves = true;
    }

    /// Whether the command tells of the game's illegal move. A second one is in a variation.
    fn is_told(&self, entry: &Entry) -> bool {
        let is_illegal = |warning: &&Warning| matches!(warning.kind, WarningKind::BadMove(_));
        self.expects_illegal_moves
            && entry.record.is_cut_short()
            && entry.warnings.iter().filter(is_illegal).count() == 1
    }

    /// Completes the output, unless it would replace this file with less than the file holds.
    pub(crate) fn finish(&self, destination: Destination) -> anyhow::Result<()> {
        if self.is_replaced_by(&destination) {
            let unread = "it has titles, footers or fields that are not read";
            let loss = match self.first_loss.get() {
                Some(loss) => Some(loss.as_str()),
                None => self.collection.has_unread_text().then_some(unread),
            };
            if let Some(loss) = loss {
                bail!(
                    "{} is left as it was, since the output would replace it with less ({loss}); name another file with -o",
                    self.name
                );
            }
        }
        destination.finish()
    }

    /// Whether the output goes to this very file, under whatever name.
    fn is_replaced_by(&self, destination: &Destination) -> bool {
        let input = match &self.path {
            None => Handle::stdin(),
            // Opening a pipe again would wait for a writer.
            Some(path) if !path.is_file() => return false,
            Some(path) => Handle::from_path(path),
        };
        let output = destination.replaced_path().map(Handle::from_path);
        matches!((input, output), (Ok(input), Some(Ok(output))) if input == output)
    }

    /// Warns of something that the output will lack.
    pub(crate) fn warn_of_loss(&self, loss: impl Display) {
        self.note_loss(&loss);
        self.warn(loss);
    }

    pub(crate) fn note_loss(&self, loss: impl Display) {
        self.first_loss.get_or_init(|| loss.to_string());
    }

    fn advise_on_encoding(&self, kind: &WarningKind) {
        if kind.is_about_encoding() && !self.doubts_encoding.replace(true) {
            self.warn(format_args!(
                "read as {}; name the true encoding with --encoding, such as utf-8, gb18030 or big5",
                self.collection.encoding()
            ));
        }
    }

    /// Prints a warning about this file without breaking the progress bar.
    pub(crate) fn warn(&self, warning: impl Display) {
        self.bar.suspend(|| report(format_args!("warning: {}: {warning}", self.name)));
    }

    /// Takes the progress bar away for good, as output to the same terminal needs.
    pub(crate) fn hide_progress(&self) {
        self.bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
    }

    fn warn_left_out(&self, error: impl Display) {
        self.warn_of_loss(format_args!("{error}; the game is left out"));
    }

    fn show_progress(&self, fraction: f64) {
        let step = (fraction * Self::STEPS as f64) as u64;
        if step != self.bar.position() && step < Self::STEPS {
            self.bar.set_position(step);
        }
    }
}

/// Whether anything was read but moves that cannot be played.
fn has_content(record: &Record) -> bool {
    record.move_count() > 0
        || record.tags().iter().len() > 0
        || record.start() != Record::default().start()
        || !Remarks::read(record.comment(NodeId::ROOT)).words.is_empty()
}

impl Drop for Input {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
