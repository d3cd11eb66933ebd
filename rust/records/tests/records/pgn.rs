use fastrand::Rng;
use xiangqi_records::{Loss, MoveError, NodeId, Notation, Record, Target, WarningKind};
use xiangqi_rules::{Fault, Setup, Side};

use crate::fixtures::sample;
use crate::{kinds, main_line, main_lines, outline, read, read_all, read_clean};

fn pgn(record: &Record, notation: Notation) -> String {
    let output = record.write(Target::Pgn(notation));
    assert_eq!(output.losses, []);
    String::from_utf8(output.bytes).unwrap()
}

#[test]
fn the_written_form_is_plain_pgn() {
    let record = read_clean(
        "[White \"A \\\"B\\\"\"]\n{start} 1. h2e2! {a}h9g7(h7e7 h0g2)(b9c7) 2. h0g2 1-0",
    );
    let expected = "[Game \"Chinese Chess\"]\n[Red \"A \\\"B\\\"\"]\n[Result \"1-0\"]\n[Format \"Chinese\"]\n\n\
        {start}\n1. 炮二平五 $1 {a} 1... 马８进７\n(1... 炮８平５ 2. 马二进三)\n(1... 马２进３)\n2. 马二进三\n1-0\n\n";
    assert_eq!(pgn(&record, Notation::SimplifiedChinese), expected);
    assert_eq!(record.move_list(Notation::Wxf), "1. C2.5 H8+7\n2. H2+3\n");
}

#[test]
fn iccs_is_in_capitals_and_a_variation_is_on_one_line() {
    let record = read_clean("1. h2e2 {a\nb} h9g7 (h7e7 {c\nd} h0g2 (b0c2 b9c7 a0b0) h9g7) h0g2");
    let moves = "1. H2-E2 {a\nb} 1... H9-G7\n\
        (1... H7-E7 {c&#10;d} 2. H0-G2 (2. B0-C2 B9-C7 3. A0-B0) 2... H9-G7)\n2. H0-G2\n*\n\n";
    let written = pgn(&record, Notation::Iccs);
    assert_eq!(written.split_once("\n\n").unwrap().1, moves);
    assert_eq!(read_clean(written), record);
    assert_eq!(record.move_list(Notation::Iccs), "1. h2e2 h9g7\n2. h0g2\n");
}

#[test]
fn a_game_that_ends_in_mate_is_written_with_its_result() {
    const MATE: &str = "[FEN \"3k5/R8/9/9/9/9/9/9/8R/4K4 w\"]\n";
    for (text, tag, end) in [
        (format!("{MATE}i1d1"), Some("1-0"), "1-0"),
        (format!("[Result \"*\"]\n{MATE}i1d1 *"), Some("1-0"), "1-0"),
        (format!("{MATE}i1i2"), Some("1-0"), "1-0"),
        ("[FEN \"4k4/8r/9/9/9/9/9/9/r8/3K5 b\"]\ni8d8".into(), Some("0-1"), "0-1"),
        (format!("[Result \"0-1\"]\n{MATE}i1d1"), Some("0-1"), "0-1"),
        (format!("{MATE}a8a7 (i1d1)"), None, "*"),
    ] {
        let written = pgn(&read_clean(&*text), Notation::Wxf);
        assert_eq!(written.trim_end().lines().last(), Some(end), "{text}");
        assert_eq!(read_clean(written).tags().get("Result"), tag, "{text}");
    }
}

#[test]
fn pgn_in_gbk_keeps_what_gbk_lacks() {
    let record = read_clean("[Red \"胡荣华\"]\n[Black \"Nguyễn\"]\n1. h2e2 {好棋😀} h9g7");
    let output = record.write(Target::PgnGbk(Notation::SimplifiedChinese));
    let text = encoding_rs::GBK.decode(&output.bytes).0.into_owned();
    assert!(text.contains("Nguy&#7877;n") && text.contains("炮二平五 {好棋&#128512;}"), "{text}");
    assert_eq!((read_clean(output.bytes), output.losses), (record.clone(), vec![]));

    let mut record = record;
    record.tags_mut().set("Giải", "x");
    let losses = record.write(Target::PgnGbk(Notation::Iccs)).losses;
    assert_eq!(losses, [Loss::TagAltered("Giải".into())]);
}

