//! Analysis with endgame tables.

use xiangqi_app::{Analyst, EndgameValue};
use xiangqi_engine::{Endgames, Exact, Score};
use xiangqi_rules::{Game, RuleSet};

fn analysed(fen: &str) -> Analyst {
    let mut analyst = Analyst::new(None);
    analyst.use_endgames(Endgames::default());
    analyst.look_at(Some(Game::new(fen.parse().unwrap(), RuleSet::STANDARD)));
    assert!(matches!(analyst.endgame(), Some(EndgameValue::Building(_))));
    while analyst.is_busy() {
        analyst.poll();
        std::thread::yield_now();
    }
    analyst
}

#[test]
fn a_table_is_built_when_its_position_comes_up() {
    let analyst = analysed("9/4k4/9/9/9/9/8P/9/9/5K3 b");
    assert_eq!(analyst.endgame(), Some(EndgameValue::Known(Exact::Loss(20))));
    let (report, _) = analyst.report().unwrap();
    assert_eq!(report.score(), Some(Score::Mate(-10)));
    assert_eq!(analyst.endgame_move(report.best), Some(EndgameValue::Known(Exact::Loss(20))));
}

#[test]
fn a_mate_that_the_move_limit_forestalls_is_said_to_be() {
    let analyst = analysed("9/4k4/9/9/9/9/8P/9/9/5K3 b - - 90 80");
    assert_eq!(analyst.endgame(), Some(EndgameValue::TooLate(Exact::Loss(20))));
    assert_eq!(analyst.endgame_moves()[0].1, EndgameValue::TooLate(Exact::Loss(20)));
}

#[test]
fn a_long_build_can_wait_to_be_asked_for_and_its_memory_is_given_back() {
    let (endgames, mut analyst) = (Endgames::default(), Analyst::new(None));
    analyst.use_endgames(endgames.clone());
    analyst.ask_before_long_builds();
    let game = Game::new("3k5/4a4/9/2n6/9/9/9/9/8R/4K4 w".parse().unwrap(), RuleSet::STANDARD);
    analyst.look_at(Some(game.clone()));
    assert_eq!(analyst.endgame(), Some(EndgameValue::Offered));
    analyst.build_endgame();
    while matches!(analyst.endgame(), Some(EndgameValue::Building(_))) {
        analyst.poll();
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(analyst.endgame().and_then(EndgameValue::exact).is_some_and(Exact::is_win));
    analyst.look_at(Some(Game::new(*game.position(), RuleSet::CHINESE)));
    assert_eq!(analyst.endgame(), None, "the table follows the world rules");
    analyst.look_at(None);
    assert_eq!(endgames.probe(game.position()), None);
}

#[test]
fn a_mate_that_needs_a_capture_to_beat_the_move_limit_is_not_a_plain_win() {
    let fen = "4k4/4a4/9/9/9/9/9/9/9/1N1K5 w";
    let Some(EndgameValue::Known(Exact::Win(plies))) = analysed(fen).endgame() else { panic!() };
    let late = analysed(&format!("{fen} - - {} 80", 101 - plies));
    assert_eq!(late.endgame(), Some(EndgameValue::AtRisk(Exact::Win(plies))));
}
