//! Measures the reader on a table of pictures: `reading TABLE FOLDER`.
//!
//! After a line of headings, each row has a file's name, its kind and its FEN, between tabs.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use xiangqi_rules::{Setup, Square};
use xiangqi_vision::Picture;

#[derive(Debug, Default)]
struct Tally {
    pictures: usize,
    found: usize,
    exact: usize,
    within_two: usize,
    wrong_points: usize,
    wrong_and_doubtful: usize,
    doubtful: usize,
    slowest: Duration,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, table, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give a table and its folder of pictures".into());
    };
    let (table, mut tallies) = (std::fs::read_to_string(table)?, BTreeMap::<&str, Tally>::new());
    for row in table.lines().skip(1) {
        let [file, kind, fen, ..] = Vec::from_iter(row.split('\t'))[..] else { continue };
        let (truth, began): (Setup, _) = (format!("{fen} w").parse()?, Instant::now());
        let boards =
            Picture::decode(&std::fs::read(Path::new(folder).join(file))?)?.find_boards()?;
        let tally =
            tallies.entry(if kind == "photo" { kind } else { "screen or print" }).or_default();
        tally.pictures += 1;
        tally.slowest = tally.slowest.max(began.elapsed());
        let [board] = &boards[..] else {
            println!("{file}: {} boards", boards.len());
            continue;
        };
        let is_wrong = |&square: &Square| board.setup.piece_at(square) != truth.piece_at(square);
        let wrong = Vec::from_iter(Square::all().filter(is_wrong));
        tally.found += 1;
        tally.exact += usize::from(wrong.is_empty());
        tally.within_two += usize::from(wrong.len() <= 2);
        tally.wrong_points += wrong.len();
        tally.wrong_and_doubtful += wrong.iter().filter(|it| board.doubtful.contains(it)).count();
        tally.doubtful += board.doubtful.len();
        if !wrong.is_empty() {
            let letter = |setup: &Setup, at| setup.piece_at(at).map_or('.', |piece| piece.letter());
            let slip = |&at| format!("{at} {}>{}", letter(&truth, at), letter(&board.setup, at));
            println!("{file}: {}", Vec::from_iter(wrong.iter().map(slip)).join(", "));
        }
    }
    for (kind, tally) in tallies {
        println!("{kind}: {tally:?}");
    }
    Ok(())
}
