//! Which games reach a position, and how they go on.
//!
//! A segment's positions are dealt into buckets by their keys. Each takes eight bytes, in the order
//! of the rows: 36 more bits of the key, the row in the segment, the next move and two flags. With
//! 46 bits compared, about one search in a million among a million games finds a game too many.
//!
//! Each balance of material in a main line is filed in the same way, as if it were a position.

use rusqlite::Connection;
use xiangqi_records::{NodeId, Record};
use xiangqi_rules::{Move, Position, Square};

use super::card::SEGMENT_ROWS;
use crate::digest::MIXER;
use crate::error::{Result, Sql, ensure_whole};
use crate::material::{self, Material};

pub(crate) const BUCKETS: usize = 1 << 10;
const KEY_SHIFT: u32 = 28;
const ROW_SHIFT: u32 = 15;
const MOVE_SHIFT: u32 = 2;
const MOVE_MASK: u64 = (1 << 13) - 1;
const IS_FLIPPED: u64 = 2;
const IS_VARIATION: u64 = 1;

/// A position beside its mirror image. Both are filed under the lesser key.
#[derive(Clone)]
pub(crate) struct Pair([Position; 2]);

impl Pair {
    pub(crate) fn of(position: &Position) -> Self {
        Self([*position, position.mirrored()])
    }

    pub(crate) fn is_symmetric(&self) -> bool {
        self.0[0].key() == self.0[1].key()
    }

    fn play(&mut self, mv: Move) {
        self.0[0].play(mv);
        self.0[1].play(mv.mirrored());
    }

    /// The bucket, and what all entries of the position have in common.
    fn filing(&self) -> (usize, u64) {
        let [own, mirrored] = [self.0[0].key(), self.0[1].key()];
        // The lesser of two keys is uneven in its top bits, so those are left out.
        let key = own.min(mirrored);
        let flipped = if mirrored < own { IS_FLIPPED } else { 0 };
        let (bucket, common) = filing(key);
        (bucket, common | flipped)
    }
}

fn filing(key: u64) -> (usize, u64) {
    (key as usize % BUCKETS, (key / BUCKETS as u64) << KEY_SHIFT)
}

/// Spreads the code's few bits over a whole key.
fn material_filing(code: u64) -> (usize, u64) {
    let mixed = code.wrapping_mul(MIXER);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(MIXER);
    filing(mixed ^ mixed >> 32)
}

/// Adds every position of the record's tree. Those of Jieqi are not Xiangqi's, however alike they look.
pub(crate) fn add(buckets: &mut [Vec<u8>], row: u32, record: &Record) {
    let Some(start) = record.start_position().ok().filter(|_| !record.is_jieqi()) else { return };
    let row = u64::from(row % SEGMENT_ROWS) << ROW_SHIFT;
    let mut lines = vec![(NodeId::ROOT, Pair::of(&start), 0)];
    let mut is_new_material = true;
    while let Some((mut node, mut pair, variation)) = lines.pop() {
        loop {
            if is_new_material && variation == 0 {
                let (bucket, common) = material_filing(material::code_of(&pair.0[0]));
                buckets[bucket].extend((common | row).to_le_bytes());
            }
            let (bucket, common) = pair.filing();
            let mut file = |mv: Option<Move>, flag: u64| {
                let code = mv.map_or(0, |mv| mv.from.index() * Square::COUNT + mv.to.index());
                let entry = common | row | (code as u64) << MOVE_SHIFT | flag;
                buckets[bucket].extend(entry.to_le_bytes());
            };
            let mut replies =
                record.children(node).filter_map(|child| Some((child, record.move_at(child)?)));
            let main = replies.next();
            file(main.map(|(_, mv)| mv), variation);
            for (other, mv) in replies {
                file(Some(mv), IS_VARIATION);
                let mut after = pair.clone();
                after.play(mv);
                lines.push((other, after, IS_VARIATION));
            }
            let Some((next, mv)) = main else { break };
            is_new_material = pair.0[0].piece_at(mv.to).is_some();
            pair.play(mv);
            node = next;
        }
    }
}

/// One game's arrival at a position.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    /// Within the segment.
    pub(crate) row: u32,
    /// As it would be played in the position asked for.
    pub(crate) next: Option<Move>,
    pub(crate) is_mirrored: bool,
    pub(crate) is_variation: bool,
}

/// The segment's visits to a position or its mirror image, in the order of their rows.
pub(crate) fn visits(sql: &Connection, segment: u32, pair: &Pair) -> Result<Vec<Visit>> {
    filed(sql, segment, pair.filing())
}

/// For each row of the segment, whether its main line ever has that material.
pub(crate) fn rows_with(sql: &Connection, segment: u32, material: &Material) -> Result<Vec<bool>> {
    let mut rows = vec![false; SEGMENT_ROWS as usize];
    for &code in material.codes() {
        for visit in filed(sql, segment, material_filing(code))? {
            rows[visit.row as usize] = true;
        }
    }
    Ok(rows)
}

fn filed(sql: &Connection, segment: u32, (bucket, common): (usize, u64)) -> Result<Vec<Visit>> {
    let visit = |entry: u64| {
        let code = (entry >> MOVE_SHIFT & MOVE_MASK) as usize;
        let [from, to] = [code / Square::COUNT, code % Square::COUNT].map(Square::from_index);
        let played = from.zip(to).filter(|_| code != 0).map(|(from, to)| Move::new(from, to));
        let is_mirrored = (entry ^ common) & IS_FLIPPED != 0;
        Visit {
            row: (entry >> ROW_SHIFT) as u32 % SEGMENT_ROWS,
            next: played.map(|mv| if is_mirrored { mv.mirrored() } else { mv }),
            is_mirrored,
            is_variation: entry & IS_VARIATION != 0,
        }
    };
    let mut query =
        sql.prepare_cached("SELECT checksum, data FROM positions WHERE id = ?").sql()?;
    let found = query.query_row([bucket_id(segment, bucket)], |row| {
        let data = row.get_ref(1)?.as_blob()?;
        let is_whole = row.get::<_, i64>(0)? == bucket_id(segment, bucket) + checksum(data);
        let matching = entries(data).filter(|entry| (entry ^ common) >> KEY_SHIFT == 0);
        Ok((is_whole, matching.map(visit).collect()))
    });
    let (is_whole, visits) = found.sql()?;
    ensure_whole(is_whole).map(|()| visits)
}

/// A sum, so that it grows with its bucket. An empty bucket is stored with its id as its checksum.
pub(super) fn checksum(data: &[u8]) -> i64 {
    entries(data).map(|entry| ((entry ^ entry >> 32).wrapping_mul(MIXER) >> 40) as i64).sum()
}

fn entries(data: &[u8]) -> impl Iterator<Item = u64> {
    data.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes))
}

pub(crate) fn bucket_id(segment: u32, bucket: usize) -> i64 {
    i64::from(segment) * BUCKETS as i64 + bucket as i64
}
