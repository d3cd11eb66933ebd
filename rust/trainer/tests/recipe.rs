//! The training recipe in miniature, through the real command.

use std::path::Path;
use std::process::Command;

use xiangqi_engine::training::Network;
use xiangqi_rules::Position;

/// What the command printed, or its error.
fn trainer(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi-trainer"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{output:?}");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn self_play_resumes_and_training_learns() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| trainer(folder.path(), arguments).unwrap();
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    run("seed hand.bin");
    run("play whole --games 6 --nodes 100 --network hand.bin --threads 1");
    std::fs::write(folder.path().join("cut"), &read("whole")[..read("whole").len() / 2]).unwrap();
    run("play cut --games 6 --nodes 100 --network hand.bin --threads 3");
    assert_eq!(read("cut"), read("whole"));

    let log = run("train whole --from hand.bin --out net.bin --epochs 6 --rate 0.005");
    let losses = log.lines().filter_map(|line| line.split_once(": loss ")?.1.split(',').next());
    let losses: Vec<f64> = losses.map(|loss| loss.parse().unwrap()).collect();
    assert!(losses[5] < 0.9 * losses[0], "{log}");
    assert!(
        run("train whole --from net.bin --out net.bin --epochs 6 --done 5").contains("\nepoch 6")
    );
    // Given twice, the held-out game is also learnt. Six games teach nothing of a seventh.
    let log = run("policy whole whole --out policy.bin --epochs 1 --rate 0")
        + &run("policy whole whole --from policy.bin --out policy.bin --epochs 10 --rate 0.02");
    let bits = log.lines().filter_map(|line| line.split_once("surprise ")?.1.split(' ').next());
    let bits: Vec<f64> = bits.map(|it| it.parse().unwrap()).collect();
    assert!(bits[10] < bits[0] - 0.5, "{log}");
    run("play next --games 1 --nodes 100 --network net.bin");
    assert!(run("fit whole").starts_with("scale "));

    run("average hand.bin net.bin --out mean.bin");
    let weights = |name| {
        let network = Network::read(&folder.path().join(name)).unwrap();
        let rows = network.hidden.iter().chain(&network.output).flat_map(|row| row.0);
        let spreads = network.spreads.into_iter().flatten().map(i16::from);
        Vec::from_iter(rows.chain(network.direct).chain(spreads))
    };
    let pairs = weights("hand.bin").into_iter().zip(weights("net.bin"));
    assert!(pairs.zip(weights("mean.bin")).all(|((a, b), mean)| (a + b - 2 * mean).abs() <= 1));
}

#[test]
fn findings_leave_the_games_alone_survive_a_cut_and_are_learnt() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| trainer(folder.path(), arguments);
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let write = |name, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    run("seed hand.bin").unwrap();
    run("play plain --games 3 --nodes 300").unwrap();
    run("play games --games 2 --nodes 300 --findings found").unwrap();
    write("found", &read("found")[..read("found").len() - 5]);
    run("play games --games 3 --nodes 300 --findings found").unwrap();
    assert_eq!(read("games"), read("plain"));

    // The same positions, with every bar reached and with none.
    let mut found = read("found");
    let (mut worths, mut spreads) = (Vec::new(), Vec::new());
    for outcome in [0, 2] {
        found[8..].chunks_mut(50).for_each(|it| it[45] = it[45] & 1 | outcome);
        write("found", &found);
        run("train games --findings found --from hand.bin --out net.bin --epochs 16 --rate 0.02")
            .unwrap();
        let network = Network::read(&folder.path().join("net.bin")).unwrap();
        worths.push(network.evaluate(&Position::default()));
        spreads.push(network.spreads);
    }
    assert!(worths[0] + 50 < worths[1], "{worths:?}");
    assert_ne!(spreads[0], spreads[1]);

    run("policy games --out plain.bin --epochs 1").unwrap();
    run("policy games --findings found --out policy.bin --epochs 1").unwrap();
    assert_ne!(read("policy.bin"), read("plain.bin"));

    write("found", &[&found[..8], &[0; 50]].concat());
    let error = run("train games --findings found --from hand.bin --out x").unwrap_err();
    assert!(error.contains("cannot read found: finding 1: Red has no general"), "{error}");
    let error = run("train games --findings games --from hand.bin --out x").unwrap_err();
    assert!(error.contains("cannot read games: it is not a file of findings"), "{error}");
}

#[test]
fn mined_puzzles_and_measured_mates() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| trainer(folder.path(), arguments).unwrap();
    run("play games --games 60 --nodes 100 --oversight 15");
    run("puzzles games --out puzzles.tsv --each 1 --nodes 8000");
    let table = std::fs::read_to_string(folder.path().join("puzzles.tsv")).unwrap();
    assert!(
        table.starts_with("id\tgoal\tgrade\tfen\tline\trating\tthemes\n")
            && table.lines().count() > 1
    );

    std::fs::write(folder.path().join("mates.fen"), "3k5/9/9/9/9/9/9/9/R8/4K4 w\n").unwrap();
    assert!(run("mates mates.fen --movetime 60000").contains("1 of 1 (100.0%)"));
    assert!(run("mates mates.fen --movetime 0").contains("missed position 1"));
}

