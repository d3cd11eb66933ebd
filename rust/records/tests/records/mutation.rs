//! Damaged files, and what must hold for any bytes at all. The tests and the fuzzer share it.

use fastrand::Rng;
use xiangqi_records::{Collection, Edition, Notation, Record, Target};

use crate::fixtures::{self, bridge, gbk, sample, utf16};

pub(crate) const READERS: [&str; 8] =
    ["text", "dhtmlxq", "cbf", "pfc", "xqf", "cbr", "cbl", "old-cbl"];

const LOOSE_TEXTS: [&str; 10] = [
    include_str!("reports/text-diagram-1.txt"),
    include_str!("reports/viet-words-1.txt"),
    "A - B\n1\nh2e2\nh9g7\n2\nh0g2\nhttps://a.org/?fen=3k5%2F9/9/9/9/9/9/9/R8/4K4_b&moves=d9d8a1d1\n",
    "h2e2 h9g7\n\nA - B\nc4 c5 xc5\n3k5/9/9/9/9/9/9/9/R8/4K4[] b\n",
    "标题：中炮进三兵\n红    方：甲  耗时：2分\n-----\n1.炮二平五马8进72.马二进三（好）\n红胜\n=====\n广告\n",
    "FORMAT WXF\nRED a ; 1 ;;\n/* remark */\nSTART{\n 1. C2.5 h8+7! 2. C8.7 {x} R9.8 3. C5+4\n}END\n",
    "3k5/9/2P3P2/2P3P2/9/9/9/9/9/4K4 w moves 17+1 K4+1 Pb.4\n[FEN_INDEX \"1\"]\n[FEN \"9/9/9/9/9/9/9/9/9/9\"]\n",
    "[White \"a\\\"\"]\n[Variant \"xiangqi\"]\n1. Cbe3 Hc8 $1 2. Pc5 Rb10 ; rest\n(2... Pg6) 1/2-1/2\n",
    "1. P2-5 M8.7 2. M2.3 X9-8 *\n1. Che2 {&#125;} Hg7 2. c4 c5 3. cxc5+ 1-0\n",
    "[Rules \"Capture\"]\n[FEN \"4k4/9/9/9/R8/9/R8/9/9/4K4 w\"]\n车九平八 将5平4 车八进一 (帅五进九)\n",
];

#[rustfmt::skip]
const SPLINTERS: [&str; 32] = [
    "(", ")", "{", "}", "｛", "｝", "/*", "[", "]", "\"", "\\", "\n", "\n\n", "\r", " 1. ", "...", "*",
    "4294967295", "前兵进一", "车五退九", "&#", "&#10;", "||", "[DhtmlXQ_", "[/DhtmlXQ]", "<div>",
    "<ChineseChessRecord>", "<![CDATA[", "[Red \"x\"]", "START{", "}END", "\u{feff}",
];

/// A valid file for `reader`. An old CBL is left unpacked, so that damage gets past its checksum.
pub(crate) fn seed_file(reader: &str, seed: u64) -> Vec<u8> {
    let (record, other, choice) = (sample(seed), sample(seed + 1), seed as usize);
    let both = |target| [record.write(target).bytes, other.write(target).bytes].concat();
    match reader {
        "text" => {
            let pgn = String::from_utf8(both(Target::Pgn(Notation::ALL[choice / 2 % 5]))).unwrap();
            let text = if choice % 2 == 0 { &pgn } else { LOOSE_TEXTS[choice / 2 % 10] };
            match choice % 7 {
                0 => gbk(text),
                1 => utf16(&format!("\u{feff}{text}")),
                _ => text.into(),
            }
        }
        "pfc" => include_str!("reports/pfc-1.pfc").repeat(2).into(),
        "dhtmlxq" if choice % 3 == 0 => include_str!("reports/dpxq-script-1.html").repeat(2).into(),
        "dhtmlxq" => [&b"<div>"[..choice % 2 * 5], &both(Target::DhtmlXq)].concat(),
        "cbf" => bridge::cbf(&record).into(),
        "xqf" if choice % 2 == 0 => record.write(Target::Xqf).bytes,
        "xqf" => fixtures::xqf::scrambled(&record, [11, 12, 18][choice % 3], seed),
        "cbr" => bridge::cbr(&record, 1 + seed as u8 % 2),
        "cbl" => {
            let [first, second] = [&record, &other].map(|it| bridge::cbr(it, 2));
            bridge::cbl(&[(true, &first), (false, &first), (true, &second)])
        }
        "old-cbl" => bridge::old_cbl_content([&record, &other].into_iter()),
        _ => panic!("the readers are {READERS:?}"),
    }
}

