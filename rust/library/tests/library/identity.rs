//! A game is known by what it is, and not by its place in a file.

use std::fs;

use xiangqi_library::{Order, Source};
use xiangqi_records::Encoding;

use crate::editing::note;
use crate::{Shelf, filter, games};

/// Of `a b c d`, the second is deleted, the third annotated and the fourth moved.
fn arrange(shelf: &mut Shelf) {
    let (b, d) = (shelf.games_of("b"), shelf.games_of("d"));
    let best = shelf.library.create_collection("Best").unwrap();
    shelf.library.delete(&b, None).unwrap();
    note(&mut shelf.editor("c"), "a3a4", "mine");
    shelf.library.move_games(&d, None, best).unwrap();
}

#[track_caller]
fn assert_arranged(shelf: &mut Shelf, reds: &str, collections: &[&str]) {
    for _ in 0..2 {
        assert_eq!((&*shelf.reds(|_| ()), &*shelf.reds(|it| it.is_deleted = true)), (reds, "b"));
        assert_eq!(shelf.collections(), collections);
        assert_eq!(shelf.comments("c"), ["mine"]);
        shelf.rebuild();
    }
}

#[test]
fn changes_stay_with_their_games_whatever_becomes_of_the_file() {
    let mut shelf = Shelf::new();
    let file = shelf.write("library/club.pgn", games("a b c d"));
    shelf.refresh();
    arrange(&mut shelf);
    fs::write(&file, games("new a b c d")).unwrap();
    shelf.refresh();
    assert_arranged(&mut shelf, "new a c d", &["Best 1", "club 3"]);

    fs::rename(&file, shelf.path("library/society.pgn")).unwrap();
    shelf.refresh();
    assert_arranged(&mut shelf, "new a c d", &["Best 1", "society 3"]);

    fs::write(&file, games("w x y z")).unwrap();
    shelf.refresh();
    assert_arranged(&mut shelf, "w x y z new a c d", &["Best 1", "club 4", "society 3"]);

    shelf.write("library/society.pgn", games("new a"));
    shelf.write("library/split/rest.pgn", games("d c b").replace("[Red", "[Round \"2\"]\n[Red"));
    fs::remove_file(file).unwrap();
    shelf.refresh();
    let mut reds: Vec<_> = shelf.all().into_iter().map(|game| game.red).collect();
    reds.sort();
    assert_eq!((reds.join(" "), shelf.comments("c")), ("a c d new".into(), vec!["mine".into()]));
}

#[test]
fn a_source_that_has_grown_keeps_its_changes_and_its_collection() {
    for again in ["club.pgn", "elsewhere/club (1).pgn"] {
        let mut shelf = Shelf::new();
        shelf.add("club.pgn", games("a b c d"));
        arrange(&mut shelf);
        let club = shelf.all()[0].collection;
        shelf.library.rename(club, "Club").unwrap();
        let report = shelf.add(again, games("new a b c d e"));
        assert_eq!((report.added, report.deleted.len()), (2, 1));
        assert_arranged(&mut shelf, "new a c d e", &["Best 1", "Club 4"]);
        shelf.library.undo(&report.undo).unwrap();
        assert_eq!(shelf.reds(|_| ()), "a c d");
    }
}

#[test]
fn a_deletion_never_passes_to_another_collections_copy() {
    let mut shelf = Shelf::new();
    shelf.add("old.pgn", games("a b"));
    let (old, all) = (shelf.all().remove(0), shelf.games_of(""));
    shelf.library.delete(&all, None).unwrap();
    shelf.write("library/by hand.pgn", games("a x y"));
    shelf.refresh();
    fs::remove_file(shelf.path("library").join(old.file)).unwrap();
    shelf.add("better.pgn", games("b z"));
    shelf.rebuild();
    assert_eq!(shelf.collections(), ["better 2", "by hand 3"]);
}

#[test]
fn copies_count_once_whatever_their_notes_and_can_be_listed() {
    let mut shelf = Shelf::new();
    let moves = "1. h2e2 h9g7 1-0\n\n";
    shelf.add("bare.pgn", moves);
    shelf.add("named.pgn", format!("[Red \"Wang\"]\n[Black \"Chen\"]\n{moves}"));
    shelf.add("noted.pgn", format!("[Red \"Mei Wang\"]\n{{A note.}} {moves}"));
    shelf.add("other.pgn", format!("[Red \"Zhang\"]\n[Black \"Nguyen\"]\n{moves}"));
    assert_eq!(shelf.reds(|_| ()), "Zhang Mei Wang Wang");
    let start = filter(|it| it.position = Some(Default::default()));
    assert_eq!(shelf.library.explore(&start).unwrap()[0].games, 2);
    let [zhang, _, wang] = &shelf.all()[..] else { panic!("not three games") };
    assert_eq!((zhang.has_copies, wang.has_copies), (false, true));
    assert_eq!(shelf.sorted(Order::Red, |it| it.copies_of = Some(wang.id)).len(), 3);
    assert_eq!(shelf.sorted(Order::Red, |it| it.has_copies = true).len(), 4);
}

