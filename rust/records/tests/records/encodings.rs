use xiangqi_records::{
    Collection, Encoding, OpenError, Target, WarningKind, decode_text, previews,
};

use crate::fixtures::{gbk, utf16};
use crate::{kinds, main_line, read, read_all, read_clean};

fn big5(text: &str) -> Vec<u8> {
    encoding_rs::BIG5.encode(text).0.into_owned()
}

#[test]
fn the_encoding_is_told_from_the_content() {
    let swapped = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    for text in [
        "[Red \"呂欽\"]\n1. 炮二平五 馬８進７ {許銀川}\n",
        "炮二平五\n馬８進７",
        "[Event \"一九九八年全國象棋個人錦標賽男子甲組第三輪\"]\n1. h2e2 h9g7\n",
        "[Event \"一九九八年全國象棋個人錦標賽男子甲組第三輪\"]\n1. Ｃ２＝５ Ｈ８＋７\n",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let saved = text.replace('\n', line_end);
            let marked = format!("\u{feff}{saved}");
            for (bytes, encoding) in [
                (marked.clone().into(), Encoding::UTF_8),
                (utf16(&marked), Encoding::UTF_16LE),
                (swapped(&marked), Encoding::UTF_16BE),
                (gbk(&saved), Encoding::GB18030),
                (big5(&saved), Encoding::BIG5),
            ] {
                assert_eq!(Collection::open(&*bytes).unwrap().encoding(), encoding, "{text}");
                assert_eq!(read_clean(bytes), read_clean(text));
            }
        }
    }
}

#[test]
fn a_comment_in_no_known_encoding_costs_no_move() {
    let wide = utf16("\u{feff}good move");
    for garbage in
        [&b"\xff\xff \x80"[..], b"\xff\xfe\x81.", b"caf\xe9.", b"\xff\x01\x02\x03\x04", &wide]
    {
        for encoding in [Encoding::UTF_8, Encoding::GB18030, Encoding::BIG5] {
            // Such bytes rule the true encoding out, so moves in Chinese need it named.
            for (first, second, named) in
                [("炮二平五", "馬８進７", Some(encoding)), ("h2e2", "h9g7", None)]
            {
                let before = encoding.encode(&format!("\n1. {first} {{"));
                let after = encoding.encode(&format!("}} {second}"));
                let collection = Collection::open_as([&before, garbage, &after].concat(), named);
                let entry = collection.unwrap().games().next().unwrap().unwrap();
                assert_eq!(main_line(&entry.record), "h2e2 h9g7");
                let [warning] = &entry.warnings[..] else { panic!("{:?}", entry.warnings) };
                assert!(warning.kind.is_about_encoding() && warning.line == Some(2), "{warning}");
            }
        }
    }
}

#[test]
fn a_stray_byte_that_swallows_a_closing_brace_is_reported() {
    let bytes = [&gbk("1. 炮二平五 {")[..], b"caf\xe9", &gbk("} 马８进７")].concat();
    let collection = Collection::open_as(bytes, Some(Encoding::GB18030)).unwrap();
    assert_eq!(kinds(&collection.games().next().unwrap().unwrap()), [WarningKind::UnclosedComment]);
}

#[test]
fn text_whose_encoding_cannot_be_told_is_refused() {
    let moves = [&gbk("1. 炮二平五 {")[..], b"\xff\xff}"].concat();
    assert_eq!(Collection::open(&*moves).unwrap_err(), OpenError::UnknownEncoding);
    let unmarked = utf16("1. h2e2 h9g7");
    assert_eq!(Collection::open(&*unmarked).unwrap_err(), OpenError::UnknownFormat);
    assert!(Collection::open_as(unmarked, Some(Encoding::UTF_16LE)).is_ok());
}

#[test]
fn a_game_whose_moves_a_wrong_encoding_took_is_refused() {
    for header in ["[Red \"a\"]", "[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]"] {
        for moves in ["1. 车九进七 将４进１", "车九进七\n将４进１"] {
            let damaged = [header.as_bytes(), b"\n{\xe8\xb5}\n", moves.as_bytes()].concat();
            let error = read_all(&*damaged).remove(0).unwrap_err();
            assert!(matches!(error.kind, WarningKind::UncertainEncoding(_)), "{error}");
            assert_eq!(previews(&damaged)[0].0, Encoding::UTF_8);
        }
    }
    let footer = gbk("[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n*\n感谢使用象棋巫师");
    assert_eq!(read_clean(footer).move_count(), 0);
    let misnamed = Collection::open_as(gbk("[Red \"a\"]\n1. 炮二平五"), Some(Encoding::BIG5));
    let error = misnamed.unwrap().games().next().unwrap().unwrap_err();
    assert_eq!(
        error.to_string(),
        "game 1, line 2: the text was read in the encoding Big5, which may be wrong"
    );
}

