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
