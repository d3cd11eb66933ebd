//! Counts the lapses in a file of games that get a reason, and prints each to be read:
//! `cargo run --release -p xiangqi-coach --example reasons -- FILE`.

use std::sync::atomic::AtomicBool;

use xiangqi_coach::{Coach, Lapse, Voice};
use xiangqi_records::Collection;
use xiangqi_rules::{Game, Move};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("name a file of games")?;
    let (mut coach, stop) = (Coach::new(), AtomicBool::new(false));
    let mut lapses = Vec::new();
    for entry in Collection::open(std::fs::read(file)?)?.games() {
        let record = entry?.record;
        let mut game = Game::new(record.start_position()?, record.rules());
        for mv in record.main_line().filter_map(|node| record.move_at(node)) {
            let why = coach.judge(&game, mv, &stop)?;
            if let Some(lapse) = why.lapse {
                lapses.push((lapse, !why.findings.is_empty()));
                let line = Vec::from_iter(why.line().iter().map(Move::to_string)).join(" ");
                let text = Voice::ENGLISH.explanation(&why);
                println!("{}\t{mv}\t{}\t{text}\t{line}", why.position, lapse.name());
            }
            game.play_on(mv)?;
        }
    }
    for lapse in Lapse::ALL {
        let count = |is_named| lapses.iter().filter(|&&found| found == (lapse, is_named)).count();
        println!(
            "{}: {} of {} have a reason",
            lapse.name(),
            count(true),
            count(true) + count(false)
        );
    }
    Ok(())
}
