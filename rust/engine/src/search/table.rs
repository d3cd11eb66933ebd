//! The transposition table, shared by all threads without locks. A torn entry is as harmless as a
//! clash of keys, because its move is checked before use.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use xiangqi_rules::{Move, Square};

use super::value::shift;
use crate::nnue::spread::Spread;
use crate::nnue::{Opinion, prefetch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) mv: Option<Move>,
    pub(super) value: i32,
    pub(super) opinion: Opinion,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    pub(super) was_principal: bool,
}

impl Entry {
    /// What is known before any search.
    pub(super) fn blank(opinion: Opinion, was_principal: bool) -> Self {
        Self { mv: None, value: 0, opinion, depth: 0, bound: Bound::None, was_principal }
    }

    /// Whether the entry shows on which side of `threshold` the true value lies.
    pub(super) fn settles(&self, threshold: i32) -> bool {
        let needed = if self.value >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == needed || self.bound == Bound::Exact
    }

    /// From the lowest bit: the move (13 bits), hope and fear (3 each), the worth (14), the depth plus
    /// one (7), the value (16), the bound (2), `was_principal` and the age (5).
    fn pack(&self, age: u8) -> u64 {
        let mv = self.mv.map_or(-1, |mv| (mv.from.index() * Square::COUNT + mv.to.index()) as i32);
        let Opinion { worth, spread } = self.opinion;
        let steps = |steps: i8| i32::from(steps - Spread::STEPS.start());
        let fields = [
            (mv, 13),
            (steps(spread.hope), 3),
            (steps(spread.fear), 3),
            (worth, 14),
            (self.depth + 1, 7),
            (self.value, 16),
            (self.bound as i32, 2),
            (self.was_principal.into(), 1),
            (age.into(), 5),
        ];
        let add = |data: u64, &(value, bits): &(i32, u32)| {
            data << bits | value as u64 & ((1 << bits) - 1)
        };
        fields.iter().rev().fold(0, add)
    }

    #[inline]
    fn unpack(data: u64) -> Self {
        let field = |start: u32, bits: u32| (data >> start) as usize & ((1 << bits) - 1);
        let signed = |start, bits| (field(start, bits) as i32) << (32 - bits) >> (32 - bits);
        let steps = |start| field(start, 3) as i8 + Spread::STEPS.start();
        let [from, to] = [field(0, 13) / Square::COUNT, field(0, 13) % Square::COUNT];
        let squares = Square::from_index(from).zip(Square::from_index(to));
        let spread = Spread { hope: steps(13), fear: steps(16) };
        Self {
            mv: squares.map(|(from, to)| Move::new(from, to)),
            opinion: Opinion { worth: signed(19, 14), spread },
            depth: field(33, 7) as i32 - 1,
            value: signed(40, 16),
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][field(56, 2)],
            was_principal: field(58, 1) != 0,
        }
    }

    #[inline]
    fn age(data: u64) -> u8 {
        (data >> 59) as u8
    }
}

const AGES: u8 = 32;

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    /// Zero is an empty slot.
    data: [AtomicU64; 3],
    keys: [AtomicU16; 3],
}

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl TranspositionTable {
    /// A table of the given size, or of the largest half, quarter and so on that there is room for.
    pub(super) fn new(megabytes: usize) -> Self {
        let mut count = megabytes.saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        while buckets.try_reserve_exact(count).is_err() && count > 1 {
            count /= 2;
        }
        #[cfg(target_os = "linux")]
        super::pages::ask_for_large(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub(super) fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let bucket = self.bucket(key);
        let slot = bucket.keys.iter().position(|stored| stored.load(Relaxed) == key as u16)?;
        let data = bucket.data[slot].load(Relaxed);
        let entry = Entry::unpack(data);
        (data != 0).then_some(Entry { value: shift(entry.value, -(ply as i32)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let staleness = |data: u64| i32::from(self.age.wrapping_sub(Entry::age(data)) % AGES);
        let same = bucket.keys.iter().position(|stored| stored.load(Relaxed) == key as u16);
        let worth = |&slot: &usize| {
            let data = bucket.data[slot].load(Relaxed);
            Entry::unpack(data).depth - 4 * staleness(data)
        };
        let slot = same.or_else(|| (0..3).min_by_key(worth)).unwrap_or(0);
        let data = bucket.data[slot].load(Relaxed);
        if same.is_some() && data != 0 {
            let old = Entry::unpack(data);
            if entry.bound != Bound::Exact && staleness(data) == 0 && entry.depth + 4 <= old.depth {
                return;
            }
            entry.mv = entry.mv.or(old.mv);
        }
        entry.value = shift(entry.value, ply as i32);
        bucket.keys[slot].store(key as u16, Relaxed);
        bucket.data[slot].store(entry.pack(self.age), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::super::value::{EVALUATION_LIMIT, MATE, MAX_PLY};
    use super::{AGES, Bound, Entry, Opinion, Spread};

    #[test]
    fn an_entry_keeps_the_extremes_of_every_field() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let spread = Spread { hope: random.i8(Spread::STEPS), fear: random.i8(Spread::STEPS) };
            let entry = Entry {
                mv: ["", "a0a1", "i9i8", "i8i9"][random.usize(..4)].parse().ok(),
                value: MATE * random.i32(-1..=1),
                opinion: Opinion { worth: EVALUATION_LIMIT * random.i32(-1..=1), spread },
                depth: (MAX_PLY as i32 + 1) * random.i32(0..=1),
                bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][random.usize(..4)],
                was_principal: random.bool(),
            };
            let age = random.u8(..AGES);
            let data = entry.pack(age);
            assert_eq!((Entry::unpack(data), Entry::age(data)), (entry, age));
            assert_ne!(data, 0, "that is an empty slot");
        }
    }
}
