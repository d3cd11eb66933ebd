//! The `xiangqi` command.

mod judge;
mod perft;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Xiangqi on the command line.
#[derive(Parser)]
#[command(name = "xiangqi", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the legal move sequences of a given length
    Perft(perft::Arguments),
    /// Give the arbiter's verdict on a line of play
    Judge(judge::Arguments),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Perft(arguments) => perft::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` that stops early is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<std::io::Error>());
    io_errors.any(|cause| cause.kind() == std::io::ErrorKind::BrokenPipe)
}
