//! XQF and the formats of 象棋桥.

use xiangqi_records::{Collection, Format, Loss, NodeId, OpenError, Record, Target, WarningKind};
use xiangqi_rules::Setup;

use crate::fixtures::bridge::{cbf, cbl, cbr, old_cbl, old_cbl_content};
use crate::fixtures::xqf::scrambled;
use crate::fixtures::{put, sample};
use crate::{kinds, main_line, main_lines, outline, read, read_all, read_clean};

#[test]
fn every_format_gives_the_same_record() {
    for seed in 0..60 {
        let (record, version) = (sample(seed), [11, 12, 13, 15, 16, 18][seed as usize % 6]);
        for (format, file) in [
            (Format::Xqf, record.write(Target::Xqf).bytes),
            (Format::Xqf, scrambled(&record, version, seed)),
            (Format::Cbr, cbr(&record, 2)),
            (Format::Cbl, cbl(&[(true, &cbr(&record, 2))])),
            (Format::OldCbl, old_cbl(&old_cbl_content([&record].into_iter()))),
            (Format::Cbf, cbf(&record).into()),
        ] {
            assert_eq!(Collection::open(&*file).unwrap().format(), format);
            assert_eq!(read_clean(file), record, "{format}, seed {seed}");
        }
        let first_version = read_clean(cbr(&record, 1));
        assert_eq!(outline(&first_version), outline(&record));
        assert_eq!(first_version.tags().get("Title"), record.tags().get("Title"));
    }
}

#[test]
fn xqf_is_written_byte_for_byte_as_version_10() {
    let file = read_clean("[Red \"甲\"]\n1. h2e2 {a\nb} (1. c3c4) 0-1").write(Target::Xqf).bytes;
    assert_eq!((&file[..3], file[51], &file[304..307]), (&b"XQ\x0a"[..], 2, &[2, 0xbc, 0xd7][..]));
    assert_eq!(file[16..32], [80, 70, 60, 50, 40, 30, 20, 10, 0, 72, 12, 83, 63, 43, 23, 3]);
    let tree = [
        &[24, 32, 0xf0, 0xff, 0, 0, 0, 0][..],
        &[96, 74, 0x0f, 0, 4, 0, 0, 0],
        b"a\r\nb",
        &[47, 56, 0, 0, 0, 0, 0, 0],
    ];
    assert_eq!(file[1024..], tree.concat());
}

#[test]
fn xqf_says_what_it_cannot_hold() {
    let text = "[Red \"一二三四五六七八九\"]\n[Level \"3\"]\n[FEN \"3k5/9/9/9/9/9/9/9/9/RRR1K4 w - - 0 9\"]\n$1 {😀}";
    let output = read(text).record.write(Target::Xqf);
    let (red, level) = (Loss::TagAltered("Red".into()), Loss::Tag("Level".into()));
    assert_eq!(
        output.losses,
        [
            Loss::MoveCounters,
            Loss::Glyphs(1),
            Loss::Pieces(1),
            red,
            level,
            Loss::CommentsAltered(1)
        ]
    );
    let record = read_clean(output.bytes);
    assert_eq!(
        (record.tags().get("Red"), record.comment(NodeId::ROOT)),
        (Some("一二三四五六七"), "?")
    );
}

#[test]
fn the_quirks_of_real_xqf_files_are_no_flaws() {
    let mut file = Record::default().write(Target::Xqf).bytes;
    (file[51], file[1026]) = (4, 0xf0);
    put(&mut file, 304, b"\x03\xbc\xd7\xbc");
    for length in [1024, 1028, 1032] {
        let record = read_clean(&file[..length]);
        assert_eq!(Vec::from_iter(record.tags().iter()), [("Red", "甲"), ("Result", "1/2-1/2")]);
    }
    assert_eq!(
        Collection::open(&file[..500]).unwrap_err(),
        OpenError::DamagedHeader { format: Format::Xqf }
    );
}

