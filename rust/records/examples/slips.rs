//! Measures how often a sheet's corrections find the true move after a slip of the pen.
//!
//! In each of the first 200 whole games of a file, one character of one move is changed so that the
//! move is illegal. The game is then read from that text, as if it had been pasted.

use std::error::Error;
use std::time::{Duration, Instant};

use xiangqi_records::{Change, Collection, Notation, Record, Sheet};
use xiangqi_rules::{Move, Position};

const GAMES: usize = 200;
const SHORTEST: usize = 30;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file of games")?;
    let collection = Collection::open(std::fs::read(path)?)?;
    let whole = collection.games().flatten().filter(|entry| entry.warnings.is_empty());
    let usual = whole.filter(|entry| entry.record.start() == Record::default().start());
    let lines = usual.map(|entry| {
        entry.record.main_line().filter_map(|node| entry.record.move_at(node)).collect::<Vec<_>>()
    });
    let games: Vec<_> = lines.filter(|moves| moves.len() >= SHORTEST).take(GAMES).collect();
    for &notation in Notation::ALL {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut ranks, mut slowest) = (Vec::new(), Duration::ZERO);
        for moves in &games {
            let (text, index) = with_slip(moves, notation, &mut random);
            let began = Instant::now();
            ranks.push(rank_of_truth(&text, notation, index, moves[index]));
            slowest = slowest.max(began.elapsed());
        }
        let within = |count| ranks.iter().flatten().filter(|&&rank| rank < count).count();
        let (first, top, all) = (within(1), within(3), games.len());
        println!(
            "{notation:?}: of {all}, {first} first and {top} in the first three; at most {slowest:.0?}"
        );
    }
    Ok(())
}

/// The game as numbered text, and the index of the move that is now illegal.
fn with_slip(moves: &[Move], notation: Notation, random: &mut fastrand::Rng) -> (String, usize) {
    let (mut positions, mut names) = (vec![Position::default()], Vec::new());
    for (index, &mv) in moves.iter().enumerate() {
        names.push(notation.name(&positions[index], mv));
        positions.push(positions[index].after(mv));
    }
    let alphabet: Vec<char> = names.concat().chars().collect();
    let index = random.usize(..moves.len());
    names[index] = loop {
        let mut characters: Vec<char> = names[index].chars().collect();
        let place = random.usize(..characters.len());
        characters[place] = alphabet[random.usize(..alphabet.len())];
        let slip = String::from_iter(characters);
        let read = notation.read(Record::default().rules(), &positions[index], &slip);
        if read.is_err_and(|error| !matches!(error, xiangqi_records::MoveError::Ambiguous(..))) {
            break slip;
        }
    };
    let rows =
        names.chunks(2).zip(1..).map(|(pair, number)| format!("{number}. {}\n", pair.join(" ")));
    (rows.collect(), index)
}

fn rank_of_truth(text: &str, notation: Notation, index: usize, truth: Move) -> Option<usize> {
    let record = Collection::open(text).ok()?.games().next()?.ok()?.record;
    let offers = Sheet::of(record, notation).ok()?.corrections();
    offers.iter().position(|offer| {
        offer.index == index
            && [Change::Replace(truth), Change::Insert(truth)].contains(&offer.change)
    })
}
