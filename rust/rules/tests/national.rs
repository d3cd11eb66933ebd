//! The Chinese national rules.

use xiangqi_rules::{Arbiter, Game, Move, Offence, RuleSet, START_FEN, Side};

const CHECKS: (&str, &str) = ("3k5/R8/9/9/9/9/9/9/9/5K3 w", "a8a9 d9d8 a9a8 d8d9");
const CHASES: (&str, &str) = ("3k5/9/7c1/R8/9/9/9/9/9/5K3 w", "a6a7 h7h6 a7a6 h6h7");

fn repeated(rules: RuleSet, (fen, cycle): (&str, &str), times: usize) -> Game {
    let mut game = Game::new(fen.parse().unwrap(), rules);
    for mv in cycle.split(' ').cycle().take(times * cycle.split(' ').count()) {
        game.play(mv.parse().unwrap()).unwrap_or_else(|why| panic!("{fen}: {mv}: {why}"));
    }
    game
}

fn verdict(game: &Game) -> String {
    game.outcome().map_or("ongoing".into(), |outcome| outcome.to_string())
}

fn labels(case: (&str, &str)) -> String {
    let game = repeated(RuleSet::CHINESE, case, 1);
    let moves = Arbiter::Chinese.conduct(game.positions());
    moves.iter().map(|made| made.label.character()).collect()
}

#[test]
fn each_move_is_labelled_by_its_heaviest_effect() {
    assert_eq!(labels(CHECKS), "将闲将闲");
    assert_eq!(labels(CHASES), "捉闲捉闲");
    // The second chariot would mate from either file.
    assert_eq!(labels(("4k4/R8/9/8p/9/9/9/1R7/9/3K5 b", "e9f9 b2c2 f9e9 c2b2")), "闲杀闲杀");
    // A soldier may chase by itself, and a protected piece is not chased by a greater one.
    assert_eq!(labels(("3k5/9/1c7/P8/9/9/9/9/9/5K3 w", "a6b6 b7a7 b6a6 a7b7")), "闲闲闲闲");
    assert_eq!(labels(("4k2r1/9/7c1/R8/9/9/9/9/9/3K5 w", "a6a7 h7h6 a7a6 h6h7")), "闲闲闲闲");
}

#[test]
fn a_check_with_a_chase_is_drawn_by_the_wxf_rules_and_lost_by_these() {
    let case = ("4k4/9/9/7n1/9/9/7R1/9/9/3K5 w", "h3e3 e9f9 e3h3 f9e9");
    assert_eq!(labels(case), "将闲捉闲");
    assert_eq!(verdict(&repeated(RuleSet::STANDARD, case, 2)), "draw repetition");
    for times in 1..4 {
        let warned = repeated(RuleSet::CHINESE, case, times);
        let (due, left) = warned.looming_forfeit().unwrap();
        assert_eq!(
            (verdict(&warned), due.offender, left),
            ("ongoing".into(), Side::Red, 4 - times)
        );
    }
    assert_eq!(verdict(&repeated(RuleSet::CHINESE, case, 4)), "black-wins perpetual-attack");
}

#[test]
fn only_a_perpetual_check_gets_no_time_to_vary() {
    assert_eq!(verdict(&repeated(RuleSet::CHINESE, CHECKS, 3)), "black-wins perpetual-check");
    assert_eq!(verdict(&repeated(RuleSet::CHINESE, CHASES, 3)), "ongoing");
    assert_eq!(verdict(&repeated(RuleSet::CHINESE, CHASES, 4)), "black-wins perpetual-chase");
}

#[test]
fn red_must_vary_early_in_a_game_from_the_usual_start() {
    let shuffle = "h0g2 h9g7 g2h0 g7h9";
    let early = repeated(RuleSet::CHINESE, (START_FEN, shuffle), 4);
    assert_eq!(early.forfeit().map(|due| due.offence), Some(Offence::EarlyRepetition));
    assert_eq!(verdict(&early), "black-wins early-repetition");
    let odds = START_FEN.replace("RNBAKABNR", "1NBAKABNR");
    assert_eq!(verdict(&repeated(RuleSet::CHINESE, (&odds, shuffle), 4)), "draw repetition");
}

#[test]
fn the_move_limit_is_sixty_rounds() {
    for (plies, expected) in [(99, "ongoing"), (119, "draw move-limit")] {
        let fen = format!("3k5/9/9/9/9/9/9/9/R8/4K4 w - - {plies} 70");
        assert_eq!(verdict(&repeated(RuleSet::CHINESE, (&fen, "a1a2"), 1)), expected);
    }
}

#[test]
fn an_attack_stands_only_until_it_is_answered() {
    for rules in [RuleSet::STANDARD, RuleSet::CHINESE] {
        let mut game = repeated(rules, CHASES, 1);
        let standing =
            |game: &Game| game.looming_forfeit().unwrap().0.standing_attacks(game.position());
        assert_eq!(standing(&game), []);
        game.play("a6a7".parse().unwrap()).unwrap();
        assert_eq!(standing(&game), ["a7h7".parse::<Move>().unwrap()]);
    }
}
