//! Counts the opening moves of master games, for `xiangqi_engine::masters`.

use std::collections::HashSet;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use walkdir::WalkDir;
use xiangqi_engine::training::MasterCounts;
use xiangqi_records::{Collection, Record};
use xiangqi_rules::{Move, Position, Side};

use crate::files;
use crate::games::{self, PlayedGame};

const MOST_BYTES: usize = 1_500_000;
const RETYPED_PLIES: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Game records, or folders of them
    #[arg(required = true)]
    records: Vec<PathBuf>,
    /// Where to write the table
    #[arg(long)]
    out: PathBuf,
    /// Also write the distinct games to this file of games, for `policy` to learn from
    #[arg(long)]
    games: Option<PathBuf>,
    /// How far into each game to count
    #[arg(long, default_value_t = 40)]
    plies: usize,
    /// Leave out the positions that fewer games reached
    #[arg(long, default_value_t = 2)]
    least_games: u32,
}

struct Finished {
    moves: Vec<Move>,
    winner: Option<Side>,
    /// The last two characters of each name, because some records put the team before it.
    players: Option<[String; 2]>,
}

/// What gives a game away as a second copy.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Moves(Vec<Move>),
    /// Two people who type the same game often part ways late in it.
    Retyped(Vec<Move>, Option<Side>, [String; 2]),
}

impl Finished {
    fn likenesses(&self) -> impl Iterator<Item = Likeness> {
        let mirrored: Vec<Move> = self.moves.iter().map(|mv| mv.mirrored()).collect();
        let moves = mirrored.min(self.moves.clone());
        let retyped = moves.get(..RETYPED_PLIES).zip(self.players.clone());
        let retyped =
            retyped.map(|(start, players)| Likeness::Retyped(start.into(), self.winner, players));
        retyped.into_iter().chain([Likeness::Moves(moves)])
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let (mut counts, mut seen) = (MasterCounts::default(), HashSet::new());
    let (mut distinct, mut duplicates, mut unusable) = (Vec::new(), 0, 0);
    for path in paths(&arguments.records)?.iter().progress() {
        for game in read(path)? {
            let Some(game) = game else {
                unusable += 1;
                continue;
            };
            if game
                .likenesses()
                .map(|likeness| seen.insert(likeness))
                .filter(|is_new| !is_new)
                .count()
                > 0
            {
                duplicates += 1;
                continue;
            }
            counts.add(&game.moves[..game.moves.len().min(arguments.plies)], game.winner);
            distinct.push(PlayedGame::unscored(&game.moves, game.winner));
        }
    }
    let games = distinct.len();
    ensure!(games > 0, "there is no finished game from the standard start to count");
    let (table, positions) = counts
        .table(arguments.least_games)
        .context("a move has over 65,535 games of one result")?;
    let bytes = table.len();
    ensure!(
        bytes <= MOST_BYTES,
        "the table would take {bytes} bytes, over {MOST_BYTES}: lower --plies or raise --least-games"
    );
    files::replace(&arguments.out, &table)?;
    if let Some(path) = &arguments.games {
        games::write_all(path, &distinct)?;
    }
    writeln!(
        stdout(),
        "{games} games, {duplicates} duplicates, {unusable} unusable: {positions} positions in {bytes} bytes"
    )?;
    Ok(())
}

fn paths(roots: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in roots.iter().flat_map(|root| WalkDir::new(root).sort_by_file_name()) {
        paths.extend(Some(entry?.into_path()).filter(|path| path.is_file()));
    }
    Ok(paths)
}

/// Each game in a file, or nothing for one that cannot be counted.
fn read(path: &Path) -> Result<Vec<Option<Finished>>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let Ok(collection) = Collection::open(bytes) else { return Ok(vec![None]) };
    Ok(collection.games().map(|entry| finished(&entry.ok()?.record)).collect())
}

fn finished(record: &Record) -> Option<Finished> {
    let winner = match record.tags().get("Result")? {
        "1-0" => Some(Side::Red),
        "0-1" => Some(Side::Black),
        "1/2-1/2" => None,
        _ => return None,
    };
    let moves: Vec<Move> = record.main_line().filter_map(|id| record.move_at(id)).collect();
    let is_standard = record.start_position().ok()?.repeats(&Position::default());
    let ending = |tag| {
        let name = record.tags().get(tag).filter(|name| !matches!(*name, "" | "?"))?;
        Some(name.chars().rev().take(2).collect())
    };
    let players = ending("Red").zip(ending("Black")).map(<[String; 2]>::from);
    (is_standard && !moves.is_empty()).then_some(Finished { moves, winner, players })
}
