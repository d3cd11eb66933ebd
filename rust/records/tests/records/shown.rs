//! Positions that are drawn, or given in a link.

use xiangqi_records::WarningKind;
use xiangqi_rules::START_FEN;

use crate::{kinds, main_line, main_lines, read, read_all, read_clean};

const BOARD: &str = "3k5/9/9/9/9/9/9/9/R8/4K4";
const EXPORT: &str = include_str!("reports/text-diagram-1.txt");

/// Ten rows, of which those not given are empty.
fn drawing(empty: &str, rows: &[(usize, &str)]) -> String {
    let row = |index| rows.iter().find(|it| it.0 == index).map_or(empty, |it| it.1);
    (0..10).map(|index| format!("{}\n", row(index))).collect()
}

fn bracketed() -> String {
    let rows =
        [(0, "＋＋＋[将]＋＋＋＋＋"), (8, "(车)＋＋＋＋＋＋＋＋"), (9, "＋＋＋＋(帅)＋＋＋＋")];
    drawing("＋＋＋＋＋＋＋＋＋", &rows)
}

fn starts(text: &str) -> Vec<String> {
    let start =
        |game: xiangqi_records::Entry| game.record.start().to_string().replace(" - - 0 1", "");
    read_all(text).into_iter().map(|game| start(game.unwrap())).collect()
}

#[test]
fn a_board_is_read_in_each_style_of_drawing() {
    let legend = [(0, "┌┬┬将┬┬┬┬┐　　砗　车"), (8, "砗┼┼┼※┼┼┼┤　　炮　包"), (9, "└┴┴┴帅┴┴┴┘")];
    let turned = [(0, "┌┬┬┬[帥]┬┬┬┐"), (1, "├┼┼┼┼┼┼┼[車]"), (9, "└┴┴┴┴(將)┴┴┘")];
    let letters =
        [(0, "9 . . . k . . . . ."), (8, "1 R . . . . . . . ."), (9, "0 . . . . K . . . .")];
    for text in [
        bracketed(),
        bracketed().replace('\n', "\n\n"),
        drawing("├┼┼┼┼┼┼┼┤", &legend),
        drawing("├┼┼┼┼┼┼┼┤", &turned),
        drawing("5 . . . . . . . . .", &letters),
    ] {
        assert_eq!(starts(&text), [format!("{BOARD} w")], "{text}");
        assert_eq!(starts(&format!("{text}黑先")), [format!("{BOARD} b")], "{text}");
        assert_eq!(main_line(&read_clean(format!("{text}1. 将４进１"))), "d9d8");
    }
}

#[test]
fn each_drawing_starts_a_game() {
    assert_eq!(main_lines(EXPORT.repeat(3)), ["a1a8"; 3]);
    assert_eq!(main_lines(format!("{}1. 车九进七\n", bracketed()).repeat(2)), ["a1a8"; 2]);
    let other = bracketed().replace("(车)＋", "＋(车)");
    assert_eq!(starts(&format!("{}\n图二\n{other}", bracketed())).len(), 2);
}

#[test]
fn a_drawing_that_cannot_be_read_costs_its_game_unless_a_fen_stands_in() {
    let unowned = bracketed().replace(['(', ')', '[', ']'], "");
    for drawing in [unowned, bracketed().replacen("＋＋＋＋＋＋＋＋＋\n", "", 1)] {
        let error = read_all(format!("\n{drawing}1. 车九进一")).remove(0).unwrap_err();
        assert_eq!((error.kind, error.line), (WarningKind::BadBoard, Some(2)));
        assert_eq!(main_lines(format!("{drawing}FEN: {BOARD}\n1. 车九进七")), ["a1a8"]);
    }
}

#[test]
fn a_position_that_is_not_the_start_is_reported() {
    for position in [bracketed(), format!("https://example.org/?fen={BOARD}\n")] {
        for text in [
            format!("{position}1. 炮二平五 马８进７ 2. 马二进三"),
            format!("1. 炮二平五 马８进７\n{position}2. 马二进三"),
            format!("[FEN \"{START_FEN}\"]\n{position}1. 炮二平五 马８进７ 2. 马二进三"),
        ] {
            let entry = read(&*text);
            assert_eq!(main_line(&entry.record), "h2e2 h9g7 h0g2", "{text}");
            assert_eq!(kinds(&entry), [WarningKind::Unused], "{text}");
        }
        assert_eq!(main_line(&read_clean(format!("{BOARD} b\n{position}d9d8"))), "d9d8");
    }
}

#[test]
fn a_link_gives_its_position_its_side_and_its_moves() {
    let escaped = BOARD.replace('/', "%2F");
    for (link, moves) in [
        (format!("https://example.org/editor?fen={BOARD}_b_-_-_0_1"), ""),
        (format!("example.org/analysis/xiangqi/{BOARD}_b_-_-_0_1#2"), ""),
        (format!("https://example.org/v1/{BOARD}/b"), ""),
        (format!("{BOARD}%20b"), ""),
        (format!("{BOARD}_b_-_-_0_1"), ""),
        (format!("{BOARD}[] b - - 0 1"), ""),
        (format!("{BOARD} b - - 0 1[]"), ""),
        (format!("[FEN \"{BOARD}[] b - - 0 1\"]"), ""),
        (format!("See https://example.org/?a=1&fen={escaped}+b+-+-+0+1&theme=wood today"), ""),
        (format!("https://example.org/?fen={BOARD}%5B%5D%20b"), ""),
        (format!("https://example.org/?fen={BOARD}&turn=black"), ""),
        (format!("https://example.org/?{BOARD} b moves d9d8 a1d1"), "d9d8 a1d1"),
        (format!("https://example.org/?moves=d9d8,a1d1&amp;fen={escaped}%20b"), "d9d8 a1d1"),
        (format!("https://example.org/?fen={BOARD}_b\n1... 将４进１"), "d9d8"),
    ] {
        let record = read_clean(&*link);
        assert_eq!(record.start().to_string(), format!("{BOARD} b - - 0 1"), "{link}");
        assert_eq!(main_line(&record), moves, "{link}");
        assert_eq!(main_lines(format!("{link}\n").repeat(2)), [moves; 2], "{link}");
    }
    assert_eq!(main_lines("https://example.org/?moves=h2e2h9g7"), ["h2e2 h9g7"]);
}

#[test]
fn a_flawed_link_is_reported() {
    let cut = read_all("https://example.org/?fen=3k5/9/9/9/9/9/9/R8").remove(0);
    assert!(matches!(cut.unwrap_err().kind, WarningKind::BadFen(_)));
    let with_pocket = read_all(format!("{BOARD}[Pp] b")).remove(0);
    assert!(matches!(with_pocket.unwrap_err().kind, WarningKind::BadFen(_)));
    let garbled = read(format!("https://example.org/?fen={BOARD}_b&moves=d9d8zz"));
    assert!(matches!(kinds(&garbled)[..], [WarningKind::BadMove(_)]));
}
