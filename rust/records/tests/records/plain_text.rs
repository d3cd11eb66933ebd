use xiangqi_records::{Collection, Format, NodeId, OpenError, Record, WarningKind};

use crate::{kinds, main_line, main_lines, outline, read, read_all, read_clean};

const OPENING: &str = "h2e2 h9g7 h0g2 g6g5";

fn tags(record: &Record) -> String {
    Vec::from_iter(record.tags().iter().map(|(name, value)| format!("{name}={value}"))).join(" ")
}

fn format(text: &str) -> Format {
    Collection::open(text).unwrap().format()
}

#[test]
fn titles_rules_and_footers_around_pasted_moves_are_ignored() {
    let moves = "1. 炮二平五  马８进７    2. 马二进三  卒７进１";
    let titles = [
        "",
        "中炮进三兵",
        "炮二平五开局研究",
        "1. 第一局",
        "2016.12.27 对局",
        "A4 paper",
        "和棋",
        "XQ\n",
        "Report: 12/31",
        "红方 黑方",
    ];
    let footers = [
        "",
        "炮二平五是常见开局",
        "来源：象棋网",
        "Page 1 of 1",
        "2016-12-27",
        "https://a.org/b/c/d/1/2",
        "共 2 回合",
        "v1.0",
        "1/1",
        "2024. All rights reserved",
    ];
    for (title, footer) in titles.into_iter().zip(footers) {
        for rule in ["", "------------\n", "======\n", "* * *\n"] {
            let text = format!("{title}\n{rule}{moves}\n{rule}{footer}\n");
            assert_eq!(read_clean(&*text), read_clean(OPENING), "{text}");
        }
    }
    assert_eq!(format(moves), Format::MoveList);
}

#[test]
fn moves_are_found_in_any_layout() {
    for text in [
        "炮二平五\n马８进７  \n\n马二进三\n卒７进１",
        "炮二平五，马8进7；马二进三、卒7进1。",
        "1、炮二平五 马8进7 2、马二进三 卒7进1",
        "1) 炮二平五 马8进7\n2) 马二进三 卒7进1",
        "1\t炮二平五\t马8进7\n2\t马二进三\t卒7进1",
        "1,h2e2,h9g7\n2,h0g2,g6g5",
        "1. 红：炮二平五 黑：马8进7\n2. 红方 马二进三 黑方 卒7进1",
        "着法：炮二平五 马8进7 马二进三 卒7进1",
        "第一局 1. 炮二平五 马8进7 2. 马二进三 卒7进1",
        "1. h2e2 2. h9g7 3. h0g2 4. g6g5",
        "position startpos moves h2e2 h9g7 h0g2 g6g5",
        "> 1. C2.5 H8+7\n> 2. H2+3 P7+1",
        "1. 炮 二 平 五  马 8 进 7\n2. 马 二 进 三  卒 7 进 1",
        "1. 炮二 平五 马8 进7 2. 马 二进三 卒7进 1",
        "1. 炮二平五 马８进７ 2. 马二\n进三 卒７进\n１",
        "1炮二平五马8进72马二进三卒7进1",
        "1. 炮二平五 马８进７; 2. 马二进三; 卒７进１\n; 3. 车一平二",
        "h2e2;h9g7;h0g2;g6g5 ; i0h0 is next",
        "第1回合 炮二平五 马８进７\n第二回合：马二进三 卒７进１",
        "一、炮二平五 马８进７\n二、马二进三 卒７进１",
        "①炮二平五 马８进７\n② 马二进三 卒７进１",
        "* 炮二平五 马８进７\n* 马二进三 卒７进１",
        "• 1. 炮二平五 马８进７\n• 2. 马二进三 卒７进１",
        "[\"h2e2\",\"h9g7\",\"h0g2\",\"g6g5\"]",
        "['h2e2', 'h9g7',\n 'h0g2', 'g6g5']",
        "START\n{\n1. C2.5 H8+7 2. H2+3 P7+1\n}\nEND",
        "1. 炮二平五 马８进７ 2. 马二进三 卒７进１红方认输",
        "0. 炮二平五 马８进７\n1. 马二进三 卒７进１",
        "1. 炮二平五\n1. 马８进７\n2. 马二进三\n2. 卒７进１",
        "1. h2e2 {best}\n1. h9g7 h0g2 g6g5",
    ] {
        assert_eq!(main_line(&read_clean(text)), OPENING, "{text}");
    }
}

