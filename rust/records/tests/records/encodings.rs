use xiangqi_records::{Collection, Encoding, OpenError, WarningKind};

use crate::fixtures::{gbk, utf16};
use crate::{kinds, main_line, read, read_clean};

fn big5(text: &str) -> Vec<u8> {
    encoding_rs::BIG5.encode(text).0.into_owned()
}

#[test]
fn the_encoding_is_told_from_the_content() {
    let swapped = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes));
    for text in [
        "[Red \"呂欽\"]\n1. 炮二平五 馬８進７ {許銀川}\n",
        "炮二平五\n馬８進７",
        "[Event \"全國象棋個人賽\"]\n1. h2e2 h9g7\n",
        "[Event \"全國象棋個人賽\"]\n1. Ｃ２＝５ Ｈ８＋７\n",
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
    type Encoder = fn(&str) -> Vec<u8>;
    let encoders: [(Encoder, _); 3] =
        [(|text| text.into(), Encoding::UTF_8), (gbk, Encoding::GB18030), (big5, Encoding::BIG5)];
    let wide = utf16("\u{feff}good move");
    for garbage in
        [&b"\xff\xff \x80"[..], b"\xff\xfe\x81", b"caf\xe9", b"\xff\x01\x02\x03\x04", &wide]
    {
        for (encode, encoding) in encoders {
            // Such bytes rule the true encoding out, so moves in Chinese need it named.
            for (first, second, named) in
                [("炮二平五", "馬８進７", Some(encoding)), ("h2e2", "h9g7", None)]
            {
                let [before, after] =
                    [format!("\n1. {first} {{"), format!("}} {second}")].map(|it| encode(&it));
                let collection = Collection::open_as([&before, garbage, &after].concat(), named);
                let entry = collection.unwrap().games().next().unwrap().unwrap();
                assert_eq!(main_line(&entry.record), "h2e2 h9g7");
                assert_eq!(
                    (kinds(&entry), entry.warnings[0].line),
                    (vec![WarningKind::UndecodableText], Some(2))
                );
            }
        }
    }
}

#[test]
fn text_whose_encoding_cannot_be_told_is_refused_or_reported() {
    let moves = [&gbk("1. 炮二平五 {")[..], b"\xff\xff}"].concat();
    assert_eq!(Collection::open(&*moves).unwrap_err(), OpenError::UnknownEncoding);
    let tagged = read([&b"[Red \"a\"]\n"[..], &moves].concat());
    assert!(kinds(&tagged).contains(&WarningKind::UndecodableText));
    let unmarked = utf16("1. h2e2 h9g7");
    assert_eq!(Collection::open(&*unmarked).unwrap_err(), OpenError::UnknownFormat);
    assert!(Collection::open_as(unmarked, Some(Encoding::UTF_16LE)).is_ok());
}

#[test]
fn an_encoding_can_be_forced() {
    let bytes = b"[Red \"Jos\xe9 M\xfcller\"]\n1. h2e2";
    assert_eq!(kinds(&read(bytes)), [WarningKind::UndecodableText]);
    let collection = Collection::open_as(bytes, "Latin-1".parse().ok()).unwrap();
    let entry = collection.games().next().unwrap().unwrap();
    assert_eq!((entry.record.tags().get("Red"), kinds(&entry)), (Some("José Müller"), vec![]));
    assert_eq!(
        ["UTF16", "utf_16_be", "cp950"].map(str::parse),
        [Encoding::UTF_16LE, Encoding::UTF_16BE, Encoding::BIG5].map(Ok)
    );
    assert!("klingon".parse::<Encoding>().is_err());
}
