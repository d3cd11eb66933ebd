//! The engine in Jieqi and under the national rules.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::{BuiltIn, Engine, Level, Limits, Report, Score};
use xiangqi_rules::{Deal, Game, RuleSet, Side, Variant};

fn search(engine: &mut BuiltIn, game: &Game, limits: &Limits) -> Report {
    engine.search(game, limits, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

fn jieqi(fen: &str) -> Report {
    let game = Game::new(Variant::Jieqi.position(&fen.parse().unwrap()).unwrap(), RuleSet::JIEQI);
    search(&mut BuiltIn::new(), &game, &Limits::default().depth(5))
}

#[test]
fn a_mate_that_needs_luck_is_not_announced() {
    // The covered piece goes to the back rank, and mates there only as a chariot.
    let with_pool = |pool| jieqi(&format!("3k5/1R7/9/9/9/p8/9/9/9/4K3X w {pool} 0 1"));
    assert_eq!(with_pool("R1").score(), Some(Score::Mate(1)));
    assert_ne!(with_pool("R1P5").score(), Some(Score::Mate(1)));
}

#[test]
fn a_higher_level_wins_at_jieqi() {
    let mut wins = 0;
    for seed in 0..10 {
        let strong = Side::ALL[seed as usize % 2];
        let mut engines = Side::ALL.map(|side| {
            let level = Level::new(if side == strong { 8 } else { 2 }).unwrap();
            BuiltIn::new().with_table_megabytes(1).with_level(level).with_book().with_seed(seed)
        });
        let mut game = Game::new(Variant::Jieqi.start(), RuleSet::JIEQI);
        while game.outcome().is_none() {
            let side = game.position().turn();
            let seen = game.seen_by(Some(side));
            let best = search(&mut engines[side.index()], &seen, &Limits::default()).best;
            game.play(Deal(seed).reveal(game.position(), best)).unwrap();
        }
        wins += usize::from(game.outcome().unwrap().winner == Some(strong));
    }
    assert!(wins >= 8, "{wins} of 10");
}

#[test]
fn no_level_forfeits_by_the_national_rules_when_it_has_another_move() {
    let cases = [
        ("4k4/9/9/7n1/9/9/7R1/9/9/3K5 w", "h3e3 e9f9 e3h3 f9e9"),
        (xiangqi_rules::START_FEN, "h0g2 h9g7 g2h0 g7h9"),
    ];
    for (fen, cycle) in cases {
        let mut game = Game::new(fen.parse().unwrap(), RuleSet::CHINESE);
        let mut moves = cycle.split(' ').cycle().map(|mv| mv.parse().unwrap());
        moves.by_ref().take(14).for_each(|mv| game.play(mv).unwrap());
        let losing = moves.next().unwrap();
        let other = game.legal_moves().into_iter().find(|&mv| mv != losing).unwrap();
        for level in Level::all().take(9) {
            let limits = Limits::default().root_moves([losing, other]);
            assert_eq!(search(&mut BuiltIn::new().with_level(level), &game, &limits).best, other);
        }
    }
}
