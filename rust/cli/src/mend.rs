//! `xiangqi mend`: what was probably played where a record has an illegal move.

use std::path::PathBuf;

use anyhow::{Context, bail};
use xiangqi_records::{Change, Correction, Notation, Record, Sheet, Target};

use crate::convert::NotationName;
use crate::input::Source;
use crate::output::Destination;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Make the Nth correction and write the games as PGN, in place of listing the corrections
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    take: Option<u8>,
    /// How moves are named
    #[arg(long, default_value = "chinese", ignore_case = true)]
    notation: NotationName,
    /// The file to write, which is replaced only on success [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (mut input, notation) = (arguments.source.open()?, arguments.notation.into());
    let mut destination = Destination::open(arguments.output.as_deref())?;
    input.hide_progress();
    input.expect_illegal_moves();
    if arguments.take.is_none() {
        input.note_loss("a list of corrections holds no games");
    }
    input.for_each_game(|entry| {
        let (game, record) = (entry.bookmark.number(), entry.record);
        let in_game = || format!("game {game}");
        let Some(rank) = arguments.take else {
            return destination
                .write(list(game, record, notation).with_context(in_game)?.as_bytes());
        };
        let record = mend(record, notation, rank.into()).with_context(in_game)?;
        if record.is_cut_short() {
            input.warn(format_args!("game {game} has another illegal move"));
        }
        let output = record.write(Target::Pgn(notation));
        for loss in &output.losses {
            input.warn_of_loss(format_args!("game {game}: {loss}"));
        }
        destination.write(&output.bytes)
    })?;
    input.finish(destination)
}

fn list(game: usize, record: Record, notation: Notation) -> anyhow::Result<String> {
    if !record.is_cut_short() {
        return Ok(String::new());
    }
    let sheet = Sheet::of(record, notation)?;
    let Some(flaw) = sheet.flaw() else { return Ok(String::new()) };
    let mut text = format!("game {game}, {}: {flaw}\n", written(&sheet, sheet.played()));
    for (correction, rank) in sheet.corrections().iter().zip(1..) {
        text += &format!("{rank}) {}\n", describe(&sheet, correction, notation));
    }
    Ok(text)
}

fn mend(record: Record, notation: Notation, rank: usize) -> anyhow::Result<Record> {
    if !record.is_cut_short() {
        return Ok(record);
    }
    let mut sheet = Sheet::of(record, notation)?;
    let corrections = sheet.corrections();
    match corrections.get(rank - 1) {
        Some(correction) => sheet.correct(correction),
        None if sheet.flaw().is_some() => bail!("there are only {} corrections", corrections.len()),
        None => {}
    }
    Ok(sheet.to_record())
}

/// The move with its number, and without what could steer a terminal.
fn written(sheet: &Sheet, index: usize) -> String {
    let (number, side) = sheet.turn(index);
    let name = sheet.name(index).unwrap_or_default().replace(char::is_control, " ");
    format!("{number}{} {name}", [".", "..."][side.index()])
}

fn describe(sheet: &Sheet, correction: &Correction, notation: Notation) -> String {
    let position = sheet.position(correction.index).copied().unwrap_or_default();
    let old = written(sheet, correction.index);
    let change = match correction.change {
        Change::Replace(mv) => format!("{} in place of {old}", notation.name(&position, mv)),
        Change::Insert(mv) => format!("{} before {old}", notation.name(&position, mv)),
        Change::Delete => format!("without {old}"),
    };
    match correction.unplayed {
        0 => format!("{change}: all legal"),
        count => format!("{change}: {count} still unplayed"),
    }
}
