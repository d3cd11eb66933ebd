//! `xiangqi scan`.

use serde_json::Value;
use xiangqi_tests::{corpus, corpus_table, repository, run, xiangqi};

fn boards(printed: &str) -> Vec<Value> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_file_that_fails_is_named_and_the_rest_are_read() {
    let files = ["README.md", "rust/vision/tests/pictures/worksheet.png", "godot/app/splash.png"];
    let ran = run(xiangqi().current_dir(repository()).arg("scan").args(files));
    let boards = boards(&ran.stdout);
    assert_eq!((boards.len(), &boards[0]["file"]), (4, &Value::from(files[1])));
    assert_eq!(boards[0]["fen"], "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1");
    assert!(boards[0]["doubtful"].is_array());
    let complaints = [
        "README.md: it is not a PNG, JPEG, WebP or GIF picture",
        "godot/app/splash.png: no Xiangqi board was found in it",
        "error: 2 of 3 pictures gave no position",
    ];
    assert_eq!(Vec::from_iter(ran.stderr.lines()), complaints);
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn corpus_screenshots_and_diagrams_are_mostly_exact() {
    let mut rows = corpus_table("pictures.tsv");
    rows.retain(|row| row["kind"] != "photo");
    let files = rows.iter().map(|row| &row["file"]);
    let ran = run(xiangqi().current_dir(corpus().join("pictures")).arg("scan").args(files));
    let is_exact = |board: &&Value| {
        let row = rows.iter().find(|row| board["file"] == row["file"]).unwrap();
        board["fen"].as_str().unwrap().split(' ').next() == Some(&row["fen"])
    };
    let exact = boards(&ran.stdout).iter().filter(is_exact).count();
    assert!(100 * exact >= 85 * rows.len(), "{exact} of {}", rows.len());
}
