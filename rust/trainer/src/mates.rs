//! Measures how many short mates the engine announces in time.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xiangqi_engine::{BuiltIn, Engine, Launch, Limits, Report, Score};
use xiangqi_records::Collection;
use xiangqi_rules::{Game, RuleSet};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A file of positions, in any record format. Not all need be short mates
    file: PathBuf,
    /// The longest mate that counts, in moves
    #[arg(long, default_value_t = 6)]
    moves: i32,
    /// The milliseconds in which it must be announced
    #[arg(long, default_value_t = 200)]
    movetime: u64,
    /// The milliseconds for a second look at the other positions, which finds the mates missed
    #[arg(long, default_value_t = 1000)]
    second_look: u64,
    /// An outside engine that takes a second look as well
    #[arg(long)]
    peer: Option<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let open = || anyhow::Ok(Collection::open(std::fs::read(&arguments.file)?)?);
    let collection = open().with_context(|| format!("cannot read {}", arguments.file.display()))?;
    let start = |path| Launch::new(path).start(&AtomicBool::new(false));
    let (mut own, mut peer) = (BuiltIn::new(), arguments.peer.as_ref().map(start).transpose()?);
    let (mut known, mut announced, mut by_peer, mut slowest) = (0, 0, 0, Duration::ZERO);
    let allowed = Duration::from_millis(arguments.movetime);
    let limits =
        Limits::default().move_time(allowed.max(Duration::from_millis(arguments.second_look)));
    for (entry, number) in collection.games().zip(1..) {
        let position = || anyhow::Ok(entry?.record.start_position()?);
        let game =
            Game::new(position().with_context(|| format!("position {number}"))?, RuleSet::STANDARD);
        let look = |engine: &mut dyn Engine| time_to_mate(engine, &game, &limits, arguments.moves);
        let (ours, theirs) =
            (look(&mut own)?, peer.as_mut().map(|peer| look(peer)).transpose()?.flatten());
        if ours.or(theirs).is_none() {
            continue;
        }
        known += 1;
        by_peer += u32::from(theirs.is_some_and(|time| time <= allowed));
        match ours.filter(|&time| time <= allowed) {
            Some(time) => (announced, slowest) = (announced + 1, slowest.max(time)),
            None => writeln!(stdout(), "missed position {number}: {}", game.position())?,
        }
    }
    ensure!(known > 0, "no mate of up to {} moves was found", arguments.moves);
    let share = |count: u32| {
        format!("{count} of {known} ({:.1}%)", f64::from(100 * count) / f64::from(known))
    };
    writeln!(
        stdout(),
        "{}: {}, the slowest in {} ms",
        own.name(),
        share(announced),
        slowest.as_millis()
    )?;
    if let Some(peer) = peer {
        writeln!(stdout(), "{}: {}", peer.name(), share(by_peer))?;
    }
    Ok(())
}

/// When the engine first announced a mate in at most `moves`, if it did.
fn time_to_mate(
    engine: &mut dyn Engine,
    game: &Game,
    limits: &Limits,
    moves: i32,
) -> Result<Option<Duration>> {
    let (stop, mut time) = (AtomicBool::new(false), None);
    let mut watch = |report: &Report| {
        if matches!(report.score(), Some(Score::Mate(found)) if (1..=moves).contains(&found)) {
            time.get_or_insert(report.time);
            stop.store(true, Ordering::Relaxed);
        }
    };
    engine.new_game()?;
    let report = engine.search(game, limits, &stop, &mut watch)?;
    watch(&report);
    Ok(time)
}
