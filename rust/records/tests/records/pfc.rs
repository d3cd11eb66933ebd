use xiangqi_records::{Collection, Format, WarningKind};

use crate::{kinds, main_lines, outline, read, read_clean};

const GAME: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<n version="2" win="1-0" m="3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1" red="甲" c="a &ldquo;b&rdquo; > c">
<n m="a1a2" c="slow" /><n m="a1d1" default="true"><n m="d9e9" /></n>
</n>"#;

#[test]
fn the_default_reply_is_the_main_line() {
    let text = GAME.replace("a1d1", "a1b1").replace("d9e9", "d9d8");
    let record = read_clean(&*text);
    assert_eq!(outline(&record), "{a “b” > c} 1:a1b1 2:d9d8 1:a1a2{slow}");
    assert_eq!(Vec::from_iter(record.tags().iter()), [("Result", "1-0"), ("Red", "甲")]);
    assert_eq!(Collection::open(&*text).unwrap().format(), Format::Pfc);
    assert_eq!(main_lines(format!("[pfchessrecord]<!--{text}-->").repeat(2)), ["a1b1 d9d8"; 2]);
}

#[test]
fn flaws_are_reported_with_their_line() {
    let illegal = read(GAME);
    assert!(matches!(kinds(&illegal)[..], [WarningKind::BadMove(_)]));
    assert_eq!(illegal.warnings[0].line, Some(3));
    let cut = read(GAME.split_once("default").unwrap().0);
    assert_eq!((cut.record.move_count(), kinds(&cut)), (1, vec![WarningKind::Damaged]));
}
