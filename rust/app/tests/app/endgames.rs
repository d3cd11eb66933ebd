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
    assert_eq!(analyst.exact_after(report.best), Some(Exact::Win(19)));
}

#[test]
fn a_mate_that_the_move_limit_forestalls_is_said_to_be() {
    let analyst = analysed("9/4k4/9/9/9/9/8P/9/9/5K3 b - - 90 80");
    assert_eq!(analyst.endgame(), Some(EndgameValue::TooLate(Exact::Loss(20))));
    assert_eq!(analyst.endgame_moves()[0].1, EndgameValue::TooLate(Exact::Loss(20)));
}
