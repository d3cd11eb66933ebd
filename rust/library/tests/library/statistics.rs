//! Material, a player's results, and games that are cut short.

use xiangqi_library::{Material, Order, Results, Sorting};
use xiangqi_rules::Position;

use crate::{TestLibrary, filter, reds};

#[test]
fn material_is_found_for_either_colour_at_any_point_of_the_main_line() {
    let mut test = TestLibrary::new();
    let game = |red, fen, moves| format!("[Red \"{red}\"]\n[FEN \"{fen}\"]\n{moves} *\n\n");
    let games = [
        game("captures", "3k5/9/9/9/r7n/9/P8/9/8R/4K4 w", "1. i1i5"),
        game("reversed", "3k5/9/9/p8/r8/9/9/9/8R/4K4 w", ""),
        game("guarded", "3k5/4a4/9/9/r8/9/P8/9/8R/4K4 w", ""),
        game("aside", "3k5/9/9/9/r7n/9/P8/9/8R/4K4 w", "1. i1i2 (1. i1i5)"),
    ];
    test.add("endings.pgn", games.concat());
    let mut with = |text: &str| test.reds(|filter| filter.material = Some(text.parse().unwrap()));
    for text in ["KRP-KR", "r - pr", "车兵对车"] {
        assert_eq!(with(text), "captures reversed", "{text}");
    }
    assert_eq!([with("KRP-KR*"), with("KRP-KRA")], ["captures reversed guarded", "guarded"]);
    assert_eq!([with("KRP-KRH"), with("KR-KR")], ["captures aside", ""]);
    for text in ["KRP", "KRRR-K", "KQ-K", "KR-", "K-K-K"] {
        assert!(text.parse::<Material>().is_err(), "{text}");
    }
}

#[test]
fn a_players_results_count_each_whole_game_once_and_name_the_weak_opening() {
    let mut test = TestLibrary::new();
    let game = |red: &str, black: &str, moves: &str| {
        format!("[Red \"{red}\"]\n[Black \"{black}\"]\n1. {moves}\n\n")
    };
    let mut text =
        game("Ann", "Hu", "h2e2 h9g7 1/2-1/2") + &game("Hu", "Bo", "h2e2 h9h5 2. h0g2 1-0");
    for opponent in ["Chen", "Dong", "Fang"] {
        text += &(game("Hu", opponent, "h2e2 h9g7 1-0") + &game("Hu", opponent, "g0e2 0-1"));
    }
    test.add("club.pgn", &text);
    test.add("copy.pgn", game("Hu", "Chen", "h2e2 {Again} h9g7 1-0"));
    let found = test.library.performance(&filter(|filter| filter.player = "hu".into())).unwrap();
    let lines = |all: &[Results]| -> Vec<String> {
        let line = |one: &Results| {
            format!("{} {} +{}={}-{}", one.side, one.opening, one.wins, one.draws, one.losses)
        };
        all.iter().map(line).collect()
    };
    assert_eq!(lines(&found.totals), ["Red  +3=0-3", "Black  +0=1-0"]);
    assert_eq!(lines(&found.weakest), ["Red A10 +0=0-3"]);
    assert_eq!(found.openings.len(), 3);
}

#[test]
fn a_game_cut_short_shows_its_result_but_the_explorer_does_not_count_that() {
    let mut test = TestLibrary::new();
    test.add("slip.pgn", "[Red \"a\"]\n1. h2e2 h9h5 2. h0g2 1-0");
    test.add("gap.txt", "1. 炮二平五 马8进7 2. 马二进三 车9平8 4. 兵七进一 卒7进1 1-0");
    assert!(test.all().iter().all(|game| game.is_cut_short));
    assert_eq!(test.all()[1].result, "1-0");
    let start = filter(|filter| filter.position = Some(Position::default()));
    let first = test.library.explore(&start).unwrap()[0];
    assert_eq!((first.games, first.red), (2, 0));
}

#[test]
fn a_reversed_order_still_ends_with_the_games_that_lack_the_value() {
    let mut test = TestLibrary::new();
    let results = [("none", "*"), ("lost", "0-1"), ("won", "1-0"), ("drawn", "1/2-1/2")];
    test.add(
        "all.pgn",
        results.map(|(red, end)| format!("[Red \"{red}\"]\n1. h2e2 {end}\n\n")).concat(),
    );
    for (is_reversed, expected) in [(false, "won drawn lost none"), (true, "lost drawn won none")] {
        let sorting = Sorting { order: Order::Result, is_reversed };
        let found = test.library.find(&filter(|_| ()), sorting).unwrap();
        let games = test.library.summaries(&found, 0..4).unwrap();
        assert_eq!(reds(games.into_iter().flatten().collect()), expected);
    }
}

#[test]
fn games_of_jieqi_are_kept_apart_by_their_reveals_and_count_for_nothing() {
    let mut test = TestLibrary::new();
    let game =
        |moves| format!("[Variant \"Jieqi\"]\n[Red \"Hu\"]\n[Black \"Bo\"]\n1. {moves} 1-0\n\n");
    test.add("covered.pgn", game("h2e2R") + &game("h2e2C"));
    assert_eq!(test.reds(|_| {}), "Hu Hu");
    assert_eq!(
        test.reds(|filter| filter.material = Some("KRRCCNNPPPPP*-KRRCCNNPPPPP*".parse().unwrap())),
        ""
    );
    let found = test.library.performance(&filter(|filter| filter.player = "hu".into())).unwrap();
    assert!(found.totals.is_empty());
}
