//! `xiangqi endgame`.

use std::fs::File;

use xiangqi_tests::{Run, corpus_table, run, xiangqi};

fn answers(input: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("input");
    std::fs::write(&path, input).unwrap();
    run(xiangqi().arg("endgame").arg("--cache").arg(folder.path()).stdin(File::open(path).unwrap()))
}

#[test]
fn each_line_gets_its_answer_and_a_bad_one_its_number() {
    let input = "\u{feff}9/4k4/9/9/9/9/8P/9/9/5K3 b\r\n\n4k4/9/9/9/9/9/9/9/9/3K5 w\nnonsense\n\
                 3k5/9/9/p1p6/9/9/9/9/RR7/4K4 w\n3k5/9/9/9/9/9/9/9/R8/4K4 w";
    let run = answers(input);
    assert_eq!(run.stdout, "loss 20\ndraw\nunknown\nunknown\nwin 1\n");
    assert!(
        run.stderr.contains("line 4: ") && run.stderr.contains("no position: 1"),
        "{}",
        run.stderr
    );
}

#[test]
fn positions_are_read_however_the_text_is_saved() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}4k4/9/9/9/9/9/9/9/9/3K5 w{line_end}").repeat(2);
        let wide = |unit: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(unit));
        for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), text.clone().into()] {
            let run = answers(bytes);
            assert_eq!((run.code, run.stdout.as_str()), (Some(0), "draw\ndraw\n"), "{run:?}");
        }
    }
}

fn agrees_with_the_corpus(is_wanted: fn(&str) -> bool) {
    let mut rows = corpus_table("endgames.tsv");
    rows.retain(|row| is_wanted(&row["material"]));
    rows.sort_by_key(|row| row["material"].clone());
    let found =
        answers(rows.iter().map(|row| format!("{}\n", row["fen"])).collect::<String>()).stdout;
    assert!(rows.len() > 200 && found.lines().count() == rows.len());
    for (row, found) in rows.iter().zip(found.lines()) {
        let expected = format!("{} {}", row["verdict"], row["plies"]);
        // The corpus has no distances for draws, nor where the defender has a horse or a cannon.
        let is_verdict = found.split(' ').next() == Some(&row["verdict"]);
        let has_distance = row["verdict"] != "draw" && !row["plies"].is_empty();
        assert!(if has_distance { found == expected } else { is_verdict }, "{found}: {row:?}");
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "needs XIANGQI_CORPUS")]
fn the_small_endgames_of_the_corpus() {
    agrees_with_the_corpus(|material| material.len() <= 5);
}

#[test]
#[ignore = "slow, and needs XIANGQI_CORPUS"]
fn every_endgame_of_the_corpus() {
    agrees_with_the_corpus(|_| true);
}

#[test]
#[ignore = "slow"]
fn chariot_and_cannon_beat_a_chariot_that_is_off_the_centre_file() {
    let found = answers("3k5/9/9/9/3r5/9/4R4/9/4C4/4K4 w");
    assert_eq!(found.stdout, "win\n");
}