#[test]
fn bad_files_are_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes"), "notes").unwrap();
    std::fs::write(folder.path().join("illegal"), b"XQGAMES1\x01\0\x01\0\x59\0\0").unwrap();
    for (arguments, cause) in [
        ("play notes --games 1", "cannot add games to notes: it is not a file of self-play games"),
        ("play x --games 1 --findings notes", "cannot add findings to notes: it is not a file of"),
        ("fit illegal", "cannot read illegal: game 1: ply 1 is not a legal move"),
        ("train illegal --from notes --out x", "cannot read notes: it is not a network"),
        ("policy illegal --from notes --out x", "cannot read notes: it is not a policy"),
        ("train illegal --from notes --out x --rate nan", "a number from 0 to 1"),
    ] {
        let error = trainer(folder.path(), arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(std::fs::read(folder.path().join("notes")).unwrap(), b"notes");
}

#[test]
fn master_games_count_once_with_their_transpositions_and_mirror_images() {
    let folder = tempfile::tempdir().unwrap();
    let games = [
        ("1-0", "h2e2 h9g7 h0g2 i9h9 i0h0"),
        ("1-0", "h2e2 h9g7 h0g2 i9h9 i0h0"),
        ("1-0", "b2e2 b9c7 b0c2 a9b9 a0b0"),
        ("0-1", "b2e2 b9c7 b0c2 a9b9 c3c4"),
        ("1/2-1/2", "h2e2 h9g7 h0g2 i9h9 g3g4 c6c5"),
        ("1-0", "g3g4 h9g7 h2e2 i9h9 h0g2 b9c7"),
        ("0-1", "h2e2 h9g7 g3g4 i9h9 h0g2 c6c5"),
        ("*", "a3a4"),
    ];
    std::fs::create_dir(folder.path().join("games")).unwrap();
    for (number, (result, moves)) in games.iter().enumerate() {
        let pgn = format!("[Result \"{result}\"]\n\n1. {moves} {result}\n");
        std::fs::write(folder.path().join(format!("games/{number}.pgn")), pgn).unwrap();
    }
    let summary = trainer(folder.path(), "masters games --out table").unwrap();
    assert!(summary.starts_with("5 games, 2 duplicates, 1 unusable"), "{summary}");
    let table = std::fs::read(folder.path().join("table")).unwrap();
    let after = |moves: &str| {
        let moves = moves.split_whitespace().map(|mv| mv.parse().unwrap());
        let position = moves.fold(Position::default(), |it, mv| it.after(mv));
        let found = xiangqi_engine::training::masters_in(&table, &position);
        let rows = found.iter().map(|it| format!("{} {}{}{}", it.mv, it.red, it.draws, it.black));
        rows.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<Vec<_>>()
    };
    assert_eq!(after(""), ["g3g4 100", "h2e2 112"]);
    assert_eq!(after("h2e2 h9g7 h0g2 i9h9"), ["g3g4 011", "i0h0 100"]);
    assert_eq!(after("b2e2 b9c7 b0c2 a9b9"), ["a0b0 100", "c3c4 011"]);
    assert_eq!(after("h2e2 h9g7 h0g2 i9h9 g3g4"), ["b9c7 100", "c6c5 011"]);
    assert!(after("g3g4").is_empty(), "one game is no statistic");
    let error = trainer(folder.path(), "masters games/7.pgn --out table").unwrap_err();
    assert!(error.contains("no finished game"), "{error}");
}

#[test]
fn a_master_game_typed_twice_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let start = "h0g2 h9g7 g2h0 g7h9 ".repeat(10);
    let games =
        [("廣東呂欽", "a3a4"), ("呂欽", "c3c4 c6c5"), ("許銀川", "e3e4")].map(|(red, end)| {
            format!(
                "[Red \"{red}\"]\n[Black \"胡榮華\"]\n[Result \"1-0\"]\n\n1. {start}{end} 1-0\n\n"
            )
        });
    std::fs::write(folder.path().join("games.pgn"), games.concat()).unwrap();
    let summary = trainer(folder.path(), "masters games.pgn --out table --games m").unwrap();
    assert!(summary.starts_with("2 games, 1 duplicates"), "{summary}");

    // The two games are alike but for their last move, so the one teaches the other. Their positions
    // are mostly symmetric, which leaves two moves to guess between.
    let log = trainer(folder.path(), "policy m --out policy.bin --epochs 20 --rate 0.02").unwrap();
    let guessed = log.lines().last().and_then(|line| line.split([',', '%']).nth(1)).unwrap();
    assert!(guessed.trim().parse::<f64>().unwrap() > 40.0, "{log}");
}
