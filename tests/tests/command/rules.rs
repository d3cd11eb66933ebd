//! The rules against published figures, labelled cases and an independent engine.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use xiangqi_rules::{Move, Position};
use xiangqi_tests::{corpus_table, fairy_stockfish, run, xiangqi};

fn assert_perft(fen: &str, depth: &str, nodes: &str) {
    let output = run(xiangqi().args(["perft", depth, "--fen", fen])).stdout;
    assert_eq!(output.split_whitespace().last(), Some(nodes), "{fen} to depth {depth}");
}

fn assert_corpus_perft(wanted: impl Fn(u64) -> bool) {
    for row in corpus_table("perft.tsv") {
        if wanted(row["nodes"].parse().unwrap()) {
            assert_perft(&row["fen"], &row["depth"], &row["nodes"]);
        }
    }
}

const DEEP: u64 = 200_000_000;

/// The counts are from the Chess Programming Wiki's "Chinese Chess Perft Results".
#[test]
fn perft_matches_published_counts() {
    assert_eq!(run(xiangqi().args(["perft", "3"])).stdout, "perft 3: 79666\n");
    assert_perft("1cbak4/9/n2a5/2p1p3p/5cp2/2n2N3/6PCP/3AB4/2C6/3A1K1N1 w", "4", "326201");
    assert_perft("CnN1k1b2/c3a4/4ba3/9/2nr5/9/9/4C4/4A4/4KA3 w", "4", "376467");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn perft_matches_the_corpus() {
    assert_corpus_perft(|nodes| nodes < DEEP);
}

#[test]
#[ignore = "billions of nodes"]
fn deep_perft_matches_the_corpus() {
    assert_corpus_perft(|nodes| nodes >= DEEP);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn judge_matches_the_corpus() {
    for row in corpus_table("repetition.tsv") {
        let moves: Vec<_> = row["moves"].split(' ').collect();
        let judge = |moves| run(xiangqi().args(["judge", "--fen", &row["fen"]]).args(moves)).stdout;
        let verdict = format!("{} {}\n", row["verdict"], row["reason"]);
        assert_eq!(judge(&moves[..]), verdict, "{}", row["id"]);
        assert_eq!(judge(&moves[..moves.len() - 1]), "ongoing\n", "{}", row["id"]);
    }
}

#[test]
fn judge_gives_the_first_verdict_with_its_evidence() {
    let fen = "3k5/R8/9/9/9/9/9/9/9/5K3 w";
    let cycle = "a8a9 d9d8 a9a8 d8d9";
    let judged = run(xiangqi().args(["judge", "--explain", "--fen", fen, cycle, cycle, "a8a1"]));
    assert!(judged.stdout.starts_with("black-wins perpetual-check\nRed a8a9: a9 checks d9\n"));
    assert_eq!(judged.stderr, "warning: the game was over after move 8\n");
}

#[test]
fn bad_arguments_name_cause_and_place() {
    let cases: [(&[&str], &str); 3] = [
        (&["judge", "h2e2", "b9d8"], "move 2 (b9d8): the horse's leg is blocked on c9"),
        (&["judge", "h2"], "move 1 (h2): \"h2\" is not a move"),
        (&["perft", "1", "--fen", "4k4/9/9/9/9/9/9/c8/9/R2B1K3 r"], "elephant cannot stand on d0"),
    ];
    for (arguments, message) in cases {
        let failed = run(xiangqi().args(arguments));
        assert!(failed.code == Some(1) && failed.stderr.contains(message), "{failed:?}");
    }
}

#[test]
fn random_games_have_the_same_legal_moves_as_fairy_stockfish() {
    let mut peer = Command::new(fairy_stockfish());
    let mut peer = peer.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = peer.stdin.take().unwrap();
    let mut output = BufReader::new(peer.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "uci\nsetoption name UCI_Variant value xiangqi").unwrap();
    output.find(|line| line == "uciok").unwrap();

    let from_rank_one = |mv: &Move| {
        let name =
            |at: xiangqi_rules::Square| format!("{}{}", (b'a' + at.file()) as char, at.rank() + 1);
        name(mv.from) + &name(mv.to)
    };
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let mut position = Position::default();
        for _ in 0..200 {
            writeln!(input, "position fen {position}\ngo perft 1").unwrap();
            let theirs: BTreeSet<_> = (output.by_ref())
                .take_while(|line| !line.starts_with("Nodes searched"))
                .filter_map(|line| line.strip_suffix(": 1").map(str::to_owned))
                .collect();
            let moves = position.legal_moves();
            assert_eq!(
                moves.iter().map(from_rank_one).collect::<BTreeSet<_>>(),
                theirs,
                "{position}"
            );
            let Some(mv) = random.choice(moves) else { break };
            position.play(mv);
        }
    }
    drop(input);
    assert!(peer.wait().unwrap().success());
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn jieqi_perft_matches_the_corpus() {
    for row in corpus_table("jieqi-perft.tsv") {
        let arguments = ["perft", &row["depth"], "--variant", "jieqi", "--fen", &row["fen"]];
        let counted = run(xiangqi().args(arguments)).stdout;
        assert_eq!(counted, format!("perft {}: {}\n", row["depth"], row["nodes"]));
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn the_national_rules_match_all_but_two_figures_of_the_corpus() {
    let mut misses = Vec::new();
    for row in corpus_table("chinese-rules.tsv") {
        let mut command = xiangqi();
        command
            .args(["judge", "--rules", "chinese", "--fen", &row["fen"]])
            .args([&row["cycle"]; 4]);
        let expected = match row["verdict"].as_str() {
            "red-must-change" => "black-wins ",
            "black-must-change" => "red-wins ",
            _ => "draw repetition",
        };
        if !run(&mut command).stdout.starts_with(expected) {
            misses.push(row["figure"].clone());
        }
    }
    assert!(misses.len() <= 2, "{misses:?}");
}
