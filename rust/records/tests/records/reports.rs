//! Kinds of real files that were once misread.

use std::fs;
use std::path::Path;

use xiangqi_records::{Collection, NodeId, Notation, WarningKind};

use crate::{kinds, main_line, main_lines, outline, read, read_all, read_clean};

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9";

#[test]
fn each_reported_file_gives_its_games_without_a_warning() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records/reports");
    let rows = Vec::from_iter(include_str!("reports/expected.tsv").lines().skip(1));
    assert_eq!(rows.len() + 1, fs::read_dir(&folder).unwrap().count());
    for row in rows {
        let (file, expected) = row.split_once('\t').unwrap();
        let games = read_all(fs::read(folder.join(file)).unwrap());
        assert!(games.iter().all(|game| game.as_ref().unwrap().warnings.is_empty()), "{file}");
        let first = &games[0].as_ref().unwrap().record;
        let end = first.position(first.main_line().last().unwrap_or(NodeId::ROOT)).unwrap();
        let fen = Vec::from_iter(end.to_string().split(' ').take(2).map(String::from)).join(" ");
        let found = format!("{}\t{}\t{fen}\t", games.len(), first.main_line().count());
        assert!(expected.starts_with(&found), "{file}: {found}");
    }
}

#[test]
fn a_move_number_may_have_a_line_to_itself() {
    for text in [
        "1\n炮二平五\n马８进７\n2\n马二进三\n车９平８\n",
        "1.\n\nC2.5 H8+7\n\n2.\n\nH2+3 R9.8\n",
        "1、\nh2e2\nh9g7\n2、\nh0g2\ni9h9\n",
        "第1回合\n炮二平五 马８进７\n第2回合\n马二进三 车９平８\n",
        "Spring Cup\n1\n\nP2-5\n\nM8.7\n\n2\n\nM2.3\n\nX9-8\n",
    ] {
        assert_eq!(main_line(&read_clean(text)), OPENING, "{text}");
        assert_eq!(main_lines(text.repeat(2)), [OPENING; 2], "{text}");
    }
    assert_eq!(
        main_lines(format!("1\n{OPENING}\n\n2\nc3c4 g6g5 b0c2")),
        [OPENING, "c3c4 g6g5 b0c2"]
    );
}

#[test]
fn a_title_parts_unnumbered_games_and_a_remark_does_not() {
    for (between, next, expected) in [
        ("\nA - B\n", "c3c4 g6g5", &[OPENING, "c3c4 g6g5"][..]),
        ("\n第二局\n甲 先胜 乙\n\n", "兵七进一\n卒７进１", &[OPENING, "c3c4 g6g5"]),
        ("\nGame 2\n", "P2-5 M8.7", &[OPENING, "h2e2 h9g7"]),
        ("\n", "c3c4 g6g5", &["h2e2 h9g7 h0g2 i9h9 c3c4 g6g5"]),
        ("Note\n", "c3c4 g6g5", &["h2e2 h9g7 h0g2 i9h9 c3c4 g6g5"]),
        ("\nRed now opens a path.\n", "c3c4 g6g5", &["h2e2 h9g7 h0g2 i9h9 c3c4 g6g5"]),
        ("\nPage two\n", "i0h0 g6g5", &["h2e2 h9g7 h0g2 i9h9 i0h0 g6g5"]),
    ] {
        assert_eq!(main_lines(format!("{OPENING}\n{between}{next}")), expected, "{between}");
    }
    assert_eq!(main_lines("炮二平五\n\n屏风马\n马８进７"), ["h2e2 h9g7"]);
}

#[test]
fn a_soldier_needs_no_file_where_the_move_is_clear() {
    let read = |fen: &str, name| {
        Notation::Wxf
            .read(xiangqi_rules::RuleSet::STANDARD, &fen.parse().unwrap(), name)
            .unwrap()
            .to_string()
    };
    const TWO: &str = "3k5/9/9/9/9/9/9/2p6/1p7/5K3 b";
    assert_eq!([read(TWO, "c1"), read(TWO, "bc1"), read(TWO, "a1")], ["c2c1", "b1c1", "b1a1"]);
    assert_eq!(read("3k5/9/9/9/9/9/9/9/1pR6/5K3 b", "xc1"), "b1c1");
}

