//! `xiangqi review`.

use xiangqi_records::Collection;
use xiangqi_tests::{run, succeed, xiangqi};

#[test]
fn every_game_comes_out_as_annotated_pgn() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let games =
        "[Red \"A\"]\n1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 c6c5 4. h0h7 h9h7 *\n[Red \"B\"]\n*\n";
    std::fs::write(&path, games).unwrap();
    let reviewed = succeed(xiangqi().arg("review").arg(&path).args(["--nodes", "20000"]));
    assert!(reviewed.stderr.contains("game 2 has no moves to review"), "{reviewed:?}");

    let collection = Collection::open(reviewed.stdout).unwrap();
    let [first, _] = &collection.games().map(Result::unwrap).collect::<Vec<_>>()[..] else {
        panic!("not two games")
    };
    let (record, blunder) = (&first.record, first.record.main_line().nth(6).unwrap());
    assert!(first.warnings.is_empty() && record.tags().get("RedAccuracy").is_some());
    assert_eq!((record.main_line().count(), record.glyphs(blunder)), (8, &[4][..]));
    assert_eq!(run(xiangqi().arg("review").arg(folder.path().join("missing"))).code, Some(1));
}

#[test]
fn a_file_is_reviewed_in_place_only_if_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let review = |games: &str| {
        std::fs::write(&path, games).unwrap();
        let result =
            run(xiangqi().arg("review").arg(&path).args(["--nodes", "100", "-o"]).arg(&path));
        (result.code, std::fs::read_to_string(&path).unwrap())
    };
    let flawed = "1. h2e2 h9g7 2. h0h5 i9h9 {my only note} *\n";
    assert_eq!(review(flawed), (Some(1), flawed.to_owned()));
    let (code, reviewed) = review("1. h2e2 h9g7 {my only note} *\n");
    assert!(code == Some(0) && reviewed.contains("my only note") && reviewed.contains("Accuracy"));
}

#[test]
fn a_summary_tells_each_game_and_what_recurs() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let game = "[Red \"Mei\"]\n[Result \"0-1\"]\n1. h2e2 h9g7 2. e2e6 g7e6 0-1\n";
    std::fs::write(&path, game.repeat(2)).unwrap();
    let summary = |player| {
        let options = ["--summary", "--nodes", "20000", "--player", player];
        run(xiangqi().arg("review").arg(&path).args(options))
    };
    let text = summary("mei").stdout;
    for line in [
        "Game 2, Red (Mei): accuracy",
        "  Move 2: This leaves your cannon to the horse.\n  Work on: Keeping your pieces safe\n",
        "  Keeping your pieces safe: 2 times, in 2 of 2 games\n    game 1, move 2: ",
        "as Red: 2 games, won 0, drew 0, lost 2",
    ] {
        assert!(text.contains(line) && !text.contains("Black"), "{text}");
    }
    let refused = summary("Bo");
    assert!(
        refused.code == Some(1) && refused.stderr.contains("no game has \"Bo\""),
        "{refused:?}"
    );
}