pub(crate) fn damage(reader: &str, seed_file: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = seed_file.to_vec();
    (0..1 << rng.u8(..4)).for_each(|_| damage_once(&mut bytes, rng));
    if reader == "old-cbl" {
        bytes = bridge::old_cbl(&bytes);
        if rng.u8(..4) == 0 {
            damage_once(&mut bytes, rng);
        }
    }
    bytes
}

fn damage_once(bytes: &mut Vec<u8>, rng: &mut Rng) {
    // Binary files are mostly padding, so look for a place that holds something.
    let length = bytes.len();
    let is_filled = |&at: &usize| bytes.get(at).is_some_and(|&byte| byte != 0);
    let at = (0..500).map(|_| rng.usize(..=length)).find(is_filled).unwrap_or(0);
    let at = at.saturating_sub(rng.usize(..3));
    let (end, elsewhere) = ((at + rng.usize(..60)).min(length), rng.usize(..=length));
    let (range, insert) = match rng.u8(..9) {
        0 => (at..length, vec![]),
        1 => (at..end, vec![]),
        2 => (elsewhere..elsewhere, bytes[at..end].repeat(rng.usize(1..4).pow(4))),
        3 => (
            at..(at + 4).min(length),
            [0, 1, u32::MAX, 1 << 31][rng.usize(..4)].to_le_bytes().into(),
        ),
        4 | 5 => (at..at, SPLINTERS[rng.usize(..SPLINTERS.len())].into()),
        6 if at < length => (at..at + 1, vec![bytes[at] ^ 1 << rng.u8(..8)]),
        7 => (at..(at + 1).min(length), vec![rng.u8(b'0'..=b'9')]),
        _ => (at..(at + 1).min(length), vec![rng.u8(..)]),
    };
    bytes.splice(range, insert);
}

/// Reads everything in `bytes`, and panics unless each game can be found again by its bookmark and
/// survives being written. Returns the number of games read.
pub(crate) fn check(bytes: &[u8], rng: &mut Rng) -> usize {
    let Ok(collection) = Collection::open(bytes) else { return 0 };
    let mut count = 0;
    for edition in [Edition::First, Edition::Second] {
        assert_eq!(collection.former_numbers(edition).len(), collection.games().count());
    }
    for (index, game) in collection.games().enumerate() {
        assert!(index <= bytes.len(), "the games never end");
        let Ok(entry) = game else { continue };
        let record = &entry.record;
        assert_eq!(&collection.game(entry.bookmark).unwrap().record, record);
        let target = match rng.usize(..7) {
            5 => Target::Xqf,
            6 => Target::DhtmlXq,
            notation => Target::Pgn(Notation::ALL[notation]),
        };
        let output = record.write(target);
        let again = Collection::open(output.bytes).unwrap().games().next().unwrap().unwrap().record;
        match target {
            _ if !output.losses.is_empty() => {}
            Target::Pgn(_) => assert_eq!(again, with_result_of(&again, record)),
            _ => assert_eq!(shape(&again), shape(record), "{target:?}"),
        }
        count += 1;
    }
    count
}

/// Writing may add the result of a mate, and only where none was stated.
fn with_result_of(again: &Record, record: &Record) -> Record {
    let mut record = record.clone();
    if let Some(result @ ("1-0" | "0-1")) = again.tags().get("Result")
        && matches!(record.tags().get("Result"), None | Some("" | "*" | "?"))
    {
        record.tags_mut().set("Result", result);
    }
    record
}

fn shape(record: &Record) -> impl PartialEq + std::fmt::Debug {
    (
        record.start().to_string(),
        Vec::from_iter(fixtures::steps(record).map(|it| (it.ply, it.points))),
    )
}
