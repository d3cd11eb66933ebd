//! `xiangqi library`.

use std::collections::HashMap;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Subcommand, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use xiangqi_library::{Database, Dates, Error, Filter, Material, Order, Problem, Report, Source};
use xiangqi_rules::{Setup, Side};

use crate::convert::json_line;
use crate::output::{Destination, report};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The library's folder. The app's own folder stands for the library in it
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Copy records, folders and zips into the library, each as a collection
    Add {
        #[arg(value_name = "PATH", required = true)]
        paths: Vec<PathBuf>,
    },
    /// Print the games that meet all the filters, one JSON object a line
    Find(Filters),
    /// Print the moves that those games made from a position, one JSON object a line
    #[command(mut_arg("fen", |fen| fen.required(true)))]
    Explore(Filters),
    /// Print a player's results by colour and by opening, one JSON object a line
    #[command(mut_arg("player", |player| player.required(true)))]
    Results(Filters),
}

#[derive(clap::Args)]
struct Filters {
    /// A player's name, or a part of it, in simplified or traditional characters
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The side that the player had
    #[arg(long, requires = "player")]
    side: Option<SideName>,
    /// A position that the main line reaches, or its mirror image
    #[arg(long)]
    fen: Option<String>,
    /// Leave out the position's mirror image
    #[arg(long, requires = "fen")]
    no_mirror: bool,
    /// Look for the position in variations too
    #[arg(long, requires = "fen")]
    variations: bool,
    /// All the pieces at some point of the game, such as KRP-KR; * is any advisors and elephants
    #[arg(long, value_name = "PIECES")]
    material: Option<Material>,
    /// An ECCO code such as C37, or its start
    #[arg(long, value_name = "CODE", value_parser = opening_code)]
    eco: Option<String>,
    /// The event or the title, or a part of it
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// A year, a month or a day, or a range such as 1980..1985-06
    #[arg(long)]
    date: Option<Dates>,
    /// How the game ended
    #[arg(long, value_parser = ["1-0", "0-1", "1/2-1/2", "*"])]
    result: Option<String>,
    /// The whole name of a collection
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
    /// List every copy of a game. Without this, copies with the same notes are listed once
    #[arg(long)]
    copies: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum SideName {
    Red,
    Black,
}

fn opening_code(text: &str) -> Result<String> {
    let code = text.trim().to_uppercase();
    let is_code = matches!(code.as_bytes(), [b'A'..=b'E', digits @ ..]
        if digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit));
    ensure!(is_code, "a code is a letter from A to E and up to two digits");
    Ok(code)
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let folder = library_in(&arguments.folder);
    let cannot_open = || format!("cannot open the library {}", folder.display());
    match &arguments.action {
        Action::Add { paths } => {
            std::fs::create_dir_all(&folder).with_context(cannot_open)?;
            add(&mut open(&folder).with_context(cannot_open)?, paths)
        }
        Action::Find(filters) | Action::Explore(filters) | Action::Results(filters) => {
            std::fs::read_dir(&folder).with_context(cannot_open)?;
            let mut library = open(&folder).with_context(cannot_open)?;
            let answer = match arguments.action {
                Action::Find(_) => find,
                Action::Explore(_) => explore,
                _ => results,
            };
            let filter = filters.resolve(&mut library)?;
            answer(&mut library, &filter)
        }
    }
}

fn library_in(folder: &Path) -> PathBuf {
    let is_the_apps =
        folder.join("settings.json").is_file() || folder.join("current/1/lock").is_file();
    if is_the_apps && !folder.join(".index").exists() {
        folder.join("library")
    } else {
        folder.to_owned()
    }
}

fn open(folder: &Path) -> Result<Database> {
    let mut library = Database::open(folder)?;
    let outcome = with_progress("Indexing", |go_on| library.refresh(go_on))?;
    for (name, problem) in outcome.problems.iter() {
        report(format_args!("warning: {name}: {problem}"));
    }
    Ok(library)
}

fn add(library: &mut Database, paths: &[PathBuf]) -> Result<()> {
    let sources = paths.iter().cloned().map(Source::Path).collect();
    let outcome = with_progress("Importing", |go_on| library.import(sources, go_on));
    let Report { read, added, deleted, problems, passed_over, flawed, warnings, .. } = outcome;
    for (name, warning) in warnings.iter() {
        report(format_args!("warning: {name}: {warning}"));
    }
    // A damaged file among thousands is told of; one that is lost to the system fails the command.
    let is_failure = |problem: &Problem| {
        matches!(problem, Problem::Unreadable(_) | Problem::NotKept(_) | Problem::ZipTooLarge)
    };
    for (name, problem) in &problems {
        let kind = if is_failure(problem) || read == 0 { "error" } else { "warning" };
        report(format_args!("{kind}: {name}: {problem}"));
    }
    let counts = [
        (read.saturating_sub(added + deleted.len()), "already there"),
        (deleted.len(), "deleted earlier and left so"),
        (flawed, "read with warnings"),
        (passed_over.len(), "file(s) passed over as no records"),
    ];
    let more = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, what)| format!(", {count} {what}"));
    report(format_args!("{added} game(s) added{}", more.collect::<String>()));
    ensure!(
        !problems.iter().any(|(_, problem)| is_failure(problem)),
        "not everything could be added"
    );
    ensure!(read > 0, "no game was found");
    Ok(())
}

