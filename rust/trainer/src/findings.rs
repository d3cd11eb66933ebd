//! The file of what searches found inside their trees: a mark, then for each finding half a byte
//! for each point, a byte for the side to move and the outcome, the bar (`i16`, little-endian), and
//! a move's two points.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xiangqi_engine::training::{Observation, exchange_wins};
use xiangqi_rules::{Kind, Move, Piece, Position, Setup, Side, Square};

use crate::append_file::AppendFile;
use crate::games::{pack_move, unpack_move};

const MARK: &[u8] = b"XQFINDS1";
const BOARD: usize = Square::COUNT / 2;
const SIZE: usize = BOARD + 5;
/// A bar further from level, or from the evaluation, teaches too little.
const HIGHEST_BAR: i32 = 1_200;
const WIDEST_GAP: i32 = 600;

/// SearchFindings stay packed until they are learnt, as there are tens of millions.
pub(crate) type Packed = [u8; SIZE];

/// Whether a search of one position reached a bar.
#[derive(Debug, PartialEq)]
pub(crate) struct SearchFinding {
    pub(crate) position: Position,
    pub(crate) bar: i16,
    pub(crate) is_reached: bool,
    /// The quiet move that did so, if the bar was too high for just any move.
    pub(crate) mv: Option<Move>,
}

impl SearchFinding {
    pub(crate) fn worth_keeping(seen: &Observation) -> Option<Self> {
        let (position, gap) = (*seen.position, seen.bar - seen.evaluation);
        let mv = seen.mv.filter(|mv| gap > 0 && position.piece_at(mv.to).is_none());
        let finding = Self { position, bar: seen.bar as i16, is_reached: seen.is_reached, mv };
        let is_near = seen.bar.abs() <= HIGHEST_BAR && gap.abs() <= WIDEST_GAP;
        (is_near && !can_win_material(&position)).then_some(finding)
    }

    pub(crate) fn pack(&self) -> Packed {
        let mut bytes = [0; SIZE];
        for (square, piece) in self.position.setup().pieces() {
            bytes[square.index() / 2] |= (piece.index() as u8 + 1) << (square.index() % 2 * 4);
        }
        let flags = self.position.turn().index() as u8 | u8::from(self.is_reached) << 1;
        let [low, high] = self.bar.to_le_bytes();
        let [from, to] = self.mv.map_or([0; 2], pack_move);
        bytes[BOARD..].copy_from_slice(&[flags, low, high, from, to]);
        bytes
    }

    fn unpack(bytes: &Packed) -> Result<Self> {
        let [board @ .., flags, low, high, from, to] = *bytes;
        let piece = |point: usize| {
            let index = usize::from(board[point / 2] >> (point % 2 * 4) & 15).checked_sub(1)?;
            Some(Piece::new(*Side::ALL.get(index / 7)?, Kind::ALL[index % 7]))
        };
        let turn = Side::ALL[usize::from(flags & 1)];
        let position =
            Setup { board: std::array::from_fn(piece), turn, ..Setup::EMPTY }.position()?;
        let mv = unpack_move([from, to], &position).filter(|mv| position.piece_at(mv.to).is_none());
        ensure!(mv.is_some() || from == to, "its move is not a legal quiet one");
        Ok(Self { position, bar: i16::from_le_bytes([low, high]), is_reached: flags & 2 != 0, mv })
    }
}

/// A network that learnt such positions would count the capture unsearched, and then no level could
/// overlook it.
fn can_win_material(position: &Position) -> bool {
    let mut wins = false;
    position.for_each_legal(position.occupied(), |from, mut targets| {
        wins |= targets.any(|to| exchange_wins(position, Move::new(from, to), 1));
    });
    wins
}

/// The findings of several files.
pub(crate) struct SearchFindings {
    all: Vec<Packed>,
    /// Each file, and the index of its first finding.
    files: Vec<(PathBuf, usize)>,
}

impl SearchFindings {
    pub(crate) fn read(paths: &[PathBuf]) -> Result<Self> {
        let (mut all, mut files) = (Vec::new(), Vec::new());
        for path in paths {
            files.push((path.clone(), all.len()));
            let mut read = || {
                let mut file = BufReader::new(File::open(path)?);
                check_mark(&mut file)?;
                let mut packed = [0; SIZE];
                // An interrupted run may have left part of one more.
                for _ in 0..whole_findings(file.get_ref())? {
                    file.read_exact(&mut packed)?;
                    all.push(packed);
                }
                anyhow::Ok(())
            };
            read().with_context(|| format!("cannot read {}", path.display()))?;
        }
        Ok(Self { all, files })
    }

    /// The indices of those that have a move.
    pub(crate) fn with_moves(&self) -> Vec<usize> {
        let has_move = |&index: &usize| self.all[index][SIZE - 2] != self.all[index][SIZE - 1];
        (0..self.all.len()).filter(has_move).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.all.len()
    }

    pub(crate) fn unpack(
        &self,
        indices: impl Iterator<Item = usize>,
    ) -> Result<Vec<SearchFinding>> {
        // Copied first, so that the cache misses overlap.
        let packed = Vec::from_iter(indices.map(|index| (index, self.all[index])));
        let place = |index: usize| {
            let (path, first) =
                &self.files[self.files.partition_point(|&(_, first)| first <= index) - 1];
            format!("cannot read {}: finding {}", path.display(), index - first + 1)
        };
        packed
            .iter()
            .map(|(at, bytes)| SearchFinding::unpack(bytes).with_context(|| place(*at)))
            .collect()
    }
}

fn check_mark(file: impl Read) -> Result<()> {
    let mut mark = Vec::new();
    file.take(MARK.len() as u64).read_to_end(&mut mark)?;
    ensure!(mark == MARK, "it is not a file of findings");
    Ok(())
}

fn whole_findings(file: &File) -> Result<u64> {
    Ok(file.metadata()?.len().saturating_sub(MARK.len() as u64) / SIZE as u64)
}

/// Opens the file for more findings.
pub(crate) fn resume(path: &Path) -> Result<AppendFile> {
    AppendFile::resume(path, "findings", MARK, |file| {
        check_mark(file)?;
        Ok(MARK.len() as u64 + whole_findings(file)? * SIZE as u64)
    })
}

#[cfg(test)]
mod tests {
    use super::SearchFinding;

    #[test]
    fn a_finding_comes_back_as_it_went_in_unless_its_move_is_wrong() {
        let position =
            "3akab2/9/2n1b4/p1C1p3p/3r2p2/2P2R3/P3c1P1P/4B1N2/4A4/2BAK4 b".parse().unwrap();
        let finding = |bar, mv: &str| SearchFinding {
            position,
            bar,
            is_reached: bar < 0,
            mv: mv.parse().ok(),
        };
        for sound in [finding(-300, "d5d3"), finding(41, "")] {
            assert_eq!(SearchFinding::unpack(&sound.pack()).unwrap(), sound);
        }
        for wrong in ["d5e4", "e3a3", "f4f5"] {
            assert!(SearchFinding::unpack(&finding(-1, wrong).pack()).is_err(), "{wrong}");
        }
    }
}
