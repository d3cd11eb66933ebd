//! The transposition table, shared by all threads without locks. A torn entry is as harmless as a
//! clash of keys, because its move is checked before use.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use xiangqi_rules::{Move, Square};

use super::value::shift;
use crate::nnue::prefetch;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) mv: Option<Move>,
    pub(super) value: i32,
    pub(super) evaluation: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    pub(super) was_principal: bool,
}

impl Entry {
    /// Whether the entry shows on which side of `threshold` the true value lies.
    pub(super) fn settles(&self, threshold: i32) -> bool {
        let needed = if self.value >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == needed || self.bound == Bound::Exact
    }

    fn pack(&self, age: u8) -> u64 {
        let (from, to) =
            self.mv.map_or((u8::MAX, 0), |mv| (mv.from.index() as u8, mv.to.index() as u8));
        let flags = age << 3 | u8::from(self.was_principal) << 2 | self.bound as u8;
        let ([v0, v1], [e0, e1]) =
            ((self.value as i16).to_le_bytes(), (self.evaluation as i16).to_le_bytes());
        u64::from_le_bytes([from, to, v0, v1, e0, e1, self.depth as u8 + 1, flags])
    }

    fn unpack(data: u64) -> Self {
        let [from, to, v0, v1, e0, e1, depth, flags] = data.to_le_bytes();
        let squares = Square::from_index(from.into()).zip(Square::from_index(to.into()));
        Self {
            mv: squares.map(|(from, to)| Move::new(from, to)),
            value: i16::from_le_bytes([v0, v1]).into(),
            evaluation: i16::from_le_bytes([e0, e1]).into(),
            depth: i32::from(depth) - 1,
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][usize::from(flags & 3)],
            was_principal: flags & 4 != 0,
        }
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

pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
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
        let slot = bucket.keys.iter().position(|it| it.load(Relaxed) == key as u16)?;
        let data = bucket.data[slot].load(Relaxed);
        let entry = Entry::unpack(data);
        (data != 0).then_some(Entry { value: shift(entry.value, -(ply as i32)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let staleness = |data: u64| i32::from(self.age.wrapping_sub((data >> 59) as u8) % AGES);
        let same = bucket.keys.iter().position(|it| it.load(Relaxed) == key as u16);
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
