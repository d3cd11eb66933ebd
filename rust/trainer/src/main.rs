//! `xiangqi-trainer`: self-play, network training and puzzle mining.

mod append_file;
mod average;
mod batch;
mod chances;
mod crew;
mod files;
mod findings;
mod games;
mod hand_written;
mod jieqi;
mod masters;
mod mates;
mod model;
mod optimiser;
mod policy;
mod puzzles;
mod samples;
mod self_play;
mod target;
mod train;

use std::process::ExitCode;

use clap::Parser;

/// Makes the engine's network and the game's puzzles from self-play.
#[derive(Parser)]
#[command(name = "xiangqi-trainer", version)]
enum Command {
    /// Write the hand-written evaluation as a network
    Seed(hand_written::Arguments),
    /// Add self-play games to a file
    Play(self_play::Arguments),
    /// Fit a network to games
    Train(train::Arguments),
    /// Write the mean of several networks
    Average(average::Arguments),
    /// Fit the policy, which orders moves, to games
    Policy(policy::Arguments),
    /// Fit the curve of winning chances to games
    Fit(chances::Arguments),
    /// Measure how many short mates the engine announces in time
    Mates(mates::Arguments),
    /// Mine puzzles from games
    Puzzles(puzzles::Arguments),
    /// Count the opening moves of master games
    Masters(masters::Arguments),
    /// Learn the evaluation for Jieqi
    Jieqi(jieqi::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Seed(arguments) => hand_written::run(&arguments),
        Command::Play(arguments) => self_play::run(&arguments),
        Command::Train(arguments) => train::run(&arguments),
        Command::Average(arguments) => average::run(&arguments),
        Command::Policy(arguments) => policy::run(&arguments),
        Command::Fit(arguments) => chances::run(&arguments),
        Command::Mates(arguments) => mates::run(&arguments),
        Command::Puzzles(arguments) => puzzles::run(&arguments),
        Command::Masters(arguments) => masters::run(&arguments),
        Command::Jieqi(arguments) => jieqi::run(&arguments),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
