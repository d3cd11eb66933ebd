//! Attack tables, built at compile time.

use crate::{Bitboard, Side, Square};

/// By place on a line of ten and the line's occupancy. A rank uses the first nine places.
pub(super) type Line = [[u16; 1024]; 10];
type BySquare = [Bitboard; Square::COUNT];
/// By point and the four neighbours that can block.
type Blockable = [[Bitboard; 16]; Square::COUNT];
type Step = (i8, i8);

/// In the bit order of `Occupancy`'s neighbour functions.
const STRAIGHT: [Step; 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
const DIAGONAL: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// `for`, which a `const fn` cannot use.
macro_rules! each {
    ($index:ident < $end:expr, $body:block) => {
        let mut $index = 0;
        while $index < $end {
            $body
            $index += 1;
        }
    };
}

pub(super) static SLIDE: Line = line(true, 1);
pub(super) static CANNON: Line = line(true, 2);
pub(super) static SECOND: Line = line(false, 2);
pub(super) static THIRD: Line = line(false, 3);

/// The `nth` piece in each direction and, with `slides`, the empty points before the first.
const fn line(slides: bool, nth: u32) -> Line {
    let mut table = [[0; 1024]; 10];
    each!(place < 10, {
        each!(held < 1024, {
            table[place][held] =
                ray(place as i32, -1, held, slides, nth) | ray(place as i32, 1, held, slides, nth);
        });
    });
    table
}

const fn ray(from: i32, step: i32, held: usize, slides: bool, nth: u32) -> u16 {
    let (mut reached, mut pieces, mut place) = (0, 0, from + step);
    while 0 <= place && place < 10 {
        if held >> place & 1 != 0 {
            pieces += 1;
            if pieces == nth {
                return reached | 1 << place;
            }
        } else if slides && pieces == 0 {
            reached |= 1 << place;
        }
        place += step;
    }
    reached
}

const RANK_0: u128 = 0x1ff;
const FILE_A: u128 = Bitboard::FULL.0 / RANK_0;

/// By a set of files or ranks, all their points. Masking these is faster than shifting 128 bits.
pub(super) static FILES: [u128; 512] = whole_lines(FILE_A, 1);
pub(super) static RANKS: [u128; 1024] = whole_lines(RANK_0, 9);

const fn whole_lines<const SETS: usize>(first: u128, stride: usize) -> [u128; SETS] {
    let mut table = [0; SETS];
    each!(set < SETS, {
        each!(line < 10, {
            if set >> line & 1 != 0 {
                table[set] |= first << (stride * line);
            }
        });
    });
    table
}

pub(super) static RANK_AND_FILE: [[u128; 2]; Square::COUNT] = {
    let mut table = [[0; 2]; Square::COUNT];
    each!(index < Square::COUNT, {
        table[index] = [RANK_0 << (index / 9 * 9), FILE_A << (index % 9)];
    });
    table
};

pub(super) static LINES: BySquare = {
    let mut table = [Bitboard::EMPTY; Square::COUNT];
    each!(index < Square::COUNT, {
        table[index].0 = RANK_AND_FILE[index][0] ^ RANK_AND_FILE[index][1];
    });
    table
};

const fn point(from: usize, (files, ranks): Step) -> u128 {
    match Square::at(from).offset(files, ranks) {
        Some(to) => Bitboard::of(to).0,
        None => 0,
    }
}

/// `leaps[n]` are the moves that neighbour `n` blocks.
const fn blockable(leaps: [[Step; 2]; 4], crosses_river: bool) -> Blockable {
    const RED_HALF: u128 = (1 << 45) - 1;
    let mut table = [[Bitboard::EMPTY; 16]; Square::COUNT];
    each!(from < Square::COUNT, {
        each!(held < 16, {
            each!(n < 4, {
                if held >> n & 1 == 0 {
                    table[from][held].0 |= point(from, leaps[n][0]) | point(from, leaps[n][1]);
                }
            });
            if !crosses_river {
                table[from][held].0 &= if from < 45 { RED_HALF } else { !RED_HALF };
            }
        });
    });
    table
}

pub(super) static HORSE: Blockable = blockable(
    [[(-2, -1), (-2, 1)], [(-1, -2), (1, -2)], [(2, -1), (2, 1)], [(-1, 2), (1, 2)]],
    true,
);
pub(super) static HORSE_ORIGINS: Blockable = blockable(
    [[(-2, -1), (-1, -2)], [(-2, 1), (-1, 2)], [(2, -1), (1, -2)], [(2, 1), (1, 2)]],
    true,
);
const ELEPHANT_LEAPS: [[Step; 2]; 4] = [[(-2, -2); 2], [(-2, 2); 2], [(2, -2); 2], [(2, 2); 2]];
pub(super) static ELEPHANT: Blockable = blockable(ELEPHANT_LEAPS, false);
pub(super) static FREE_ELEPHANT: Blockable = blockable(ELEPHANT_LEAPS, true);

const RED_PALACE: u128 = 0b111_000 | 0b111_000 << 9 | 0b111_000 << 18;
const PALACES: u128 = RED_PALACE | RED_PALACE << 63;

const fn steps_within(area: u128, steps: [Step; 4]) -> BySquare {
    let mut table = [Bitboard::EMPTY; Square::COUNT];
    each!(from < Square::COUNT, {
        each!(n < 4, {
            if area >> from & 1 != 0 {
                table[from].0 |= point(from, steps[n]) & area;
            }
        });
    });
    table
}

pub(super) static GENERAL: BySquare = steps_within(PALACES, STRAIGHT);
pub(super) static ADVISOR: BySquare = steps_within(PALACES, DIAGONAL);
pub(super) static FREE_ADVISOR: BySquare = steps_within(Bitboard::FULL.0, DIAGONAL);

/// Steps with `ranks` as the vertical one; reversed, they are the points a soldier comes from.
const fn soldier(side: Side, ranks: i8) -> BySquare {
    let mut table = [Bitboard::EMPTY; Square::COUNT];
    each!(from < Square::COUNT, {
        table[from].0 = point(from, (0, ranks));
        if !Square::at(from).is_home_of(side) {
            table[from].0 |= point(from, (-1, 0)) | point(from, (1, 0));
        }
    });
    table
}

pub(super) static SOLDIER: [BySquare; 2] = [soldier(Side::Red, 1), soldier(Side::Black, -1)];
pub(super) static SOLDIER_ORIGINS: [BySquare; 2] =
    [soldier(Side::Red, -1), soldier(Side::Black, 1)];
