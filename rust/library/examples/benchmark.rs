//! Measures a library of made-up games: `cargo run --release -p xiangqi-library --example benchmark
//! -- FOLDER GAMES`. The first run on a folder imports them, and each later one browses. Processor
//! time and memory are known on Linux only.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use xiangqi_library::{Database, Error, Filter, Order, Source};
use xiangqi_records::{Notation, Record, Target};
use xiangqi_rules::{Game, Position, Side};

const FILE_GAMES: usize = 100_000;
const PLIES: usize = 80;
const RUNS: usize = 9;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name a folder")?);
    let count: usize = arguments.next().ok_or("give the number of games")?.parse()?;
    if folder.exists() {
        browse(&folder)?
    } else {
        import(&folder, count)?
    }
    println!("peak memory: {} MB", field("/proc/self/status", "VmHWM:") / 1000.0);
    Ok(())
}

fn import(folder: &Path, count: usize) -> Result<(), Error> {
    let (mut library, mut rng) = (Database::open(folder)?, fastrand::Rng::with_seed(1));
    for first in (0..count).step_by(FILE_GAMES) {
        let games = (first..count.min(first + FILE_GAMES)).map(|number| game(&mut rng, number));
        let bytes =
            games.flat_map(|record| record.write(Target::Pgn(Notation::SimplifiedChinese)).bytes);
        let source = Source::Bytes(format!("{first}.pgn"), bytes.collect());
        let (report, wall, processor) = timed(|| library.import(vec![source], &|_| true));
        assert!(report.problems.is_empty(), "{:?}", report.problems);
        let [wall, processor] =
            [wall, processor].map(|millis| report.added as f64 / millis * 1000.0);
        println!("import from {first}: {wall:.0} games a second, {processor:.0} by processor time");
    }
    drop(library);
    let size =
        fs::metadata(folder.join(".index/games.sqlite")).map_or(0, |metadata| metadata.len());
    println!("index: {} MB", size / 1_000_000);
    Ok(())
}

/// Two thousand players, an event for every two games, and openings that follow fashion.
fn game(rng: &mut fastrand::Rng, number: usize) -> Record {
    let mut game = Game::default();
    for ply in 0..PLIES {
        let moves = game.position().legal_moves();
        let choices = if ply < 12 && rng.u8(..10) > 0 { 2 } else { moves.len() };
        let Some(&mv) = rng.choice(&moves[..choices.min(moves.len())]) else { break };
        if game.play(mv).is_err() {
            break;
        }
    }
    let mut record = Record::from(&game);
    let tags = record.tags_mut();
    tags.set("Event", format!("第{}屆全國象棋個人賽", number / 2));
    for side in ["Red", "Black"] {
        tags.set(side, format!("上海 胡榮華{:04}", rng.u32(..2000)));
    }
    tags.set("Date", format!("{}.{}.{}", rng.u32(1950..2025), rng.u32(1..13), rng.u32(1..29)));
    tags.set("Result", ["1-0", "0-1", "1/2-1/2"][rng.usize(..3)]);
    record
}

fn browse(folder: &Path) -> Result<(), Error> {
    println!("memory at first: {} MB", field("/proc/self/status", "VmRSS:") / 1000.0);
    let list = |filter: &Filter, order| {
        let mut library = Database::open(folder)?;
        let found = library.find(filter, order)?;
        library.summaries(&found, 0..16).map(|_| found)
    };
    let mut shown = list(&Filter::default(), Order::Natural)?;
    let mut library = Database::open(folder)?;
    let last = shown.ids().last().ok_or(Error::NoSuchGame)?;
    let record = library.read(last)?.record;
    let at = |ply| record.main_line().nth(ply).and_then(|node| record.position(node));
    type Narrow<'a> = &'a dyn Fn(&mut Filter);
    let as_black = |filter: &mut Filter| {
        (filter.player, filter.side) = ("胡荣华0007".into(), Some(Side::Black))
    };
    let start = |filter: &mut Filter| filter.position = Some(Position::default());
    let searches: [(&str, Order, Narrow<'_>); 11] = [
        ("open and list all", Order::Natural, &|_| ()),
        ("all by date", Order::Newest, &|_| ()),
        ("all by Red", Order::Red, &|_| ()),
        ("three words that all games have", Order::Natural, &|it| {
            it.text = "胡荣华 上海 全国".into()
        }),
        ("the same by Red", Order::Red, &|it| it.text = "胡荣华 上海 全国".into()),
        ("a player as Black", Order::Natural, &as_black),
        ("a range of dates", Order::Natural, &|it| it.dates = "1980..1985".parse().ok()),
        ("the start position", Order::Natural, &start),
        ("a position at ply 40", Order::Natural, &|it| it.position = at(39)),
        ("a balance of material", Order::Natural, &|it| it.material = "KRP-KR".parse().ok()),
        ("a common one with any defenders", Order::Natural, &|it| {
            it.material = "RRNNCCPPPPP*-RRNNCPPPPP*".parse().ok()
        }),
    ];
    for (name, order, narrow) in searches {
        let mut filter = Filter::default();
        narrow(&mut filter);
        // As on a screen, the last list lives until the next has come.
        measure(name, || list(&filter, order).map(|found| shown = found).map(|()| shown.len()))?;
    }
    let explorations: [(&str, Narrow<'_>); 3] = [
        ("explore the start", &start),
        ("explore ply 4", &|it| it.position = at(3)),
        ("explore the start for a player", &|it| _ = (start(it), as_black(it))),
    ];
    for (name, narrow) in explorations {
        let mut filter = Filter::default();
        narrow(&mut filter);
        measure(name, || Ok(Database::open(folder)?.explore(&filter)?.len()))?;
    }
    shown = list(&Filter::default(), Order::Newest)?;
    let mut rng = fastrand::Rng::with_seed(2);
    measure("a page of rows", || {
        let first = rng.usize(..shown.len());
        Ok(library.summaries(&shown, first..first + 16)?.len())
    })?;
    measure("open a game", || Ok(library.read(last)?.record.move_count()))?;
    measure("list the collections", || Ok(library.collections()?.len()))?;
    measure("refresh", || Ok(library.refresh(&|_| true)?.read))
}

fn measure(name: &str, mut work: impl FnMut() -> Result<usize, Error>) -> Result<(), Error> {
    let runs: Vec<_> = (0..RUNS).map(|_| timed(&mut work)).collect();
    let [wall, processor] = [0, 1].map(|kind| {
        let mut times: Vec<_> = runs.iter().map(|run| [run.1, run.2][kind]).collect();
        times.sort_by(f64::total_cmp);
        times[RUNS / 2]
    });
    let count = runs.into_iter().map(|run| run.0).next().unwrap_or(Ok(0))?;
    println!("{name}: {wall:.1} ms, {processor:.1} ms of processor time ({count})");
    Ok(())
}

/// With the milliseconds on the clock and on the processor.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64, f64) {
    let processor = || {
        // The count is brought up to date when the thread gives way.
        std::thread::yield_now();
        field("/proc/thread-self/schedstat", "") / 1e6
    };
    let (used, began) = (processor(), Instant::now());
    let result = work();
    (result, began.elapsed().as_secs_f64() * 1000.0, processor() - used)
}

fn field(file: &str, label: &str) -> f64 {
    let text = fs::read_to_string(file).unwrap_or_default();
    let number = |line: &str| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok();
    text.lines().find_map(number).unwrap_or(f64::NAN)
}