#[test]
fn vietnamese_that_is_also_legal_wxf_comes_back_as_written() {
    let record = read_clean("[FEN \"3k5/9/9/4P4/9/9/9/9/4C4/5K3 w\"]\ne1e5");
    let written = pgn(&record, Notation::Vietnamese);
    assert!(written.contains("1. P5.4"), "{written}");
    assert_eq!(read_clean(written), record);
}

#[test]
fn any_text_round_trips_and_stays_inside_its_tag_or_comment() {
    #[rustfmt::skip]
    let pieces = [
        "{", "}", "\"", "\\", "\n", "\r", " ", "\t", "\0", "]", "(", ";", "%", "&", "#10;", "&#125;", "｝", "”",
        "\u{feff}", "\u{2028}", "　", "😀", "[Event \"x\"]", "[DhtmlXQ_red]", "<ChineseChessRecord>", "START{",
        "1-0", "1. h2e2", "[%clk 0:01:00]",
    ];
    let mut rng = Rng::with_seed(3);
    let mut text =
        || String::from_iter((0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]));
    for seed in 0..400 {
        let mut record = sample(seed);
        for node in Vec::from_iter(record.subtree(NodeId::ROOT).step_by(3)) {
            record.set_comment(node, text());
            record.set_glyphs(node, &[0, 14, 255][..seed as usize % 4]);
        }
        ["Event", "App_State", "棋手", "Game"]
            .iter()
            .for_each(|name| record.tags_mut().set(name, text()));
        let written = pgn(&record, Notation::ALL[seed as usize / 4 % 5]);
        assert_eq!(read_clean(&*written), record, "{written}");

        let (head, moves) = written.split_once("\n\n").unwrap();
        assert!(head.lines().all(|line| line.starts_with('[') && line.ends_with("\"]")), "{head}");
        let comments =
            record.subtree(NodeId::ROOT).filter(|&it| !record.comment(it).is_empty()).count();
        assert_eq!(String::from_iter(moves.matches(['{', '}'])), "{}".repeat(comments));
    }
}

#[test]
fn tags_that_pgn_cannot_name_are_reported() {
    let mut record = Record::default();
    ["two words", "FEN", ""].iter().for_each(|name| record.tags_mut().set(name, "x"));
    let output = record.write(Target::Pgn(Notation::Iccs));
    let losses =
        [Loss::TagAltered("two words".into()), Loss::Tag("FEN".into()), Loss::Tag("".into())];
    assert_eq!(output.losses, losses);
    assert_eq!(Vec::from_iter(read_clean(output.bytes).tags().iter()), [("two_words", "x")]);
}

#[test]
fn no_fen_is_taken_for_moves() {
    let (mut random, mut positions) = (Rng::with_seed(9), Vec::new());
    for _ in 0..20 {
        let mut game = xiangqi_rules::Game::default();
        while let Some(mv) = random.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        positions.extend(game.positions().iter().map(|position| position.setup()));
    }
    positions.push("4kab2/4a3c/9/9/9/9/9/9/9/3K5 b".parse().unwrap());
    for setup in &positions {
        assert_eq!(read_clean(setup.to_string()).start(), setup);
    }
    let list: String = positions.iter().map(|setup| format!("{setup}\n")).collect();
    assert_eq!(read_all(list).len(), positions.len());
}

#[test]
fn a_move_list_carries_an_unusual_start() {
    let record = sample(1);
    for &notation in Notation::ALL {
        let pasted = read_clean(record.move_list(notation));
        assert_eq!((pasted.start(), main_line(&pasted)), (record.start(), main_line(&record)));
    }
}

