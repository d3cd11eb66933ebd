//! The opening that `xiangqi convert --to json` names.

use serde_json::{Value, json};
use xiangqi_tests::{corpus_table, succeed, xiangqi};

fn openings<'a>(games: impl IntoIterator<Item = &'a str>) -> Vec<Value> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text: String = games.into_iter().map(|it| format!("[Event \"x\"]\n{it} *\n\n")).collect();
    std::fs::write(&file, text).unwrap();
    let output = succeed(xiangqi().args(["convert", "--to", "json"]).arg(file.path())).stdout;
    output.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()["opening"].clone()).collect()
}

#[test]
fn a_game_and_its_mirror_image_have_one_name() {
    let found = openings([
        "h2e2 h7e7",
        "b2e2 b7e7",
        "h2e2 b7e7",
        "[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\na1a2",
    ]);
    assert_eq!(found[0], found[1]);
    let codes = Value::from_iter(found.iter().map(|it| it["code"].clone()));
    assert_eq!(codes, json!(["D00", "D00", "D50", null]));
}

#[test]
fn an_advisor_raised_after_both_soldiers_does_not_rename_the_opening() {
    let snake = "C2.5 C8.5 H2+3 H8+7 R1.2 R9+1 H8+7 R9.4 P3+1 H2+3 P7+1 R1+1 A6+5";
    assert_eq!(openings([snake])[0]["code"], "D29");
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn the_codes_of_the_corpus_games_agree() {
    let rows = corpus_table("ecco-games.tsv");
    let found = openings(rows.iter().map(|row| row["moves"].as_str()));
    let agreed = rows.iter().zip(found).filter(|(row, it)| it["code"] == row["code"]).count();
    assert!(100 * agreed >= 99 * rows.len(), "{agreed} of {}", rows.len());
}
