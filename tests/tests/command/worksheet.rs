//! `xiangqi worksheet`.

use std::fs;

use tempfile::TempDir;
use xiangqi_tests::{Run, run, xiangqi};

const PROBLEM: &str = "[Title \"Thế cờ 闷宫\"]\n[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n";

/// The run, and as much of the PDF as is text.
fn print(content: &str, arguments: &[&str]) -> (Run, String) {
    let folder = TempDir::new().unwrap();
    let (file, pdf) = (folder.path().join("in.pgn"), folder.path().join("out.pdf"));
    fs::write(&file, content).unwrap();
    let ran = run(xiangqi().arg("worksheet").arg(file).args(arguments).arg("-o").arg(&pdf));
    (ran, String::from_utf8_lossy(&fs::read(pdf).unwrap_or_default()).into_owned())
}

fn pages(pdf: &str) -> usize {
    pdf.matches("/MediaBox").count()
}

/// Each printed character is in its font's table for copying text.
fn shows(pdf: &str, text: &str) -> bool {
    text.chars().all(|c| pdf.contains(&format!("> <{:04X}>", u32::from(c))))
}

#[test]
fn six_diagrams_fill_a_page_and_the_answers_get_their_own() {
    let solved = format!("{PROBLEM}1. R9.6 *\n\n");
    let unsolved = format!("{PROBLEM}*\n\n");
    for (content, expected) in
        [(solved.repeat(6), 2), (solved.repeat(7), 3), (unsolved.repeat(6), 1)]
    {
        let (ran, pdf) = print(&content, &[]);
        assert_eq!((ran.stderr.as_str(), pages(&pdf)), ("", expected));
        assert!(
            pdf.contains("/FontFile2") && pdf.contains("/FontFile3") && !pdf.contains("/Image")
        );
        assert!(shows(&pdf, "ếờ闷宫帥將車") && pdf.len() < 60_000, "{} bytes", pdf.len());
    }
}

#[test]
fn the_paper_and_the_language_can_be_chosen() {
    for (language, words) in [("zh_CN", "红先答案帅平"), ("zh_TW", "紅先答案帥平"), ("vi", "ĐỏáX")]
    {
        let arguments = ["--language", language, "--paper", "letter"];
        let (ran, pdf) = print(&format!("{PROBLEM}1. R9.6 *"), &arguments);
        assert!(ran.stderr.is_empty() && shows(&pdf, words), "{language}: {}", ran.stderr);
        assert!(pdf.contains("/MediaBox [0 0 612 792]"));
    }
}

#[test]
fn a_game_runs_on_to_new_pages_without_its_marks_and_a_missing_character_is_named() {
    let game =
        format!("1. C2.5 {{{} 🐘 [%eval 0.3]}} H8+7 (1... C8.5 {{顺炮}}) *", "中炮。".repeat(1500));
    let (ran, pdf) = print(&game, &["--whole-games"]);
    assert!(ran.stderr.contains("the fonts lack \"🐘\""), "{}", ran.stderr);
    assert_eq!((pages(&pdf), shows(&pdf, "顺"), shows(&pdf, "%")), (2, true, false));
}

#[test]
fn too_many_records_are_refused() {
    let (ran, pdf) = print(&format!("{PROBLEM}*\n\n").repeat(3001), &[]);
    assert!(ran.stderr.contains("up to 3000 records") && pdf.is_empty(), "{}", ran.stderr);
}