#[test]
fn a_cut_file_keeps_its_whole_moves() {
    let record = read_clean("h2e2 h9g7 h0g2");
    let xml = cbf(&record);
    for (file, cut) in [
        (record.write(Target::Xqf).bytes, 6),
        (scrambled(&record, 18, 1), 2),
        (cbr(&record, 2), 2),
        (old_cbl(old_cbl_content([&record].into_iter()).split_last_chunk::<8>().unwrap().0), 0),
        (xml.clone().into(), xml.len() - xml.find("-67").unwrap()),
    ] {
        let entry = read(&file[..file.len() - cut]);
        assert_eq!(
            (main_line(&entry.record), kinds(&entry)),
            ("h2e2 h9g7".into(), vec![WarningKind::Damaged])
        );
    }
}

#[test]
fn an_illegal_side_line_is_dropped_with_its_place() {
    let mut file = cbr(&read_clean("h2e2 h9g7 (h7e7 h0g2) (b9c7)"), 2);
    let target = file.len() - 9;
    file[target] = 40;
    let entry = read(file);
    assert_eq!(outline(&entry.record), "1:h2e2 2:h9g7 2:b9c7");
    assert_eq!((entry.warnings[0].move_number, entry.warnings[0].text.as_str()), (Some(1), "h7e5"));
}

#[test]
fn a_library_skips_deleted_games_and_survives_damaged_ones() {
    let mut long = read_clean("c3c4");
    long.set_comment(NodeId::ROOT, "多".repeat(5000));
    let [first, long, heading] =
        [read_clean("h2e2"), long, Record::new(Setup::EMPTY)].map(|it| cbr(&it, 2));
    let mut file = cbl(&[
        (true, &first),
        (false, &long),
        (true, b"junk"),
        (true, &heading),
        (true, &long),
        (true, &first),
    ]);
    let damaged = |game| format!("game {game}: the data is cut short or damaged");
    let expected = ["h2e2", &damaged(2), "", "c3c4", "h2e2"];
    assert_eq!(main_lines(&*file), expected);
    file[66624 + 8] = 200;
    assert_eq!(main_lines(&*file), expected);
    assert_eq!(main_lines(&file[..file.len() - 4 * 4096]), ["h2e2", &damaged(2), "", &damaged(4)]);
}

#[test]
fn an_old_library_that_is_cut_keeps_its_first_games() {
    let records = Vec::from_iter((0..40).map(sample));
    let file = old_cbl(&old_cbl_content(records.iter()));
    let games = read_all(&file[..file.len() / 2]);
    assert_eq!(games[5].as_ref().unwrap().record, records[5]);
    assert!(
        games.last().unwrap().as_ref().map_or(true, |it| kinds(it).contains(&WarningKind::Damaged))
    );
}

#[test]
fn cbf_resolves_only_the_entities_of_xml() {
    let xml = "<!DOCTYPE a [<!ENTITY e \"boom\">]><ChineseChessRecord><MoveList><Move value=\"00-00\"/>\
        <Move value=\"77-47\" end=\"1\">a &lt; &#x7EA2; &e;</Move></MoveList></ChineseChessRecord>";
    assert_eq!(outline(&read_clean(xml)), "1:h2e2{a < 红 &e;}");
}

#[test]
fn an_old_library_gives_events_and_both_introductions() {
    let mut records = [sample(1), sample(2)];
    records[0].tags_mut().set("Event", "春季杯");
    records[0].set_comment(xiangqi_records::NodeId::ROOT, "简介\n附注");
    let games = crate::read_all(old_cbl(&old_cbl_content(records.iter())));
    let [first, second] = [0, 1].map(|index| &games[index].as_ref().unwrap().record);
    assert_eq!(first.tags().get("Event"), Some("春季杯"));
    assert_eq!((crate::outline(first), second), (crate::outline(&records[0]), &records[1]));
}
