//! Typing a score sheet, and mending one.

use xiangqi_records::{Change, NodeId, Notation, Record, Sheet, SheetError, Target, limits};
use xiangqi_rules::Position;

use crate::{main_line, outline, read, read_clean};

const OPENING: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7";

fn typed(notation: Notation, text: &str) -> Sheet {
    let mut sheet = Sheet::of(Record::default(), notation).unwrap();
    sheet.write(0, text).unwrap();
    sheet
}

fn names(sheet: &Sheet) -> String {
    (0..sheet.len()).map(|index| sheet.name(index).unwrap()).collect::<Vec<_>>().join(" ")
}

fn best_correction(text: &str) -> (usize, Change, usize) {
    let best = typed(Notation::Wxf, text).corrections()[0];
    (best.index, best.change, best.unplayed)
}

#[test]
fn every_notation_and_bare_digits_can_be_typed_on_any_sheet() {
    let texts = [
        "1. 炮二平五 马８进７ 2. 马二进三 车9平8 3. 车一平二 馬2進3",
        "1.C2=5 n8+7, 2.H2+3! R9.8 3) R1.2 H2+3",
        "P2-5 M8.7 M2.3 X9-8 X1-2 M2.3",
        "Pháo 2 bình 5 Mã 8 tấn 7 ma 2 tan 3 Xe 9 bình 8 Xe 1 bình 2 Mã 2 tấn 3",
        "H2-E2 h9g7 h0g2 i9h9 i0h0 b9c7",
        "h3e3 h10g8 h1g3 i10h10 i1h1 b10c8",
        "6255 2887 2283 1958 1152 ２２８３",
    ];
    for &notation in Notation::ALL {
        for text in texts {
            assert_eq!(
                main_line(&typed(notation, text).to_record()),
                OPENING,
                "{notation:?} {text}"
            );
        }
    }
}

#[test]
fn digits_tell_the_front_piece_from_the_rear_one() {
    let sheet = typed(Notation::Wxf, "6282 7181 6852 7181 60857 7181 6281");
    assert_eq!(names(&sheet), "C2+2 P1+1 C8.2 P1+1 C+.7 P1+1 C2+1");
    assert_eq!(sheet.played(), 7);
}

#[test]
fn a_slip_is_not_taken_for_a_move_of_another_dialect() {
    // In Vietnamese, the last move would take the central soldier with the cannon.
    let sheet = typed(Notation::Wxf, "C2.5 H8+7 P5.4");
    assert_eq!((sheet.played(), sheet.completions(2, "P5.4")), (2, vec![]));
}

#[test]
fn completions_are_the_legal_moves_that_the_text_begins() {
    let sheet = typed(Notation::Wxf, "");
    let complete = |text| {
        let names = sheet.completions(0, text).into_iter();
        names.map(|mv| Notation::Wxf.name(&Position::default(), mv)).collect::<Vec<_>>().join(" ")
    };
    for text in ["H2+", "n2", "马二", "22", "M2", "mã 2 t", "h0"] {
        assert_eq!(complete(text), "H2+1 H2+3", "{text}");
    }
    assert_eq!(
        [complete("6255"), complete("H2+5"), complete(""), complete("?")],
        ["C2.5", "", "", ""]
    );
}

#[test]
fn replacing_inserting_and_deleting_keep_the_rest_as_it_was_written() {
    let mut sheet = typed(Notation::Wxf, "R1+1 H8+7 R1.4 R9.8");
    sheet.write(0, "R9+1").unwrap();
    assert_eq!((sheet.played(), names(&sheet).as_str()), (2, "R9+1 H8+7 R1.4 R9.8"));
    sheet.write(2, "R9.4").unwrap();
    sheet.insert(2).unwrap();
    sheet.insert(2).unwrap();
    assert_eq!(sheet.write(2, "P7+1 P7+1 1-0"), Ok(4));
    assert_eq!(main_line(&sheet.to_record()), "a0a1 h9g7 c3c4 g6g5 a1f1 i9h9");
    assert_eq!(sheet.to_record().tags().get("Result"), Some("1-0"));
    sheet.delete(1);
    assert_eq!((sheet.len(), sheet.undo(), sheet.played()), (5, Some(1), 6));
}