#[test]
fn variations_replace_the_move_before_them() {
    for (text, tree) in [
        ("1. 炮二平五 (1. 兵七进一) (1. 相三进五)", "1:h2e2 1:c3c4 1:g0e2"),
        (
            "1. 炮二平五\n(\n1. 兵七进一\n(\n1. 相三进五)\n1. 卒７进１)\n1. 马８进７",
            "1:h2e2 2:h9g7 1:c3c4 2:g6g5 1:g0e2",
        ),
        ("(1. c3c4) 1. h2e2", "1:h2e2 1:c3c4"),
        (
            "1. h2e2 ({or} 1. c3c4 {slow} 1-0) {best} ; sharp\nh9g7",
            "1:h2e2{best\nsharp} 2:h9g7 1:c3c4{or\nslow\n1-0}",
        ),
        ("1. h2e2 (1. h2e2 h7e7) h9g7", "1:h2e2 2:h9g7 1:h2e2 2:h7e7"),
    ] {
        assert_eq!(outline(&read_clean(text)), tree);
    }
}

#[test]
fn comments_may_quote_anything() {
    for comment in [
        "2. h0g2 (\n[FEN \"9/9/9/9/9/9/9/9/9/9 w\"]\n\n1-0",
        "a {nested} b",
        "a { b",
        "[DhtmlXQ_red]x",
    ] {
        let record = read_clean(format!("1. h2e2 {{{comment}}} h9g7 {{end}}"));
        assert_eq!(outline(&record), format!("1:h2e2{{{comment}}} 2:h9g7{{end}}"));
    }
}

#[test]
fn careless_tags_are_read() {
    let record = read_clean(
        "[event \"The \"Open\"\"] [Site \"C:\\games\\\"]\n［Red “甲”］\n[SetUp \"1\"][FEN \"\"] 1. h2e2",
    );
    let tags = [("Event", "The \"Open\""), ("Site", "C:\\games\\"), ("Red", "甲")];
    assert_eq!(
        (Vec::from_iter(record.tags().iter()), main_line(&record)),
        (tags.into(), "h2e2".into())
    );
    let entry = read("[Red \"a]\n[Black \"b\"]\n1. h2e2");
    assert_eq!((kinds(&entry), entry.record.move_count()), (vec![WarningKind::BadTag], 1));
}

#[test]
fn the_dialect_is_chosen_for_the_whole_game() {
    for text in [
        "1. C2.5 H8+7 2. P7+1 P3+1 3. P7+1",
        "1. P2-5 M8.7 2. B7.1 B3.1 3. B7.1",
        "1. H2-E2 H9-G7 2. C3-C4 C6-C5 3. C4-C5",
        "1. h3e3 h10g8 2. c4c5 c7c6 3. c5c6",
        "1. Che2 Hg7 2. c4 c5 3. cxc5",
        "1. che2 hg7 2. c4 c5 3. cxc5",
        "1. CHE2 HG7 2. C4 C5 3. CXC5",
        "1. Che3 Hg8 2. Pc5 Pc6 3. Pxc6",
        "1. Che3 Ng8 2. c5 c6 3. cxc6",
        "1.炮二平五马8进72.兵七进一卒3进13.兵七进一",
        "1.C2.5H8+72.P7+1P3+13.P7+1",
        "1.h2e2h9g72.c3c4c6c53.c4c5",
        "１．Ｃ２＝５　ｈ８＋７　!２．Ｐ７＋１!!　ｐ３＋１　３．Ｐ７＋１",
    ] {
        assert_eq!(main_line(&read_clean(text)), "h2e2 h9g7 c3c4 c6c5 c4c5", "{text}");
    }
    // No letter or rank gives these away; only legality does.
    assert_eq!(main_line(&read_clean("1. P2.4 P2.4")), "h2h6 b7b3");
    assert_eq!(main_line(&read_clean("1. c4c5 c7c6")), "c3c4 c6c5");
}

