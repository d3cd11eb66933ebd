//! `xiangqi explain`.

use serde_json::{Value, json};
use xiangqi_rules::START_FEN;
use xiangqi_tests::{corpus_table, run, succeed, xiangqi};

fn explain(fen: &str, moves: &str, nodes: u32) -> Vec<Value> {
    let (cache, mut command) = (tempfile::tempdir().unwrap(), xiangqi());
    command.args(["explain", "--fen", fen, "--nodes", &nodes.to_string(), "--cache"]);
    let output = succeed(command.arg(cache.path()).args(moves.split(' '))).stdout;
    output.lines().map(|it| serde_json::from_str(it).unwrap()).collect()
}

fn last(fen: &str, moves: &str) -> Value {
    explain(fen, moves, 60_000).pop().unwrap()
}

fn has(answer: &Value, list: &str, item: &str) -> bool {
    answer[list].as_array().unwrap().contains(&item.into())
}

#[test]
fn a_hung_piece_is_named_with_its_taker_and_the_line() {
    let answer = last(START_FEN, "炮二平五 h9g7 C5+4");
    assert_eq!(answer["text"], "This leaves your cannon to the horse.");
    assert_eq!((&answer["move"], &answer["line"]), (&json!("e2e6"), &json!(["g7e6"])));
    assert!(has(&answer, "kinds", "loses-material") && answer["lapse"] == "blunder");
    assert!(has(&answer, "points", "e2"));
    assert!(has(&answer, "captions", "Black's horse takes Red's cannon in return."));
}

#[test]
fn a_mate_is_named_when_it_is_allowed_given_or_missed() {
    let moves = "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4";
    for (ending, kind) in [("", "allows-mate"), (" b4e4", "mates"), (" i3i4", "misses-mate")] {
        let answer = last(START_FEN, &format!("{moves}{ending}"));
        assert!(has(&answer, "kinds", kind) && has(&answer, "patterns", "重炮"), "{answer}");
    }
}

#[test]
fn each_tactic_is_named() {
    for (kind, fen, mv) in [
        ("fork", "2bak4/4a4/2N6/7r1/2n1N1b1c/9/9/3RB4/4A4/3K1A3 w", "e5f7"),
        ("pin", "4ka3/4a4/4b2R1/6p2/6r2/9/P3N1n1P/9/9/2BAKA3 b", "g5e5"),
        ("discovered-attack", "3ak4/4a2r1/b3R4/4C3p/9/P8/4P3P/4B4/5p3/2BAK3c w", "e7h7"),
        ("cannon-screen", "2bak3C/4a4/4b4/7Rp/P8/8P/5n3/7r1/4A4/3A1K3 w", "h6h9"),
        (
            "trapped-piece",
            "2b1knb2/4aR3/c1n2c3/p1p1p1p1p/1r7/2P3P2/P3P3P/2N1C3C/9/2BAKAN2 b",
            "a7a8",
        ),
    ] {
        let answer = last(fen, mv);
        assert!(has(&answer, "kinds", "wins-material") && has(&answer, "kinds", kind), "{answer}");
    }
}

#[test]
fn a_piece_hung_in_a_decided_game_is_named() {
    for (fen, mv) in [
        ("3ak4/4a4/4b3P/p1p2C3/9/2P6/P2n2P2/4B4/2C1A4/2B1KA1R1 w", "h0h1"),
        ("2bak2n1/4a4/2n1b1c2/p1p1P4/9/2P1P2rp/P2N5/4C4/9/2BAKAB2 w", "d3f4"),
        // The side that is far ahead still wins.
        ("3ak1b2/3Ra4/4b4/4R2P1/r8/2P6/P8/5N3/4A4/2BAKN3 w", "e6e7"),
        // The best move gives up a piece too, but far more cheaply.
        ("3akabn1/7Cr/2n1b1c2/2C1p1p1p/p1p6/2P3P2/P3P3P/9/1r6N/2BAKAB1R w", "h8h1"),
    ] {
        assert!(has(&last(fen, mv), "kinds", "loses-material"), "{fen}");
    }
}

#[test]
fn a_soldier_in_return_does_not_excuse_a_piece_given_for_a_guard() {
    for (fen, mv) in [
        ("5kb2/9/5a3/4c4/1P7/8P/2p6/3AC2n1/4A4/5K3 b", "e6e1"),
        ("2bak4/4a1r2/4b4/p1nCp1p2/2p2N2p/P5P2/8P/2NAB4/4A4/4K1B2 w", "f5e7"),
    ] {
        let answer = last(fen, mv);
        assert!(answer["text"].as_str().unwrap().contains("too little in return"), "{answer}");
    }
}

#[test]
fn an_even_trade_and_an_idle_threat_are_not_praised() {
    for (fen, mv) in [
        ("3ak1b2/4a4/4b4/p3n4/2p6/P1P5P/9/4Bp3/4K4/3A1A3 b", "f2e2"),
        ("2nak4/4a4/4b3r/3P4p/4N1b1P/2P6/4n4/4B4/4A4/3AK1B2 w", "i5i6"),
    ] {
        let answer = last(fen, mv);
        let praise = ["wins-material", "threatens-material"];
        assert!(!praise.iter().any(|it| has(&answer, "kinds", it)), "{answer}");
    }
}

#[test]
fn a_won_ending_turned_into_a_draw_is_said_to_be() {
    let answer = last("9/1P2k4/9/9/9/9/9/9/9/5K3 w", "b8b9");
    assert_eq!(answer["text"], "This turns a won ending into a draw.");
}

#[test]
fn a_sound_opening_is_not_blamed() {
    let answers = explain(START_FEN, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5", 60_000);
    assert!(answers.len() == 8 && answers.iter().all(|it| it["lapse"].is_null()), "{answers:?}");
}

#[test]
fn a_bad_move_is_refused_with_its_place_before_anything_is_printed() {
    let refused = run(xiangqi().args(["explain", "h2e2", "b9d8"]));
    assert!(refused.code == Some(1) && refused.stdout.is_empty());
    assert!(refused.stderr.contains("move 2 (b9d8)"), "{refused:?}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn the_teachers_names_of_the_corpus_mates_are_among_ours() {
    let known = "马后炮 闷宫 卧槽马 重炮 铁门栓 双车错 挂角马 钓鱼马 侧面虎 白脸将";
    let mut rows = corpus_table("patterns.tsv");
    // A few rows are diagrams of a finished mate, with no move to explain.
    rows.retain(|row| {
        known.split(' ').any(|it| it == row["pattern"]) && !row["solution"].is_empty()
    });
    let (mut agreed, mut names) = (0, 0);
    for row in &rows {
        let answer = explain(&row["fen"], &row["solution"], 1).pop().unwrap();
        agreed += usize::from(has(&answer, "patterns", &row["pattern"]));
        names += answer["patterns"].as_array().unwrap().len();
    }
    println!("{agreed} of {} agree, with {names} names", rows.len());
    assert!(100 * agreed >= 85 * rows.len() && 2 * names <= 5 * rows.len());
}
