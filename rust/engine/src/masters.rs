//! What masters played in the opening, counted from the Chinese Chess Practical Dataset by
//! Yu-Han Tseng and Bo-Nian Chen (CC BY 4.0).
//!
//! The table is searched where it lies in the executable, so it is never loaded. After `HEADER`
//! come rows in the order of their keys: the first six bytes of a position's key, the two points
//! of a move, and Red's wins, the draws and Black's wins in two bytes each, all big-endian. Of a
//! position and its mirror image only the one with the lesser key has rows.

use std::cmp::Reverse;

use xiangqi_rules::{Move, Position, Side, Square};

const TABLE: &[u8] = include_bytes!("../masters.bin");
/// The last character is the format's version.
const HEADER: &[u8] = b"XQMASTERS1";
const KEY_BYTES: usize = 6;
const ROW_BYTES: usize = KEY_BYTES + 2 + 3 * 2;

type Key = [u8; KEY_BYTES];

/// A move, and how the games ended in which masters played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MasterMove {
    /// The move, which is legal in the position asked about.
    pub mv: Move,
    /// The games that Red won.
    pub red: u32,
    /// The games that were drawn.
    pub draws: u32,
    /// The games that Black won.
    pub black: u32,
}

impl MasterMove {
    /// All the games with this move.
    pub fn games(&self) -> u32 {
        self.red + self.draws + self.black
    }

    pub(crate) fn half_points(&self, side: Side) -> u32 {
        2 * [self.red, self.black][side.index()] + self.draws
    }
}

/// The moves that masters played in `position`, the most played first. Transpositions and mirror
/// images count together, so a symmetric position lists each move once, on its more usual side.
///
/// ```
/// let first_moves = xiangqi_engine::masters(&Default::default());
/// assert_eq!(first_moves[0].mv.to_string(), "h2e2");
/// assert!(first_moves[0].red > first_moves[0].black);
/// ```
pub fn masters(position: &Position) -> Vec<MasterMove> {
    masters_in(TABLE, position)
}

/// [`masters`] from another table.
#[cfg_attr(
    not(feature = "training"),
    expect(unreachable_pub, reason = "the trainer checks its table")
)]
pub fn masters_in(table: &[u8], position: &Position) -> Vec<MasterMove> {
    let (rows, _) = table.strip_prefix(HEADER).unwrap_or_default().as_chunks::<ROW_BYTES>();
    let (key, is_mirrored) = key_of(position);
    let first = rows.partition_point(|row| row[..KEY_BYTES] < key[..]);
    let read = |&[.., from, to, r0, r1, d0, d1, b0, b1]: &[u8; ROW_BYTES]| {
        let mv = Move::new(Square::from_index(from.into())?, Square::from_index(to.into())?);
        let mv = if is_mirrored { mv.mirrored() } else { mv };
        let [red, draws, black] = [[r0, r1], [d0, d1], [b0, b1]].map(u16::from_be_bytes);
        let found = MasterMove { mv, red: red.into(), draws: draws.into(), black: black.into() };
        position.is_legal(mv).then_some(found)
    };
    let own_rows = rows[first..].iter().take_while(|row| row.starts_with(&key));
    let mut moves: Vec<MasterMove> = own_rows.filter_map(read).collect();
    moves.sort_by_key(|found| Reverse(found.games()));
    moves
}

/// The key that `position` shares with its mirror image, and whether the rows are that image's.
fn key_of(position: &Position) -> (Key, bool) {
    let (own, mirrored) = (position.key(), position.mirrored().key());
    let [key @ .., _, _] = own.min(mirrored).to_be_bytes();
    (key, mirrored < own)
}

#[cfg(feature = "training")]
pub use counting::MasterCounts;

#[cfg(feature = "training")]
mod counting {
    use std::collections::{BTreeMap, HashSet};

    use xiangqi_rules::{Move, Position, Side};

    use super::{HEADER, Key, key_of};

    /// A table in the making.
    #[derive(Default)]
    pub struct MasterCounts {
        positions: BTreeMap<Key, BTreeMap<Move, Tally>>,
    }

    #[derive(Default)]
    struct Tally {
        results: [u32; 3],
        /// In a symmetric position: the games that played the move's mirror image.
        on_other_side: u32,
    }

    impl MasterCounts {
        /// Counts legal `moves` from the standard start. A position that recurs counts once.
        pub fn add(&mut self, moves: &[Move], winner: Option<Side>) {
            let (mut position, mut seen) = (Position::default(), HashSet::new());
            for &played in moves {
                let (key, is_mirrored) = key_of(&position);
                if seen.insert(key) {
                    let is_symmetric = position.repeats(&position.mirrored());
                    let is_on_other_side = is_symmetric && played.mirrored() < played;
                    let mv =
                        if is_mirrored || is_on_other_side { played.mirrored() } else { played };
                    let tally = self.positions.entry(key).or_default().entry(mv).or_default();
                    tally.results[winner.map_or(1, |side| 2 * side.index())] += 1;
                    tally.on_other_side += u32::from(is_on_other_side);
                }
                position.play(played);
            }
        }

        /// The table of the positions that `least_games` reached, and their number, unless a
        /// count is past 65,535.
        pub fn table(&self, least_games: u32) -> Option<(Vec<u8>, usize)> {
            let games = |tally: &Tally| tally.results.iter().sum::<u32>();
            let (mut table, mut positions) = (HEADER.to_vec(), 0);
            for (key, moves) in &self.positions {
                if moves.values().map(games).sum::<u32>() < least_games {
                    continue;
                }
                positions += 1;
                for (&mv, tally) in moves {
                    let mv =
                        if 2 * tally.on_other_side > games(tally) { mv.mirrored() } else { mv };
                    table.extend(key);
                    table.extend([mv.from, mv.to].map(|square| square.index() as u8));
                    for count in tally.results {
                        table.extend(u16::try_from(count).ok()?.to_be_bytes());
                    }
                }
            }
            Some((table, positions))
        }
    }
}
