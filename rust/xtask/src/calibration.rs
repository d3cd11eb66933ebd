//! `cargo xtask calibrate`: keeps levels, ratings and scores to their meaning when the engine changes.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::Run;
use crate::workspace;

const VALUES: &str = "rust/engine/src/calibration.rs";
const PUZZLES: &str = "rust/learn/data/puzzles.tsv";
/// The pairs of games for each level. The upper ones are slow.
const PAIRS: [u32; 12] = [200, 200, 200, 200, 150, 150, 100, 100, 100, 60, 30, 10];
/// Below this level, a game that looks lost is often won.
const FIRST_TO_RESIGN: usize = 9;
const ELO_PER_RUNG: f64 = 250.0;
/// How far, in Elo with 95% confidence, a level's gain may differ from that of the level below.
const LIKENESS: f64 = 60.0;
/// A level that is further off is not mended by one move along the ladder.
const MOST_GAIN: f64 = 300.0;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The `xiangqi` command of the release whose levels are the standard
    standard: PathBuf,
    /// Multiplies the number of games
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    effort: u32,
    /// Only print how far each level is from the standard
    #[arg(long)]
    measure: bool,
}

/// By how many Elo a level is too strong, and half the width of the 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Gain {
    elo: f64,
    error: f64,
}

impl Gain {
    /// From the summary of `xiangqi match`. A one-sided match has no interval.
    fn read(summary: &str) -> Option<Self> {
        let line = summary.lines().find_map(|line| line.strip_prefix("Elo "))?;
        let (elo, rest) = line.split_once(" +/- ")?;
        Some(Self { elo: elo.parse().ok()?, error: rest.split(' ').next()?.parse().ok()? })
    }

    /// A change to the engine moves neighbouring levels alike, so a short match leans on the level below.
    fn leaning_on(self, below: Self) -> Self {
        let (own, other) = (self.error.powi(-2), below.error.hypot(LIKENESS).powi(-2));
        Self {
            elo: (self.elo * own + below.elo * other) / (own + other),
            error: (own + other).powf(-0.5),
        }
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let standard = fs_err::canonicalize(&arguments.standard)?;
    let mut gains: Vec<Gain> = Vec::new();
    for (level, pairs) in (1..).zip(PAIRS) {
        let games = 2 * pairs * arguments.effort;
        let gain = play(level, games, &standard, arguments.measure)?;
        println!("Level {level}: {:+.0} +/- {:.0} Elo in {games} games", gain.elo, gain.error);
        gains.push(gains.last().map_or(gain, |&below| gain.leaning_on(below)));
    }
    if arguments.measure {
        return Ok(());
    }
    let path = workspace::root().join(VALUES);
    let source = with_levels_moved(&fs_err::read_to_string(&path)?, &gains)?;
    let source = with_value(&source, "CHANCES_SCALE", &format!("{}.0", fit_chances()?))?;
    fs_err::write(&path, source)?;
    // Cargo builds the trainer again, with the new levels.
    trainer().args(["puzzles", "--rate-again", "--out", PUZZLES]).run()?;
    println!("Rewrote {VALUES} and {PUZZLES}");
    Ok(())
}

fn release_of(program: &str) -> Command {
    let mut cargo = workspace::cargo();
    cargo.args(["run", "--quiet", "--release", "--package", program, "--"]);
    cargo
}

fn trainer() -> Command {
    release_of("xiangqi-trainer")
}

/// Plays a level against itself in the standard. A check gets other openings than the calibration.
fn play(level: usize, games: u32, standard: &Path, is_check: bool) -> Result<Gain> {
    let cores = std::thread::available_parallelism()?;
    let mut command = release_of("xiangqi");
    command.args(["match", &format!("level:{level}")]).arg(standard);
    command.args([
        format!("--second-option=Level={level}"),
        format!("--games={games}"),
        format!("--concurrency={cores}"),
        format!("--seed={}", 2 * level + usize::from(is_check)),
        // More than any level takes. With no limit, an outside engine would be given a time.
        "--nodes=100000000".to_owned(),
    ]);
    if level >= FIRST_TO_RESIGN {
        command.arg("--resign=700");
    }
    Gain::read(&command.read()?).with_context(|| format!("level {level}'s match was too one-sided"))
}

/// The lead at which the odds are e to 1.
fn fit_chances() -> Result<u32> {
    let folder = tempfile::tempdir()?;
    let games = folder.path().join("games");
    trainer().args(["play", "--games=2000", "--nodes=100"]).arg(&games).run()?;
    let fit = trainer().arg("fit").arg(&games).read()?;
    let scale = fit.strip_prefix("scale ").and_then(|rest| rest.split(' ').next()?.parse().ok());
    scale.with_context(|| format!("the trainer gave no scale: {fit}"))
}

fn with_levels_moved(source: &str, gains: &[Gain]) -> Result<String> {
    let rungs: Vec<i32> = serde_json::from_str(value(source, "RUNGS")?)?;
    let mut moved = Vec::new();
    for ((level, rung), gain) in (1..).zip(rungs).zip(gains) {
        ensure!(
            gain.elo.abs() <= MOST_GAIN,
            "level {level} is {:+.0} Elo off: move it by hand in {VALUES} first",
            gain.elo
        );
        // A difference that may be luck would only shake a level that is right.
        let elo = if gain.elo.abs() > gain.error { gain.elo } else { 0.0 };
        moved.push(rung - (100.0 * elo / ELO_PER_RUNG).round() as i32);
    }
    with_value(source, "RUNGS", &format!("{moved:?}"))
}

/// What a constant is set to.
fn value<'a>(source: &'a str, name: &str) -> Result<&'a str> {
    let line = source.lines().find(|line| line.contains(&format!("const {name}:")));
    let value = line.and_then(|line| line.split_once(" = ")?.1.strip_suffix(';'));
    value.with_context(|| format!("{VALUES} does not set {name} on one line"))
}