#[test]
fn the_first_move_says_who_starts() {
    let fen = "[FEN \"3k5/9/9/9/4r4/9/9/9/9/R4K3 w\"]";
    // Either general could play 将４平５.
    for (moves, line) in [("车５平８", "e5h5"), ("e5h5 a0a1", "e5h5 a0a1"), ("将４平５", "d9e9")]
    {
        let entry = read(format!("{fen}\n1. {moves}"));
        assert_eq!(main_line(&entry.record), line);
        assert_eq!(kinds(&entry), [WarningKind::OtherSideStarts(Side::Black)]);
    }
    for (text, line) in [
        ("1. 炮８平５", "h7e7"),
        ("1. 炮８平５ 2. 马二进三", "h7e7 h0g2"),
        ("1... C8.5 2. H2+3", "h7e7 h0g2"),
        ("3k5/9/9/9/4r4/9/9/9/9/R4K3\n1. e5h5", "e5h5"),
    ] {
        let record = read_clean(text);
        assert_eq!((record.start().turn, main_line(&record).as_str()), (Side::Black, line));
    }
}

#[test]
fn a_move_legal_by_chance_does_not_outweigh_the_text() {
    for text in
        ["[FEN \"3k5/9/9/9/r8/9/9/9/1R7/4K4 w\"]\n1. 车一进一", "[Format \"ICCS\"]\n1. a4a5 a7a6"]
    {
        let entry = read(text);
        assert_eq!(entry.record.move_count(), 0, "{text}");
        assert!(matches!(kinds(&entry)[..], [WarningKind::BadMove(_)]), "{text}");
    }
    assert_eq!(main_line(&read_clean("[Format \"ICCS\"]\n1. a4a5 a7a6 2. a5a6")), "a3a4 a6a5 a4a5");
}

#[test]
fn the_alternative_to_an_illegal_move_stays_a_variation() {
    let record = read("1. h2e2 h9h5 (1... b9c7 2. b0c2) (1... h9g7) 2. h0g2").record;
    assert_eq!(outline(&record), "1:h2e2{[%unplayed h9h5; h0g2]} 1:h2e2 2:b9c7 3:b0c2 2:h9g7");
    assert_eq!(main_line(&record), "h2e2");
    assert_eq!(outline(&read("1. h2e2 h9h5 (1... h9h4)").record), "1:h2e2{[%unplayed h9h5]}");
}

#[test]
fn later_moves_decide_between_two_pieces() {
    let game = |moves: &str| read(format!("3k5/9/9/4R4/9/9/9/4R4/9/4K4 w\n{moves}"));
    for (moves, line) in
        [("R5.1 K4+1 R1+7", "e2i2 d9d8 i2i9"), ("R5.1 K4+1 R1-6", "e6i6 d9d8 i6i0")]
    {
        let entry = game(moves);
        assert_eq!((main_line(&entry.record).as_str(), kinds(&entry)), (line, vec![]));
    }
    let entry = game("R5.1 K4+1");
    assert_eq!(
        (main_line(&entry.record), kinds(&entry)),
        ("e6i6 d9d8".into(), vec![WarningKind::AmbiguousMove])
    );
}

#[test]
fn a_game_goes_on_past_a_repetition_and_the_move_limit() {
    assert_eq!(read_clean("h0g2 h9g7 g2h0 g7h9\n".repeat(80)).move_count(), 320);
}

#[test]
fn an_illegal_move_costs_only_its_line() {
    let games = read_all(
        "1. h2e2 *\n\n[Red \"a\"]\n1. 炮二平五 马８进７ (1... 车９平８ 2. 马二进三)\n2. 马二进三 车９平８\n3. 车一进九 卒７进１",
    );
    let entry = games[1].as_ref().unwrap();
    assert_eq!(
        outline(&entry.record),
        "1:h2e2 2:h9g7 3:h0g2 4:i9h9{[%unplayed 车一进九; 卒７进１]}"
    );
    let places =
        entry.warnings.iter().map(|it| (it.game, it.move_number, it.line, it.text.as_str()));
    assert_eq!(
        Vec::from_iter(places),
        [(2, Some(1), Some(4), "车９平８"), (2, Some(3), Some(6), "车一进九")]
    );
    assert!(
        entry.warnings[1]
            .to_string()
            .starts_with("game 2, move 3, line 6: \"车一进九\": the move is illegal")
    );
}

