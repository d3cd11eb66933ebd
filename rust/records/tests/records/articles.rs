//! Annotated games as books and web pages print them, with notes outside braces.

use xiangqi_records::{NodeId, Record, WarningKind};

use crate::{kinds, main_line, outline, read, read_all, read_clean};

const GAME: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 g6g5 h0h6 b9c7";
const TWO_ROUNDS: &str = "1. 炮二平五 马8进7 2. 马二进三 车9平8";

/// Every comment of the record, without spaces and line ends.
fn all_comments(record: &Record) -> String {
    let comments = record.subtree(NodeId::ROOT).flat_map(|node| record.comment(node).chars());
    comments.filter(|c| !c.is_whitespace()).collect()
}

/// `text` holds `note`, which is kept whole and leaves the game as it is.
#[track_caller]
fn check_note(text: &str, note: &str) {
    let entry = read(text);
    assert_eq!(main_line(&entry.record), GAME, "{text}");
    assert_eq!(all_comments(&entry.record), note.replace(char::is_whitespace, ""), "{text}");
    assert!(kinds(&entry).iter().all(|kind| *kind == WarningKind::StrayText), "{text}");
}

/// Each place for a note, as the text before it and after it.
fn places() -> [(String, &'static str); 4] {
    [
        (format!("{TWO_ROUNDS}\n3. 车一平二 卒7进1\n"), "\n4. 车二进六 马2进3\n"),
        (format!("{TWO_ROUNDS}\n3. 车一平二 ……\n"), "\n3. …… 卒7进1\n4. 车二进六 马2进3\n"),
        (format!("{TWO_ROUNDS}\n3. 车一平二\n"), "\n卒7进1\n4. 车二进六 马2进3\n"),
        (format!("{TWO_ROUNDS}\n3. 车一平二 卒7进1\n4. 车二进六 马2进3\n"), "\n"),
    ]
}

#[test]
fn a_note_may_be_wrapped_anywhere() {
    for note in [
        "红方也可改走兵七进一，马2进3，马八进七，炮2进4，双方另有攻守。",
        "如改走 兵七进一 马2进3 马八进七 ，红胜。共 3 种变化（图1），均可下！",
        "也可 3. 兵七进一 卒7进1 4. 马八进七 马2进3 5. 炮八平九，红优。",
    ] {
        for (before, after) in places() {
            for (cut, _) in note.char_indices().skip(1) {
                let (above, below) = note.split_at(cut);
                check_note(&format!("{before}{above}\n{below}{after}"), note);
            }
        }
    }
}

#[test]
fn a_note_may_take_many_lines_or_share_one_with_the_moves() {
    for note in [
        "红方也可改走兵七进一，马2进3，\n马八进七，炮2进4，\n双方另有攻守。",
        "如改走\n兵七进一 马2进3\n马八进七 炮2进4\n双方另有攻守。",
        "如改走\n3. 兵七进一 卒7进1\n4. 马八进七 马2进3\n红优。",
        "另有两种走法：\n(1) 3. 兵七进一 卒7进1，红优。\n(2) 3. 马八进七 卒3进1 4. 炮八平九，均势。",
        "Red could also try\nP7+1 H2+3\nH8+7, with 2 good plans.",
    ] {
        for (before, after) in places() {
            check_note(&format!("{before}{note}{after}"), note);
        }
    }
    for note in ["也可 兵七进一 马2进3 ，均势。", "也可 3. …… 马2进3 4. 兵七进一 红优"]
    {
        check_note(&format!("{TWO_ROUNDS} 3. 车一平二 卒7进1 {note} 4. 车二进六 马2进3"), note);
    }
}

#[test]
fn the_game_goes_on_where_the_sentence_ends() {
    let [(before, after), ..] = places();
    let note = "An alternative is\n4. P7+1 H2+3\n5. H8+7 C2+4\nwith a good game.";
    check_note(&format!("{before}{note}{after}"), note);
    let note = "红方主要有\n4. 兵七进一和 4. 马八进七两种。";
    check_note(&format!("{before}{note}{after}"), note);
    check_note(&format!("{before}红方出车。{}", after.trim()), "红方出车。");
}

#[test]
fn a_game_that_lacks_its_first_moves_is_reported() {
    let games = read_all("红方先走炮二平五，黑方应以马8进7。\n2. 兵七进一 卒7进1");
    assert_eq!(games[0].as_ref().unwrap_err().kind, WarningKind::MissingMoves);
    assert_eq!(kinds(&read("2. 兵七进一 卒7进1")), [WarningKind::MisnumberedMove]);
}

#[test]
fn the_move_in_a_sub_heading_is_not_played() {
    for heading in [
        "(一)车9平8",
        "（一）车9平8",
        "(1) 车9平8",
        "1、车9平8",
        "一、车9平8",
        "① 车9平8",
        "A. 车9平8",
        "第一种着法：车9平8",
        "车9平8",
    ] {
        let note = format!("黑方有两种应法：\n{heading}");
        let game = format!(
            "1. 炮二平五 马8进7 2. 马二进三 ……\n{note}\n\
             2. …… 车9平8 3. 车一平二 卒7进1 4. 车二进六 马2进3\n"
        );
        check_note(&game, &note);
        // The second line of play is longer, and its numbers come to fit the first.
        let other =
            "(二)卒7进1\n2. …… 卒7进1\n3. 车一平二 车9平8\n4. 兵七进一 马2进3\n好棋。\n5. 马八进七";
        check_note(&format!("{game}{other}"), &format!("{note}{other}"));
    }
}

#[test]
fn no_move_joins_the_game_after_one_that_was_passed_over() {
    for (between, plies) in [
        ("\n接着红方车一平二，黑方卒7进1。\n", 4),
        ("\n", 4),
        (" {3. 车一平二 卒7进1} ", 4),
        (" 3. 车一平二\n黑方应以卒7进1。\n", 5),
        (" 3. 车一平二\n", 5),
    ] {
        let entry = read(format!("{TWO_ROUNDS}{between}4. 兵七进一 马2进3\n5. 马八进七"));
        assert_eq!(entry.record.main_line().count(), plies, "{between}");
        let warning = entry.warnings.iter().find(|found| found.kind == WarningKind::MissingMoves);
        assert_eq!(warning.unwrap().move_number, Some(4), "{between}");
        assert!(all_comments(&entry.record).ends_with("4.兵七进一马2进35.马八进七"), "{between}");
    }
}

#[test]
fn numbers_that_only_count_differently_cost_no_move() {
    for numbers in [[1, 2, 33, 4], [1, 2, 2, 4], [1, 3, 5, 7]] {
        let rounds = ["h2e2 h9g7", "h0g2 i9h9", "i0h0 g6g5", "h0h6 b9c7"];
        let lines =
            numbers.iter().zip(rounds).map(|(number, moves)| format!("{number}. {moves}\n"));
        assert_eq!(main_line(&read_clean(String::from_iter(lines))), GAME, "{numbers:?}");
    }
    let timed = "1. h2e2 12 h9g7 2\n2. h0g2 3 i9h9 140\n3. i0h0 g6g5 4 h0h6 b9c7";
    assert_eq!(main_line(&read_clean(timed)), GAME);
    check_note(&format!("{TWO_ROUNDS} 13 分钟\n3. 车一平二 卒7进1 4. 车二进六 马2进3"), "13 分钟");
    let entry = read("[Red \"a\"]\n1. h2e2 h9g7 2. h0g2 i9h9 4. i0h0 g6g5 5. h0h6 b9c7");
    assert_eq!(main_line(&entry.record), GAME);
    assert_eq!(kinds(&entry), [WarningKind::MisnumberedMove]);
}

#[test]
fn a_remark_in_brackets_is_kept_whole() {
    for remark in [
        "Red now plans R2+6 and later a quiet regrouping.",
        "车二进六 是今后的计划",
        "如改走 兵七进一，\n卒7进1（图2），均势",
        "see move 4. Then 2 plans remain",
    ] {
        for (open, close) in [("(", ")"), ("（", "）"), ("[", "]"), ("【", "】")] {
            let text =
                format!("{TWO_ROUNDS} 3. 车一平二 {open}{remark}{close} 卒7进1 4. 车二进六 马2进3");
            check_note(&text, remark);
        }
    }
}

#[test]
fn variations_may_be_in_square_brackets() {
    let round = read_clean("1. h2e2 h9g7 (1... h7e7 2. h0g2 (2. b0c2) h9g7) 2. h0g2 (c3c4)");
    for text in [
        "1. h2e2 h9g7 [1... h7e7 2. h0g2 (2. b0c2) h9g7] 2. h0g2 [c3c4]",
        "1. C2.5 H8+7\n[1... C8.5 2. H2+3 [2. H8+7] H8+7]\n2. H2+3 [P7+1]",
        "1. 炮二平五 马8进7【1. …… 炮8平5\n2. 马二进三 ［2. 马八进七］ 马8进7】2. 马二进三[兵七进一]",
    ] {
        assert_eq!(read_clean(text), round, "{text}");
    }
    let entry = read("1. 炮二平五 马8进7 [1... 炮8平5 顺炮] 2. 马二进三");
    assert_eq!(outline(&entry.record), "1:h2e2 2:h9g7 3:h0g2 2:h7e7{顺炮}");
}

#[test]
fn a_footnote_mark_stays_with_its_move() {
    for mark in ["①", " ①", "⑴", "¹", "(1)", "[1]"] {
        for space in [" ", "\n"] {
            let text = format!(
                "{TWO_ROUNDS} 3. 车一平二{mark}{space}卒7进1{mark}{space}4. 车二进六 马2进3{mark}"
            );
            check_note(&text, &mark.repeat(3));
        }
    }
    assert_eq!(outline(&read_clean("炮二平五① 马8进7②")), "1:h2e2{①} 2:h9g7{②}");
}

#[test]
fn an_introduction_and_a_closing_note_are_kept() {
    let record = read_clean(
        "第一局\n\n本局双方以常见的\n布局开始，即\n中炮对屏风马，\n炮二平五，马8进7。\n\n\
         1. 炮二平五 马8进7\n双方互有顾忌，\n形势大体相当\n\nPage 1",
    );
    assert_eq!(
        outline(&record),
        "{本局双方以常见的\n布局开始，即\n中炮对屏风马，\n炮二平五，马8进7。} \
         1:h2e2 2:h9g7{双方互有顾忌，\n形势大体相当}"
    );
}