#[test]
fn vietnamese_is_read_in_words_however_it_is_accented() {
    for text in [
        "Pháo 2 bình 5, Mã 8 tiến 7, Mã 2 tấn 3, Xe 9 bình 8",
        "1. PHÁO 2 BÌNH 5 MÃ 8 TẤN 7 2. MÃ 2 TẤN 3 XE 9 BÌNH 8",
        "1) phao 2 binh 5 ma 8 tan 7\n2) ma 2 tan 3 xe 9 binh 8",
        "1. Pha\u{301}o 2 bi\u{300}nh 5 Ma\u{303} 8 ta\u{302}\u{301}n 7 2. M2.3 X9-8",
    ] {
        assert_eq!(main_line(&read_clean(text)), OPENING, "{text}");
    }
    let position = "3k5/9/9/4C4/9/9/9/4C3B/9/4KAB2 w".parse().unwrap();
    for (name, mv) in [
        ("Tướng 5 tấn 1", "e0e1"),
        ("Tượng 1 tấn 3", "i2g4"),
        ("Sĩ 4 tấn 5", "f0e1"),
        ("Pháo trước thoái 2", "e6e4"),
        ("Tiền pháo tiến 1", "e6e7"),
        ("Pháo sau bình 4", "e2f2"),
    ] {
        assert_eq!(
            Notation::Wxf.read(xiangqi_rules::RuleSet::STANDARD, &position, name),
            Ok(mv.parse().unwrap()),
            "{name}"
        );
    }
}

#[test]
fn moves_or_a_position_that_are_not_read_give_a_warning() {
    const FEN: &str = "3k5/9/9/9/9/9/9/9/R8/4K4 w";
    const FORUM: &str = "[DhtmlXQ][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist][/DhtmlXQ]";
    for (text, line) in [
        ("Yesterday: c3c4 g6g5 b0c2\n1. h2e2".to_owned(), 1),
        (format!("1. h2e2\nIt ended in {FEN}"), 2),
        (format!("1. h2e2\n\nhttps://example.org/?fen={FEN}"), 3),
        (format!("{FEN} 答案：车九进七"), 1),
        (format!("{FEN} ; bm a1a8"), 1),
        (format!("1. 兵七进一 卒７进１\n{FORUM}"), 1),
        (format!("{FORUM}\n\n{FEN}"), 3),
    ] {
        let entry = read(&*text);
        assert_eq!(kinds(&entry), [WarningKind::Unused], "{text}");
        assert_eq!(entry.warnings[0].line, Some(line), "{text}");
    }
    let footer = read("1. h2e2 h9g7\n接着 马二进三 车９平８ 即可");
    assert_eq!(outline(&footer.record), "1:h2e2 2:h9g7{接着 马二进三 车９平８ 即可}");
    assert_eq!(kinds(&footer), [WarningKind::StrayText]);
    let games = read_all("1. h2e2\n红方：a\nYesterday: c3c4 g6g5");
    let error = games[1].as_ref().unwrap_err();
    assert_eq!((&error.kind, error.line), (&WarningKind::Unused, Some(3)));
}

#[test]
fn english_books_spell_moves_in_their_own_ways() {
    let position = "3k5/9/9/4C4/9/9/9/4C3B/9/4KAB2 w".parse().unwrap();
    for (names, mv) in [
        ("fC=4 FC.4 fc=4 Cf=4 前炮（五）平四 炮五(前)平四", "e6f6"),
        ("rC+1 Cr+1 后炮(五)进一", "e2e3"),
        ("G4+5 g4+5", "f0e1"),
        ("G5+1", "e0e1"),
        ("M1+3", "i2g4"),
    ] {
        for name in names.split(' ') {
            assert_eq!(
                Notation::Wxf.read(xiangqi_rules::RuleSet::STANDARD, &position, name),
                Ok(mv.parse().unwrap()),
                "{name}"
            );
        }
    }
    for text in ["C25 H8+7 H2+3 R98", "1 C25 H8+7\n2 H2+3 r98", "1. P25 M8.7 2. M2.3 X98"] {
        assert_eq!(main_line(&read_clean(text)), OPENING, "{text}");
    }
    // An opening's code is no move.
    assert_eq!(main_line(&read_clean(format!("C25\n1. {OPENING}"))), OPENING);
}