#[test]
fn other_players_and_a_rematch_are_other_games_however_long() {
    for file in
        [include_str!("reports/merge-names-1.pgn"), include_str!("reports/merge-rematch-1.pgn")]
    {
        assert_eq!(Shelf::new().add("two.pgn", file).added, 2);
    }
}

#[test]
fn a_file_is_read_again_in_another_encoding_with_its_changes() {
    let mut shelf = Shelf::new();
    let text = games("許文東 黃川");
    let report = shelf.add("club.pgn", Encoding::BIG5.encode(&text));
    let source = report.misread.expect("so little text leaves the encoding in doubt");
    shelf.library.read_as(source.clone(), Encoding::WINDOWS_1252, &|_| true).unwrap();
    let [first, second] = &shelf.all()[..] else { panic!("not two games") };
    assert_ne!(first.red, "許文東");
    note(&mut shelf.editor(&first.red), "a3a4", "mine");
    shelf.library.delete(&[second.id].into_iter().collect(), None).unwrap();

    let previews = source.previews();
    let (encoding, _) = previews.iter().find(|(_, text)| text.contains("許文東")).unwrap();
    shelf.library.read_as(source, *encoding, &|_| true).unwrap();
    shelf.rebuild();
    assert_eq!([shelf.reds(|_| ()), shelf.reds(|it| it.is_deleted = true)], ["許文東", "黃川"]);
    assert_eq!(shelf.comments("許文東"), ["mine"]);
}

#[test]
fn a_game_that_is_open_while_its_file_is_read_again_stays_one_game() {
    let mut shelf = Shelf::new();
    let source = shelf.add("club.pgn", Encoding::BIG5.encode(&games("許文東"))).misread.unwrap();
    shelf.library.read_as(source.clone(), Encoding::WINDOWS_1252, &|_| true).unwrap();
    let game = shelf.all()[0].id;
    let (_, mut editor) = shelf.library.open_game(game).unwrap();
    shelf.library.read_as(source, Encoding::BIG5, &|_| true).unwrap();
    note(&mut editor, "a3a4", "mine");
    shelf.refresh();
    assert!(matches!(&shelf.all()[..], [only] if only.id == game && only.is_edited));
}

#[test]
fn a_file_that_was_refused_is_imported_in_the_encoding_that_is_chosen() {
    let mut shelf = Shelf::new();
    let bytes: Vec<_> = games("胡荣华").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let report = shelf.library.import(vec![Source::Bytes("a.pgn".into(), bytes)], &|_| true);
    assert_eq!((report.added, report.problems.len()), (0, 1));
    let report = shelf.library.read_as(report.misread.unwrap(), Encoding::UTF_16LE, &|_| true);
    assert_eq!(report.unwrap().added, 1);
    shelf.rebuild();
    assert_eq!(shelf.editor("胡荣华").record().move_count(), 2);
}

/// Catalogues hold these ids.
#[test]
fn ids_never_change() {
    let mut shelf = Shelf::new();
    let game = "[Red \"胡榮華\"]\n[Date \"1982年10月14日\"]\n[Event \"Cup\"]\n1. h2e2 {good} h9g7 (1... b9c7!) 1-0";
    shelf.write("library/棋谱.pgn", game);
    shelf.refresh();
    assert_eq!(shelf.all()[0].id.to_string(), "37f78786947dedb2");
}

#[test]
fn an_open_game_is_followed_through_a_rename_before_its_first_edit() {
    let mut shelf = Shelf::new();
    let file = shelf.write("library/club.pgn", games("a b"));
    shelf.refresh();
    let mut editors = ["a", "b"].map(|red| shelf.editor(red));
    assert!(!shelf.refresh().is_changed, "opening a game has the index sorted again");
    fs::rename(file, shelf.path("library/society.pgn")).unwrap();
    shelf.refresh();
    let (a, b) = (shelf.games_of("a"), shelf.games_of("b"));
    let best = shelf.library.create_collection("Best").unwrap();
    shelf.library.delete(&a, None).unwrap();
    shelf.library.move_games(&b, None, best).unwrap();
    for editor in &mut editors {
        note(editor, "a3a4", "mine");
    }
    shelf.refresh();
    assert_eq!(shelf.reds(|filter| filter.is_deleted = true), "");
    assert_eq!(shelf.collections(), ["Best 1", "society 1"]);
    assert_eq!([shelf.comments("a"), shelf.comments("b")], [["mine"]; 2]);
}