impl Filters {
    fn resolve(&self, library: &mut Database) -> Result<Filter> {
        let text = |value: &Option<String>| value.clone().unwrap_or_default();
        let mut filter = Filter::default();
        (filter.player, filter.event) = (text(&self.player), text(&self.event));
        (filter.opening, filter.result) = (text(&self.eco), text(&self.result));
        (filter.is_unmirrored, filter.has_variations) = (self.no_mirror, self.variations);
        (filter.dates, filter.has_copies) = (self.date, self.copies);
        filter.material.clone_from(&self.material);
        filter.side = self.side.map(|side| Side::ALL[side as usize]);
        if let Some(fen) = &self.fen {
            let setup: Setup = fen.parse().context("--fen")?;
            filter.position = Some(setup.diagram_position().context("--fen")?);
        }
        if let Some(name) = &self.collection {
            let collections = library.collections()?;
            let named = Vec::from_iter(collections.iter().filter(|collection| {
                collection.name == *name || collection.id.to_string() == *name
            }));
            let ids =
                Vec::from_iter(named.iter().map(|collection| collection.id.to_string())).join(", ");
            ensure!(
                named.len() < 2,
                "--collection: several are called {name:?}; give one of the ids {ids}"
            );
            filter.collection = Some(
                named.first().with_context(|| format!("--collection: none is called {name:?}"))?.id,
            );
        }
        Ok(filter)
    }
}

/// What the library knows of a game, beyond its record.
#[derive(Serialize)]
struct Heading<'a> {
    id: String,
    red: &'a str,
    black: &'a str,
    event: &'a str,
    date: &'a str,
    result: &'a str,
    collection: &'a str,
    file: &'a str,
    number: usize,
}

fn find(library: &mut Database, filter: &Filter) -> Result<()> {
    const AT_ONCE: usize = 1024;
    let found = library.find(filter, Order::Natural)?;
    let names: HashMap<_, _> = library
        .collections()?
        .into_iter()
        .map(|collection| (collection.id, collection.name))
        .collect();
    let mut output = Destination::open(None)?;
    let is_on_show = output.is_terminal();
    with_progress("Reading", |go_on| {
        for first in (0..found.len()).step_by(AT_ONCE) {
            if !is_on_show {
                go_on(first as f32 / found.len() as f32);
            }
            let part = found.part(first..first + AT_ONCE);
            let summaries = library.summaries(&part, 0..AT_ONCE)?;
            for (game, entry) in summaries.iter().zip(library.read_all(&part)) {
                let game = game.as_ref().ok_or(Error::NoSuchGame)?;
                let mut line = serde_json::to_vec(&Heading {
                    id: game.id.to_string(),
                    red: &game.red,
                    black: &game.black,
                    event: &game.event,
                    date: &game.date,
                    result: &game.result,
                    collection: names.get(&game.collection).map_or("", String::as_str),
                    file: &game.file,
                    number: game.number,
                })?;
                // One object of the two, with the fields of each in their order.
                line.pop();
                line.push(b',');
                line.extend(&json_line(&entry.with_context(|| game.file.clone())?.record)?[1..]);
                output.write(&line)?;
            }
        }
        anyhow::Ok(())
    })?;
    output.finish()
}

fn explore(library: &mut Database, filter: &Filter) -> Result<()> {
    let mut output = Destination::open(None)?;
    for found in library.explore(filter)? {
        let counts = format!(
            r#""games":{},"red":{},"draws":{},"black":{}"#,
            found.games, found.red, found.draws, found.black
        );
        output.write(format!("{{\"move\":\"{}\",{counts}}}\n", found.mv).as_bytes())?;
    }
    output.finish()
}

#[derive(Serialize)]
struct ResultsLine<'a> {
    side: &'a str,
    eco: Option<&'a str>,
    wins: u32,
    draws: u32,
    losses: u32,
    weak: bool,
}

fn results(library: &mut Database, filter: &Filter) -> Result<()> {
    let (performance, mut output) = (library.performance(filter)?, Destination::open(None)?);
    for results in performance.totals.iter().chain(&performance.openings) {
        output.write(&serde_json::to_vec(&ResultsLine {
            side: ["red", "black"][results.side.index()],
            eco: Some(results.opening.as_str()).filter(|code| !code.is_empty()),
            wins: results.wins,
            draws: results.draws,
            losses: results.losses,
            weak: performance.weakest.contains(results),
        })?)?;
        output.write(b"\n")?;
    }
    output.finish()
}

/// Shows a bar on a terminal, and elsewhere a line every few seconds. Quick work shows nothing.
fn with_progress<T>(label: &str, work: impl FnOnce(&dyn Fn(f32) -> bool) -> T) -> T {
    const STEPS: f32 = 1000.0;
    let is_terminal = std::io::stderr().is_terminal();
    let pause = Duration::from_millis(if is_terminal { 200 } else { 2000 });
    let (bar, last) = (std::cell::OnceCell::new(), std::cell::Cell::new(Instant::now()));
    let new_bar = || {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        ProgressBar::new(STEPS as u64).with_style(style).with_message(label.to_owned())
    };
    let result = work(&|fraction| {
        if last.get().elapsed() > pause {
            last.set(Instant::now());
            if is_terminal {
                bar.get_or_init(new_bar).set_position((fraction * STEPS) as u64);
            } else {
                report(format_args!("{label}: {:.0}%", fraction * 100.0));
            }
        }
        true
    });
    if let Some(bar) = bar.get() {
        bar.finish_and_clear();
    }
    result
}
