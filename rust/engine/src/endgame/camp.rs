//! A general with its advisors and elephants, as Red would have them.

use std::sync::LazyLock;

use xiangqi_rules::attacks::{self, Occupancy};
use xiangqi_rules::{Bitboard, Kind, Position, Side, Square};

/// The numbers of advisors and of elephants.
pub(super) type Guards = [u8; 2];

/// A quiet move within a camp, which can always be made backwards too.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) from: Square,
    pub(super) to: Square,
    /// What must be empty on the way: an elephant's eye, or else just `to`.
    pub(super) through: Square,
    /// Both of those, if the camp is Red's and if it is Black's.
    pub(super) path: [Bitboard; 2],
    pub(super) next: usize,
}

/// One arrangement. Camps refer to one another by their places in [`Camp::all`].
pub(super) struct Camp {
    pub(super) general: Square,
    pub(super) guards: Guards,
    pub(super) members: Vec<(Kind, Square)>,
    /// Their points if it is Red's, and if it is Black's.
    pub(super) pieces: [Bitboard; 2],
    pub(super) occupancy: [Occupancy; 2],
    /// Where its steps lead, in the same two ways.
    pub(super) reach: [Bitboard; 2],
    pub(super) steps: Vec<Step>,
    /// What is left when the guard on a point is taken.
    pub(super) losses: Vec<(Square, usize)>,
    pub(super) mirror: usize,
    /// Its place among the camps with as many guards.
    pub(super) rank: usize,
    /// The same among those that stand for their mirror images too, if it is one.
    pub(super) folded_rank: Option<usize>,
    /// That, or its mirror image's.
    pub(super) shared_rank: usize,
}

/// The general, the advisors and the elephants.
type Key = [Bitboard; 3];

const KINDS: [Kind; 3] = [Kind::General, Kind::Advisor, Kind::Elephant];

struct Camps {
    keys: Vec<Key>,
    camps: Vec<Camp>,
}

static CAMPS: LazyLock<Camps> = LazyLock::new(|| {
    let keys = arrangements();
    let mut camps: Vec<Camp> = keys.iter().map(|&key| Camp::new(key, &keys)).collect();
    let mut counts = [[(0, 0); 3]; 3];
    for (place, camp) in camps.iter_mut().enumerate() {
        let (all, folded) = &mut counts[usize::from(camp.guards[0])][usize::from(camp.guards[1])];
        (camp.rank, camp.folded_rank) = (*all, (place <= camp.mirror).then_some(*folded));
        (*all, *folded) = (*all + 1, *folded + usize::from(place <= camp.mirror));
    }
    for place in 0..camps.len() {
        camps[place].shared_rank = camps[place.min(camps[place].mirror)].folded_rank.unwrap_or(0);
    }
    Camps { keys, camps }
});

impl Camp {
    #[inline]
    pub(super) fn all() -> &'static [Self] {
        &CAMPS.camps
    }

    /// None if a piece stands where it could never have gone.
    pub(super) fn of(position: &Position, side: Side) -> Option<usize> {
        let key = KINDS.map(|kind| {
            position.pieces(side, kind).map(|square| square.relative_to(side)).collect()
        });
        find(&CAMPS.keys, key)
    }

    fn new(key: Key, keys: &[Key]) -> Self {
        let pieces = key[0] | key[1] | key[2];
        let changed = |kind: usize, from: Square, to: Bitboard| {
            let mut key = key;
            key[kind] = key[kind] & !Bitboard::of(from) | to;
            find(keys, key)
        };
        let (mut steps, mut losses) = (Vec::new(), Vec::new());
        for (kind, from) in (0..3).flat_map(|kind| key[kind].map(move |from| (kind, from))) {
            losses.extend(changed(kind, from, Bitboard::EMPTY).map(|next| (from, next)));
            for to in reach(kind, from) & !pieces {
                let eye = Square::new((from.file() + to.file()) / 2, (from.rank() + to.rank()) / 2);
                let through = eye.filter(|_| kind == 2).unwrap_or(to);
                let next = changed(kind, from, Bitboard::of(to));
                let path = for_each_side(Bitboard::from_iter([to, through]));
                steps.extend(next.map(|next| Step { from, to, through, path, next }));
            }
        }
        let mirrored = key.map(|set| set.map(Square::mirrored).collect());
        Self {
            general: key[0].first().unwrap_or_else(|| point(4, 0)),
            guards: [key[1].len() as u8, key[2].len() as u8],
            members: (0..3).flat_map(|kind| key[kind].map(move |at| (KINDS[kind], at))).collect(),
            pieces: for_each_side(pieces),
            occupancy: for_each_side(pieces).map(|points| {
                let mut occupancy = Occupancy::default();
                points.for_each(|square| occupancy.insert(square));
                occupancy
            }),
            reach: for_each_side(steps.iter().map(|step| step.to).collect()),
            steps,
            losses,
            mirror: find(keys, mirrored).unwrap_or_default(),
            rank: 0,
            folded_rank: None,
            shared_rank: 0,
        }
    }
}

fn for_each_side(points: Bitboard) -> [Bitboard; 2] {
    Side::ALL.map(|side| points.map(|square| square.relative_to(side)).collect())
}

fn point(file: u8, rank: u8) -> Square {
    Square::new(file, rank).expect("a point of the board")
}

fn reach(kind: usize, from: Square) -> Bitboard {
    match kind {
        0 => attacks::general(from),
        1 => attacks::advisor(from),
        _ => attacks::elephant(from, &Occupancy::default()),
    }
}

/// Every point that a piece can get to from its place at the start.
fn range(kind: usize) -> Bitboard {
    let start = Bitboard::of(point([4, 3, 2][kind], 0));
    (0..4).fold(start, |seen, _| seen.fold(seen, |seen, from| seen | reach(kind, from)))
}

fn up_to_two(points: Bitboard) -> Vec<Bitboard> {
    let pairs =
        points.flat_map(|a| points.filter(move |b| a.index() <= b.index()).map(move |b| [a, b]));
    pairs.map(Bitboard::from_iter).chain([Bitboard::EMPTY]).collect()
}

fn arrangements() -> Vec<Key> {
    let mut keys = Vec::new();
    for general in range(0).map(Bitboard::of) {
        for advisors in up_to_two(range(1) & !general) {
            keys.extend(
                up_to_two(range(2) & !general)
                    .into_iter()
                    .map(|elephants| [general, advisors, elephants]),
            );
        }
    }
    keys.sort_by_key(|key| key.map(Bitboard::bits));
    keys
}

fn find(keys: &[Key], key: Key) -> Option<usize> {
    keys.binary_search_by_key(&key.map(Bitboard::bits), |other| other.map(Bitboard::bits)).ok()
}