#[test]
fn a_name_or_two_are_too_little_to_be_sure_of() {
    for (red, black) in [("許文東", "許銀華"), ("黄川", "吕锦")] {
        let bytes = gbk(&format!("[Red \"{red}\"]\n[Black \"{black}\"]\n1. H2-E2"));
        assert!(matches!(kinds(&read(&*bytes))[..], [WarningKind::UncertainEncoding(_)]));
        assert!(!decode_text(&bytes, None).is_certain);
        assert!(previews(&bytes).contains(&(Encoding::GB18030, format!("{red} {black}"))));
    }
}

#[test]
fn any_text_can_be_decoded() {
    const LONG: &str = "開局練習/中炮對屏風馬.pgn\n開局練習/順炮直車對橫車.pgn";
    for (bytes, named, text, is_certain) in [
        (big5(LONG), None, LONG, true),
        (big5("開局練習/中炮對屏風馬.pgn"), None, "開局練習/中炮對屏風馬.pgn", false),
        (gbk("黄川"), Some(Encoding::GB18030), "黄川", true),
        (utf16("\u{feff}Bình"), Some(Encoding::BIG5), "Bình", true),
        (b"a\xff".into(), Some(Encoding::UTF_8), "a\u{fffd}", false),
        (Vec::new(), None, "", true),
    ] {
        let decoded = decode_text(&bytes, named);
        assert_eq!((decoded.text.as_str(), decoded.is_certain), (text, is_certain));
    }
}

#[test]
fn previews_offer_the_encodings_that_a_file_may_be_in() {
    let encodings = |bytes: &[u8]| Vec::from_iter(previews(bytes).into_iter().map(|pair| pair.0));
    let xqf = read_clean("[Red \"胡荣华\"]\n1. h2e2 {中炮}").write(Target::Xqf).bytes;
    assert_eq!(previews(&xqf)[0], (Encoding::GB18030, "胡荣华 中炮".into()));
    assert_eq!(previews(&utf16("1. h2e2\nh9g7")), [(Encoding::UTF_16LE, "1. h2e2 h9g7".into())]);
    assert_eq!(encodings(&utf16("1. 炮二平五 马８进７")), [Encoding::UTF_16LE]);
    let late = ["1. h2e2 *\n".repeat(10_000).into_bytes(), big5(&"許銀川".repeat(9000))].concat();
    assert!(previews(&late).contains(&(Encoding::BIG5, "許銀川".repeat(20))));
    let plain_xqf = read_clean("1. h2e2").write(Target::Xqf).bytes;
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06";
    for bytes in [&b""[..], b"1. h2e2", "\u{feff}炮二平五".as_bytes(), &plain_xqf, picture] {
        assert_eq!(encodings(bytes), []);
    }
}

#[test]
fn an_encoding_can_be_forced() {
    let bytes = b"[Red \"Jos\xe9 M\xfcller\"]\n1. h2e2";
    assert_eq!(kinds(&read(bytes)), [WarningKind::UncertainEncoding(Encoding::WINDOWS_1252)]);
    let collection = Collection::open_as(bytes, "Latin-1".parse().ok()).unwrap();
    let entry = collection.games().next().unwrap().unwrap();
    assert_eq!((entry.record.tags().get("Red"), kinds(&entry)), (Some("José Müller"), vec![]));
    assert_eq!(
        ["UTF16", "utf_16_be", "cp950"].map(str::parse),
        [Encoding::UTF_16LE, Encoding::UTF_16BE, Encoding::BIG5].map(Ok)
    );
    assert!("klingon".parse::<Encoding>().is_err());
}

#[test]
fn a_name_in_gbk_that_is_valid_utf_8_too_is_not_misread_in_silence() {
    let game = |red: &str| format!("[Red \"{red}\"]\n1. h2e2 h9g7\n");
    for name in ["谢业", "郑伟", "毛陆"] {
        let bytes = gbk(&game(name));
        assert!(std::str::from_utf8(&bytes).is_ok(), "{name}");
        assert!(!decode_text(&bytes, None).is_certain);
        assert_eq!(kinds(&read(&*bytes)), [WarningKind::UncertainEncoding(Encoding::UTF_8)]);
        assert!(previews(&bytes).iter().any(|(_, text)| text.contains(name)), "{name}");
    }
    for name in ["José", "Hương", "Đỗ", "Renée", "½-½", "谢业"] {
        read_clean(game(name));
    }
}
