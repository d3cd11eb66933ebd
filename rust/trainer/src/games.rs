//! The file of self-play games: a mark, then for each game its length in plies (`u16`), Red's half
//! points (`u8`), and for each ply two points (`u8`) and a score (`i16`), all little-endian.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use xiangqi_rules::{Move, Position, Side, Square};

use crate::append_file::AppendFile;

const MARK: &[u8] = b"XQGAMES1";
const UNSCORED: i16 = i16::MIN;
/// The score of a mate, less its length in moves.
pub(crate) const MATE: i16 = 30_000;
/// The score of a win by the opponent's perpetual check or chase.
pub(crate) const FORFEIT: i16 = 10_000;

#[derive(Clone, Copy)]
pub(crate) struct Ply {
    pub(crate) mv: Move,
    /// The mover's score before the move, or none for a move that no search chose.
    pub(crate) score: Option<i16>,
}

/// A game from the standard start.
pub(crate) struct PlayedGame {
    pub(crate) plies: Vec<Ply>,
    pub(crate) red_half_points: u8,
}

impl PlayedGame {
    pub(crate) fn new(plies: Vec<Ply>, winner: Option<Side>) -> Self {
        Self { plies, red_half_points: winner.map_or(1, |side| 2 * u8::from(side == Side::Red)) }
    }

    /// A game that people played, as far as the file can hold it.
    pub(crate) fn unscored(moves: &[Move], winner: Option<Side>) -> Self {
        let plies = moves.iter().take(u16::MAX.into()).map(|&mv| Ply { mv, score: None });
        Self::new(plies.collect(), winner)
    }

    /// Each ply with the position before it.
    pub(crate) fn replay(&self) -> impl Iterator<Item = (Position, Ply)> {
        self.plies.iter().scan(Position::default(), |position, &ply| {
            let before = *position;
            position.play(ply.mv);
            Some((before, ply))
        })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = (self.plies.len() as u16).to_le_bytes().to_vec();
        bytes.push(self.red_half_points);
        for Ply { mv, score } in &self.plies {
            bytes.extend(pack_move(*mv));
            bytes.extend(score.unwrap_or(UNSCORED).to_le_bytes());
        }
        bytes
    }

    fn parse(red_half_points: u8, body: &[u8]) -> Result<Self> {
        ensure!(red_half_points <= 2, "the result is not 0, 1 or 2");
        let (mut position, mut plies) = (Position::default(), Vec::new());
        for &[from, to, low, high] in body.as_chunks().0 {
            let Some(mv) = unpack_move([from, to], &position) else {
                bail!("ply {} is not a legal move", plies.len() + 1);
            };
            position.play(mv);
            plies.push(Ply {
                mv,
                score: Some(i16::from_le_bytes([low, high])).filter(|&score| score != UNSCORED),
            });
        }
        Ok(Self { plies, red_half_points })
    }
}

/// The whole games and the bytes that they take. An interrupted run may have left part of another.
fn parse(bytes: &[u8]) -> Result<(Vec<PlayedGame>, usize)> {
    let mut rest = bytes.strip_prefix(MARK).context("it is not a file of self-play games")?;
    let mut records = Vec::new();
    while let Some((&[low, high, result], tail)) = rest.split_first_chunk()
        && let Some((body, tail)) =
            tail.split_at_checked(4 * usize::from(u16::from_le_bytes([low, high])))
    {
        records.push(
            PlayedGame::parse(result, body)
                .with_context(|| format!("game {}", records.len() + 1))?,
        );
        rest = tail;
    }
    Ok((records, bytes.len() - rest.len()))
}

pub(crate) fn read_all(paths: &[PathBuf]) -> Result<Vec<PlayedGame>> {
    let mut records = Vec::new();
    for path in paths {
        let read = || parse(&std::fs::read(path)?);
        records.extend(read().with_context(|| format!("cannot read {}", path.display()))?.0);
    }
    Ok(records)
}

pub(crate) fn write_all(path: &Path, games: &[PlayedGame]) -> Result<()> {
    let bytes = MARK.iter().copied().chain(games.iter().flat_map(PlayedGame::to_bytes));
    crate::files::replace(path, &Vec::from_iter(bytes))
}

/// Opens the file for more games, and counts those that it has.
pub(crate) fn resume(path: &Path) -> Result<(AppendFile, usize)> {
    let mut games = 0;
    let journal = AppendFile::resume(path, "games", MARK, |mut file| {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let (records, length) = parse(&bytes)?;
        games = records.len();
        Ok(length as u64)
    })?;
    Ok((journal, games))
}

/// A move as both kinds of file hold it.
pub(crate) fn pack_move(mv: Move) -> [u8; 2] {
    [mv.from, mv.to].map(|square| square.index() as u8)
}

/// The move, if it is a legal one in `position`.
pub(crate) fn unpack_move(points: [u8; 2], position: &Position) -> Option<Move> {
    let [from, to] = points.map(|point| Square::from_index(point.into()));
    Some(Move::new(from?, to?)).filter(|&mv| position.is_legal(mv))
}