#[test]
fn prose_between_moves_becomes_a_comment() {
    let entry = read("1. 炮二平五 (中炮) 马８进７\n如改走 炮８平５ 则成顺炮。\n2. 马二进三");
    assert_eq!(outline(&entry.record), "1:h2e2{中炮} 2:h9g7{如改走 炮８平５ 则成顺炮。} 3:h0g2");
    assert_eq!(kinds(&entry), [WarningKind::StrayText, WarningKind::StrayText]);
}

#[test]
fn the_header_of_a_text_export_gives_tags() {
    let record = read_clean(
        "标题：中炮进三兵\n分类：\n比赛日期：2016年 12:30  比赛地点：北京\n红    方：甲  耗时：  2分\n黑方: 乙\n解说：(Email:)\n\
         FEN ：3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1\n\n  1. 车九进七\n结果：红胜\n",
    );
    assert_eq!(
        tags(&record),
        "Title=中炮进三兵 Date=2016年 12:30 Site=北京 Red=甲 Black=乙 Result=1-0"
    );
    assert_eq!(main_line(&record), "a1a8");
}

#[test]
fn results_are_read_in_words_too() {
    for (word, result) in [
        ("黑胜", "0-1"),
        ("紅勝。", "1-0"),
        ("和棋", "1/2-1/2"),
        ("½-½", "1/2-1/2"),
        ("(红胜)", "1-0"),
    ] {
        assert_eq!(
            tags(&read_clean(format!("1. 炮二平五\n{word}\n广告"))),
            format!("Result={result}")
        );
    }
}

#[test]
fn a_wxf_file_is_read() {
    let text = "FORMAT  \tWXF\nGAME\nRED\tLiu\u{a0}Da Hua ; 2500 ;;\nBLACK    Hu;;;\nRESULT 1-0\nDATE 24-12-2022\n/* a\nremark */\n\
        START{\n 1.  C2.5!  h8+7    !!2.  H2+3 {x} p7+1\n}END\n";
    let record = read_clean(text);
    assert_eq!(tags(&record), "Red=Liu Da Hua RedElo=2500 Black=Hu Result=1-0 Date=24-12-2022");
    assert_eq!((main_line(&record).as_str(), record.comment(NodeId::ROOT)), (OPENING, "a\nremark"));
    assert_eq!(
        (format(text), main_lines(text.repeat(2).to_lowercase())),
        (Format::Wxf, vec![OPENING.into(); 2])
    );
}

#[test]
fn fen_lists_come_as_lines_or_blocks_in_any_dialect() {
    let fens = [
        "R1bk5/4a4/N4a3/9/7r1/9/9/6p2/4AK3/3A5 r",
        "R1ek5/4a4/H4a3/9/7r1/9/9/6p2/4AK3/3A5",
        "R1bk5/4a4/N4a3/9/7r1/9/9/6p2/4AK3/3A5 w 0 0",
    ];
    let blocks = fens.map(|fen| format!("[FEN_INDEX \"1\"]\n[EVENT \"e\"]\n[FEN \"{fen}\"]\n"));
    let titled = fens.map(|fen| format!("第1局 {fen}"));
    for text in [fens.join("\n"), titled.join("\n"), blocks.join("\n"), blocks.concat()] {
        let starts = Vec::from_iter(
            read_all(&*text).into_iter().map(|game| game.unwrap().record.start().to_string()),
        );
        assert_eq!(starts, ["R1bk5/4a4/N4a3/9/7r1/9/9/6p2/4AK3/3A5 w - - 0 1"; 3], "{text}");
        assert_eq!(format(&text), Format::FenList);
    }
    assert_eq!(tags(&read_clean(format!("{} ; 马后炮", fens[0]))), "Title=马后炮");
    let games = main_lines(format!("{}\n4k4/9/9/9/9/9/4K4 w\n{} moves a9b9", fens[0], fens[0]));
    assert!(games[1].starts_with("game 2, line 2: the start position cannot be read"), "{games:?}");
    assert_eq!(games[2], "a9b9");
}

#[test]
fn what_is_not_a_record_is_refused() {
    let refusal = |bytes: &[u8]| Collection::open(bytes).unwrap_err();
    assert_eq!(refusal(b""), OpenError::Empty);
    assert_eq!(
        refusal(b"Dear all,\n1. Buy milk\n2. Sell 3 cows\nDate: today\n"),
        OpenError::NoGames
    );
    assert_eq!(
        refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06"),
        OpenError::UnknownFormat
    );
    assert_eq!(read_all("A9\n")[0].as_ref().unwrap_err().kind, WarningKind::NotAGame);
}

