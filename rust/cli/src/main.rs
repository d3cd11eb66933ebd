//! The `xiangqi` command.

mod bench;
mod contest;
mod convert;
mod endgame;
mod explain;
mod input;
mod judge;
mod library;
mod mend;
mod output;
mod perft;
mod protocol;
mod review;
mod rules;
mod scan;
mod summary;
mod worksheet;

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Xiangqi on the command line. With no command, on a pipe, it is a UCI and UCCI engine.
#[derive(Parser)]
#[command(name = "xiangqi", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Count the legal move sequences of a given length
    Perft(perft::Arguments),
    /// Give the arbiter's verdict on a line of play
    Judge(judge::Arguments),
    /// Convert a game record to another format
    Convert(convert::Arguments),
    /// Offer corrections for a record's illegal move, or make one
    Mend(mend::Arguments),
    /// Read the positions in pictures, as JSON
    Scan(scan::Arguments),
    /// Print positions to solve, or games with their notes, as PDF
    Worksheet(worksheet::Arguments),
    /// Add games to a library, search it and explore its openings
    Library(library::Arguments),
    /// Mark the mistakes in a record, as annotated PGN, or sum its games up
    Review(review::Arguments),
    /// Say what each move allows, misses or threatens, as JSON
    Explain(explain::Arguments),
    /// Give the exact values of endgames
    Endgame(endgame::Arguments),
    /// Play two engines against each other
    Match(contest::Arguments),
    /// Search fixed positions, and print the node count and speed
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Some(command) => run(command),
        None if std::io::stdin().is_terminal() => {
            Arguments::command().print_help().map_err(Into::into)
        }
        None => protocol::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::report(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Perft(arguments) => perft::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Convert(arguments) => convert::run(&arguments),
        Command::Mend(arguments) => mend::run(&arguments),
        Command::Scan(arguments) => scan::run(&arguments),
        Command::Worksheet(arguments) => worksheet::run(&arguments),
        Command::Library(arguments) => library::run(&arguments),
        Command::Review(arguments) => review::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Endgame(arguments) => endgame::run(&arguments),
        Command::Match(arguments) => contest::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
    }
}

/// A reader such as `head` that stops early is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<std::io::Error>());
    io_errors.any(|cause| cause.kind() == std::io::ErrorKind::BrokenPipe)
}