#[test]
fn a_garbled_move_ends_the_line_and_does_not_swap_the_sides() {
    for (text, garbled, line) in [
        ("1. 炮二平五 马Ｘ进７ 2. 马二进三", "马Ｘ进７", "h2e2"),
        ("1. 炮二平五 某某某某 2. 马二进三", "某某某某", "h2e2"),
        ("1. 炮二平五 马８进７ 2. 某某某某 车９平８", "某某某某", "h2e2 h9g7"),
        ("1. h2e2 h9g7 2. z9z9 i9h9", "z9z9", "h2e2 h9g7"),
        ("1. h2e2 h9g7 2. oops", "oops", "h2e2 h9g7"),
        ("1. h2e2 h9g", "h9g", "h2e2"),
    ] {
        let entry = read(text);
        assert_eq!(main_line(&entry.record), line, "{text}");
        assert_eq!(kinds(&entry), [WarningKind::BadMove(MoveError::Unreadable)], "{text}");
        assert_eq!(entry.warnings[0].text, garbled);
    }
}

#[test]
fn one_bad_game_does_not_cost_the_next() {
    for bad in [
        "1. h2e2 {never closed",
        "1. h2e2 (1. c3c4",
        "1. h2e2 ) )",
        "1. h2h8",
        "[FEN \"9/9\"]\n1. h2e2",
        "1. h2e2 /* open",
    ] {
        let games = read_all(format!("[Red \"a\"]\n{bad}\n\n[Red \"b\"]\n1. c3c4 {{fine}} g6g5"));
        assert_eq!(games.len(), 2, "{bad}");
        assert!(games[0].as_ref().map_or(true, |entry| !entry.warnings.is_empty()), "{bad}");
        let next = games[1].as_ref().unwrap();
        assert_eq!((outline(&next.record).as_str(), kinds(next)), ("1:c3c4{fine} 2:g6g5", vec![]));
    }
}

#[test]
fn games_part_with_or_without_tags_and_results() {
    for text in [
        "[Red \"a\"]\n1. h2e2 h9g7 2. h0g2\n[Black \"b\"]\n1. c3c4",
        "[Red \"a\"]\n1. h2e2 h9g7 2. h0g2 1-0[Red \"b\"]\n1. c3c4",
        "1. h2e2 h9g7\n2. h0g2\n\n1. c3c4",
        "h2e2 h9g7 h0g2 红胜\nc3c4",
        "红方：甲\n1. h2e2 h9g7 2. h0g2\n红方：乙\n1. c3c4",
    ] {
        assert_eq!(main_lines(text), ["h2e2 h9g7 h0g2", "c3c4"], "{text}");
    }
    assert_eq!(
        main_lines("[Red \"a\"]\n\n[Red \"b\"]\n*\n[Black \"c\"]\n\n[Event \"d\"]\n1. c3c4"),
        ["", "", "c3c4"]
    );
}

#[test]
fn a_fen_with_a_bad_tail_still_starts_the_game() {
    let entry = read("[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 b - - x 1\"]\n1... d9d8");
    assert_eq!(
        (main_line(&entry.record), kinds(&entry)),
        ("d9d8".into(), vec![WarningKind::BadCounters])
    );
}

#[test]
fn an_impossible_start_is_kept_and_explained() {
    let entry = read("[FEN \"9/9/9/9/9/9/9/9/9/9 w\"]\n{Chapter one}");
    assert_eq!(
        (entry.record.start(), entry.record.comment(NodeId::ROOT)),
        (&Setup::EMPTY, "Chapter one")
    );
    assert_eq!(kinds(&entry), [WarningKind::UnplayableStart(Fault::NoGeneral { side: Side::Red })]);
    let warning = read("4k4/9/9/9/9/9/9/c8/9/R2B1K3 r - - 0 1").warnings[0].to_string();
    assert!(warning.ends_with("Red's elephant cannot stand on d0"), "{warning}");
    assert_eq!(main_line(&read_clean("3k5/9/9/9/9/9/9/1P7/9/4K4 w 兵八进一")), "b2b3");
}