#[test]
fn the_best_correction_mends_a_slip_a_legal_slip_a_gap_and_a_repeat() {
    let [horse, cannon, chariot] = ["h0g2", "h2e2", "i9h9"].map(|mv| mv.parse().unwrap());
    assert_eq!(best_correction("C2.5 H8+7 H2+5 R9.8 R1.2"), (2, Change::Replace(horse), 0));
    assert_eq!(best_correction("C2.6 H8+7 C5+4 H7+5 H2+3 H5+4"), (0, Change::Replace(cannon), 0));
    let lacking = "C2.5 H8+7 H2+3 R1.2 H2+3 R2+6 C8.9 R2.3 R8+2";
    assert_eq!(best_correction(lacking), (3, Change::Insert(chariot), 0));
    assert_eq!(best_correction("C2.5 H8+7 H2+3 R9.8 R9.8 R1.2 H2+3 R2+6").1, Change::Delete);
}

#[test]
fn the_moves_after_an_illegal_one_survive_saving_with_their_notes() {
    let text = "[Format \"Vietnamese\"] 1. P2-5 M8.7 {Solid} 2. M2.5 (2. B7.1) X9-8 {a; b|c [50%]} 3. X1-2";
    let record = read(text).record;
    let saved = read_clean(record.write(Target::Pgn(Notation::Iccs)).bytes);
    assert!(saved == record && saved.is_cut_short());
    let mut sheet = Sheet::of(saved, Notation::Wxf).unwrap();
    assert_eq!(names(&sheet), "C2.5 H8+7 M2.5 X9-8 X1-2");
    assert_eq!(sheet.to_record(), record);
    sheet.correct(&sheet.corrections()[0]);
    let mended = sheet.to_record();
    assert_eq!(outline(&mended), "1:h2e2 2:h9g7{Solid} 3:h0g2 4:i9h9{a; b|c [50%]} 5:i0h0 3:c3c4");
    assert!(!mended.is_cut_short());
}

#[test]
fn a_move_made_on_the_board_stands_in_for_the_illegal_one() {
    let mut record = read("1. C2.5 H8+5 2. H2+3").record;
    record.add_move(record.main_line().last().unwrap(), "h9g7".parse().unwrap()).unwrap();
    assert!(record.is_cut_short());
    let sheet = Sheet::of(record, Notation::Wxf).unwrap();
    assert_eq!(outline(&sheet.to_record()), "1:h2e2 2:h9g7 3:h0g2");
}

#[test]
fn a_variation_stays_while_it_is_legal_and_is_otherwise_kept_in_words() {
    let record = read_clean("{Intro} 1. C2.5! H8+7 (1... C8.5 2. C5+4 {Greedy}) 2. H2+3");
    let mut sheet = Sheet::of(record.clone(), Notation::Wxf).unwrap();
    assert_eq!(sheet.to_record(), record);
    sheet.write(0, "C2.6").unwrap();
    let changed = sheet.to_record();
    assert_eq!(outline(&changed), "{Intro} 1:h2d2 2:h9g7{(1... C8.5 2. C5+4 Greedy)} 3:h0g2");
    assert_eq!(changed.glyphs(changed.children(NodeId::ROOT).next().unwrap()), [1]);
}

#[test]
fn text_past_the_limit_is_refused_whole() {
    let mut sheet = typed(Notation::Wxf, "C2.5");
    assert_eq!(sheet.write(1, &"H8+7 ".repeat(limits::SHEET_PLIES)), Err(SheetError::TooLong));
    assert_eq!(sheet.len(), 1);
}