#[test]
fn a_title_may_look_like_a_position_or_a_move() {
    let moves = "1. 炮二平五 马８进７\n2. 马二进三 卒７进１\n";
    for title in [
        "www.dpxq.com/hldcg/search/view/m/123.html",
        "Saved as games/2025/09/09/final.pgn",
        "1/2/3/4/5",
        "[b]中炮[/b]",
        "炮二平五",
        "A1",
        "R1-2",
        "1. 中炮对屏风马",
    ] {
        for (above, below) in
            [("", ""), ("", "=====\n"), ("[Red \"a\"]\n\n", ""), ("", "\n[Red \"a\"]\n")]
        {
            let (text, clean) =
                (format!("{above}{title}\n{below}{moves}"), format!("{above}{below}{moves}"));
            assert_eq!(read_clean(&*text), read_clean(clean), "{text}");
        }
        assert_eq!(main_lines(format!("{title}\n{moves}\n").repeat(2)), [OPENING; 2], "{title}");
    }
    for title in ["1. 兵七进一 炮２平３ 卒底炮", "炮二平五 马８进７"] {
        let entry = read(format!("{title}\n{moves}"));
        assert_eq!(
            (main_line(&entry.record).as_str(), entry.record.comment(NodeId::ROOT)),
            (OPENING, title)
        );
        assert_eq!(kinds(&entry), [WarningKind::StrayText]);
    }
}

#[test]
fn short_games_stay_apart() {
    let start = format!("[FEN \"{}\"]", xiangqi_rules::START_FEN);
    for (text, first) in [
        ("第一局\n1. 炮二平五 马８进７\n\n第二局\n1. 兵七进一 卒７进１\n", "h2e2 h9g7"),
        ("1. 炮二平五 马８进７ 红优\n1. 兵七进一 卒７进１ 均势\n", "h2e2 h9g7"),
        ("1. h2e2\n1. c3c4 g6g5\n", "h2e2"),
        ("h2e2 h9g7 h0g2\n1. c3c4 g6g5\n", "h2e2 h9g7 h0g2"),
        ("h2e2 h9g7 h0g2\n=====\nc3c4 g6g5", "h2e2 h9g7 h0g2"),
        ("h2e2\n-----\nh9g7\n-----\n\nc3c4 g6g5", "h2e2 h9g7"),
        ("position startpos moves h2e2\nposition startpos moves c3c4 g6g5", "h2e2"),
        (&format!("{start}\nh2e2\n\n{start}\n1. c3c4 g6g5\n"), "h2e2"),
    ] {
        assert_eq!(main_lines(text), [first, "c3c4 g6g5"], "{text}");
    }
}

#[test]
fn words_among_the_moves_cost_none_without_a_warning() {
    for (text, words) in [
        ("1. 炮二平五当头炮 马８进７", "当头炮"),
        ("1. 炮二平五 当头炮\n1. 马８进７\n", "当头炮"),
        ("1. 炮二平五\n①兵七进一 也可\n1. 马８进７", "①兵七进一 也可"),
        ("1. 炮二平五 马８进７\n第二步 马二进三。", "第二步 马二进三。"),
        (
            "[Red \"a\"]\n1. h2e2 h9g7 *\n[DhtmlXQ]\n[DhtmlXQ_movelist]2625[/DhtmlXQ_movelist]",
            "2625",
        ),
    ] {
        let entry = read(text);
        assert_eq!(main_line(&entry.record), "h2e2 h9g7", "{text}");
        assert_eq!(kinds(&entry), [WarningKind::StrayText], "{text}");
        assert!(outline(&entry.record).contains(words), "{text}");
    }
    let entry = read("1. 炮二\n平五 马８进 2. 马二进三");
    assert_eq!((entry.warnings[0].text.as_str(), entry.warnings[0].line), ("马８进", Some(2)));
}

#[test]
fn a_header_alone_is_a_game() {
    for text in ["红方：a\n黑方：b\n", "FORMAT WXF\nRED a\nBLACK b\nSTART{\n}END\n"] {
        assert_eq!(tags(&read_clean(text)), "Red=a Black=b");
    }
    assert_eq!(main_lines("1. h2e2\n红方：a\n黑方：b\n"), ["h2e2"]);
}