fn with_value(source: &str, name: &str, new: &str) -> Result<String> {
    Ok(source.replacen(&format!(" = {};", value(source, name)?), &format!(" = {new};"), 1))
}

#[cfg(test)]
mod tests {
    use super::{Gain, VALUES, value, with_levels_moved, with_value, workspace};

    #[test]
    fn a_match_is_read_unless_it_has_no_interval() {
        let summary = "A against B: +9 =2 -9, 50.0%\nElo -12 +/- 40 (95%: -52 to +28)\n";
        assert_eq!(Gain::read(summary), Some(Gain { elo: -12.0, error: 40.0 }));
        assert_eq!(Gain::read("Elo +inf (95%: +200 to +inf)\n"), None);
    }

    #[test]
    fn a_short_match_leans_on_the_level_below_and_a_long_one_does_not() {
        let below = Gain { elo: 0.0, error: 20.0 };
        let leaning = |error| Gain { elo: 100.0, error }.leaning_on(below).elo;
        assert!(leaning(10.0) > 95.0 && leaning(150.0) < 20.0);
    }

    #[test]
    fn the_engines_own_file_is_rewritten_and_only_a_clearly_stronger_level_goes_down() {
        let source = std::fs::read_to_string(workspace::root().join(VALUES)).unwrap();
        let rungs = |source: &str| -> Vec<i32> {
            serde_json::from_str(value(source, "RUNGS").unwrap()).unwrap()
        };
        let mut gains = [Gain { elo: 25.0, error: 30.0 }; 12];
        assert_eq!(with_levels_moved(&source, &gains).unwrap(), source);

        gains[11].elo = 50.0;
        let moved = with_levels_moved(&source, &gains).unwrap();
        assert_eq!(rungs(&moved)[11], rungs(&source)[11] - 20);
        let scaled = with_value(&moved, "CHANCES_SCALE", "1.0").unwrap();
        assert_eq!(value(&scaled, "CHANCES_SCALE").unwrap(), "1.0");

        gains[2].elo = -400.0;
        let error = with_levels_moved(&source, &gains).unwrap_err().to_string();
        assert!(error.starts_with("level 3 is -400 Elo off"), "{error}");
    }
}