#[test]
fn wxf_files_and_epd_lines_have_titles() {
    let wxf = read_clean("FORMAT WXF\nGAME Bài tập số một\nRED An\nSTART{\n1. P2-5 M8.7\n}END");
    assert_eq!(wxf.tags().get("Title"), Some("Bài tập số một"));
    let epd = read("3k5/9/9/9/9/9/9/9/R8/4K4 w - - bm a1d1; id \"Mate one\";").record;
    assert_eq!(epd.tags().get("Title"), Some("Mate one"));
    assert_eq!(epd.comment(NodeId::ROOT), "bm a1d1; id \"Mate one\";");
}

#[test]
fn dhtmlxq_that_lacks_the_moves_it_counts_is_reported() {
    let game = |length| {
        format!("[DhtmlXQ_title]a[/DhtmlXQ_title][DhtmlXQ_length]{length}[/DhtmlXQ_length]")
    };
    assert_eq!(kinds(&read(game(48))), [WarningKind::MissingMoves]);
    assert_eq!(kinds(&read(game(0))), []);
}

#[test]
fn another_game_is_refused_by_its_name() {
    const CHESS: &str = "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w\"]";
    for name in ["chess", "Janggi", "banqi", "minixiangqi", "暗棋"] {
        let games = read_all(format!("{CHESS}\n[Variant \"{name}\"]\n1. e4 *\n[Red \"a\"]\n*"));
        assert_eq!(games[0].as_ref().unwrap_err().kind, WarningKind::OtherGame(name.into()));
        assert!(games[1].is_ok());
    }
    for name in ["xiangqi", "Xiangqi", "Chinese Chess", "Cờ Tướng", "象棋", "?"] {
        assert_eq!(main_line(&read_clean(format!("[Variant \"{name}\"]\n{OPENING}"))), OPENING);
    }
}

#[test]
fn a_comment_belongs_to_the_game_that_it_stands_nearer_to() {
    for (between, first, second) in [
        (" *\n\n{c}\n", "", "c"),
        (" *\n{c}\n", "", "c"),
        (" *\n\n{c}\n; d\n\n", "", "c\nd"),
        ("\n\n{c}\n", "", "c"),
        (" *\n{c}\n\n", "{c}", ""),
        (" * {c}\n", "{c}", ""),
        ("\n{c}\n", "{c}", ""),
    ] {
        let games = read_all(format!("[Red \"a\"]\n1. h2e2{between}[Red \"b\"]\n1. c3c4"));
        let [Ok(one), Ok(two)] = &games[..] else { panic!("{games:?}") };
        assert_eq!(outline(&one.record), format!("1:h2e2{first}"), "{between}");
        assert_eq!(two.record.comment(NodeId::ROOT), second, "{between}");
    }
}

#[test]
fn text_that_no_game_holds_is_known_of() {
    const FORUM: &str = "[DhtmlXQ]\n[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\n[/DhtmlXQ]\n";
    for (text, expected) in [
        ("[Red \"a\"]\n1. h2e2 {b} *\n=====\n".to_owned(), false),
        (FORUM.repeat(2), false),
        ("My best game\n1. h2e2".into(), true),
        ("1. h2e2 *\nPage 1".into(), true),
        ("1. h2e2\n% private\n".into(), true),
        ("1. h2e2\n红方：a".into(), true),
        (format!("{FORUM}Thanks"), true),
        (format!("[DhtmlXQ_class]a[/DhtmlXQ_class]{FORUM}"), true),
    ] {
        assert_eq!(Collection::open(&*text).unwrap().has_unread_text(), expected, "{text}");
    }
}
