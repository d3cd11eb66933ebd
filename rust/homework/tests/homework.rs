//! Homework on its way out and back.

use xiangqi_homework::{Homework, HomeworkError, Marks, Refusal};
use xiangqi_records::{Collection, NodeId, Notation, Record, Remarks};

fn set(title: &str) -> Homework {
    let text = "[Title \"闷宫\"]\n[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"]\n1. a1d1 *\n\n".repeat(2);
    let collection = Collection::open(text).unwrap();
    let records: Vec<_> = collection.games().map(|game| game.unwrap().record).collect();
    Homework::of(title, &records).unwrap()
}

/// The first problem is solved after a wrong move, and the second is not tried.
fn result(title: &str, pupil: &str) -> String {
    let mut work = Homework::read(&set(title).to_text()).unwrap();
    for line in ["a1a2", "a1a2", "a1b2"] {
        work.note_wrong(0, &[line.parse().unwrap()]);
    }
    work.note_solved(0);
    work.signed(pupil).to_text()
}

#[test]
fn it_is_found_in_a_mail_that_wraps_and_quotes_it() {
    let text = set("Week 3").to_text();
    let (start, rest) = text.split_at(60);
    assert_eq!(
        Homework::read(&format!("Dear all.\n> {start}\r\n> {rest} Bye.")),
        Ok(set("Week 3"))
    );
}

#[test]
fn no_changed_or_missing_character_gives_other_homework() {
    let (text, whole) = (set("Week 3").to_text(), set("Week 3"));
    for place in 0..text.len() {
        let (before, after) = (&text[..place], &text[place + 1..]);
        for damaged in [format!("{before}A{after}"), format!("{before}{after}"), before.into()] {
            assert!(Homework::read(&damaged).ok().is_none_or(|read| read == whole), "{damaged}");
        }
    }
    assert_eq!(Homework::read("xiangqi-homework-2.AA."), Err(HomeworkError::LaterVersion));
}

#[test]
fn damaged_repeated_and_foreign_results_are_named_and_harm_nothing() {
    let (ann, mut marks) = (result("Week 3", "Ann"), Marks::default());
    let (foreign, unsigned) = (result("Week 2", "Cy"), set("Week 3").to_text());
    let texts = [&foreign, &result("Week 3", "Bo"), &ann, &ann[..70], &ann, &unsigned];
    let expected = [
        Err(Refusal::Foreign("Week 2".into())),
        Ok(()),
        Ok(()),
        Err(Refusal::Unreadable(HomeworkError::Damaged)),
        Err(Refusal::Repeated("Ann".into())),
        Err(Refusal::Unsigned),
    ];
    assert_eq!(marks.add(&texts), expected);
    assert_eq!(marks.wrong_moves(0, Notation::Wxf), [("1. R9+1".into(), vec!["Ann", "Bo"])]);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let mut marks = Marks::default();
    marks.add(&[result("Week 3", " =1+1,\"x\"\ny")]);
    let expected = "\u{feff}\"Pupil\",\"Solved\",\"#1 闷宫\",\"#2 闷宫\"\r\n\
        \"'=1+1,\"\"x\"\" y\",\"1\",\"× 1. R9+1  ✓\",\"\"\r\n";
    assert_eq!(marks.to_csv(["Pupil", "Solved"], Notation::Wxf), expected);
}

#[test]
fn names_stay_text_in_a_comment() {
    let mut marks = Marks::default();
    marks.add(&[result("Week 3", "Ann [%eval 9]")]);
    let record = marks.to_record(0).unwrap();
    let comments = record.subtree(NodeId::ROOT).map(|node| Remarks::read(record.comment(node)));
    let remarks = comments.filter(|remarks| !remarks.words.is_empty()).last().unwrap();
    assert_eq!((remarks.words.as_str(), remarks.eval), ("× Ann [ %eval 9]", None));
}

#[test]
fn too_many_problems_and_one_without_a_move_are_refused() {
    assert_eq!(Homework::of("", &vec![Record::default(); 101]), Err(HomeworkError::Count));
    let mated = Record::new("3k5/9/9/9/9/9/9/9/3R5/4K4 b".parse().unwrap());
    assert_eq!(Homework::of("", &[Record::default(), mated]), Err(HomeworkError::Unplayable(2)));
}

#[test]
fn the_reply_that_punishes_a_wrong_move_is_not_the_pupils() {
    let mut work = set("Week 1");
    work.note_wrong(0, &["a1a2", "d9d8"].map(|mv| mv.parse().unwrap()));
    assert_eq!(work.problems()[0].wrong_moves(Notation::Iccs), ["1. a1a2"]);
}
