//! When two records are the same game.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;
use xiangqi_records::{NodeId, Record};

use crate::dates;
use crate::text::fold;

/// Two players who repeat so many moves exactly have played one game, whatever else the tags say.
const TELLING_PLIES: usize = 30;

/// The start, the moves, the notes and who played when. Format, script and spacing do not count,
/// nor the tags that formats differ in.
pub(super) fn fingerprint(record: &Record) -> u64 {
    let start = record.start();
    let mut bytes = Vec::with_capacity(1024);
    bytes.extend(start.board.map(|piece| piece.map_or(0, |it| it.index() as u8 + 1)));
    bytes.push(start.turn.index() as u8);
    for node in record.subtree(NodeId::ROOT) {
        bytes.extend(
            record.move_at(node).iter().flat_map(|it| [it.from, it.to]).map(|it| it.index() as u8),
        );
        bytes.extend(record.ply(node).unwrap_or(0).to_le_bytes());
        let (comment, glyphs) = (record.comment(node).trim(), record.glyphs(node));
        if !comment.is_empty() || !glyphs.is_empty() {
            bytes.extend(format!("{:?}", (fold(comment), glyphs)).bytes());
        }
    }
    let mut hasher = SipHasher13::new();
    hasher.write(&bytes);
    for text in occasion(record) {
        hasher.write(text.as_bytes());
        hasher.write(&[0xff]);
    }
    hasher.finish()
}

fn occasion(record: &Record) -> Vec<String> {
    let [red, black, result] = ["Red", "Black", "Result"].map(|it| fold(tag(record, it)));
    let is_played_here = record.tags().get("SaveVersion").is_some();
    let is_telling = record.main_line().nth(TELLING_PLIES - 1).is_some() && !is_played_here;
    if is_telling && !red.is_empty() && !black.is_empty() {
        // Some records put a team or a title before a name.
        let ending = |name: String| name.chars().rev().take(2).collect();
        return vec![ending(red), ending(black), result];
    }
    let date = match dates::of_record(tag(record, "Date")) {
        0 => fold(tag(record, "Date")),
        date => date.to_string(),
    };
    let rest = ["Event", "Title", "Round"].map(|it| fold(tag(record, it)));
    [red, black, result, date].into_iter().chain(rest).collect()
}

/// The tag's value, or nothing if it says only that it is not known.
pub(super) fn tag<'a>(record: &'a Record, name: &str) -> &'a str {
    let is_known = |value: &&str| !matches!(*value, "?" | "-" | "*" | "????.??.??");
    record.tags().get(name).map(str::trim).filter(is_known).unwrap_or("")
}
