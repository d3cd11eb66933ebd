//! A game is known by what it is, and not by its place in a file.

use std::fs;

use xiangqi_library::{Order, Source};
use xiangqi_records::Encoding;

use crate::editing::note;
use crate::{TestLibrary, filter, games};

/// Of `a b c d`, the second is deleted, the third annotated and the fourth moved.
fn arrange(fixture: &mut TestLibrary) {
    let (b, d) = (fixture.games_of("b"), fixture.games_of("d"));
    let best = fixture.library.create_collection("Best").unwrap();
    fixture.library.delete(&b, None).unwrap();
    note(&mut fixture.editor("c"), "a3a4", "mine");
    fixture.library.move_games(&d, None, best).unwrap();
}

#[track_caller]
fn assert_arranged(fixture: &mut TestLibrary, reds: &str, collections: &[&str]) {
    for _ in 0..2 {
        assert_eq!(
            (&*fixture.reds(|_| ()), &*fixture.reds(|it| it.is_deleted = true)),
            (reds, "b")
        );
        assert_eq!(fixture.collections(), collections);
        assert_eq!(fixture.comments("c"), ["mine"]);
        fixture.rebuild();
    }
}

#[test]
fn changes_stay_with_their_games_whatever_becomes_of_the_file() {
    let mut fixture = TestLibrary::new();
    let file = fixture.write("library/club.pgn", games("a b c d"));
    fixture.refresh();
    arrange(&mut fixture);
    fs::write(&file, games("new a b c d")).unwrap();
    fixture.refresh();
    assert_arranged(&mut fixture, "new a c d", &["Best 1", "club 3"]);

    fs::rename(&file, fixture.path("library/society.pgn")).unwrap();
    fixture.refresh();
    assert_arranged(&mut fixture, "new a c d", &["Best 1", "society 3"]);

    fs::write(&file, games("w x y z")).unwrap();
    fixture.refresh();
    assert_arranged(&mut fixture, "w x y z new a c d", &["Best 1", "club 4", "society 3"]);

    fixture.write("library/society.pgn", games("new a"));
    fixture.write("library/split/rest.pgn", games("d c b").replace("[Red", "[Round \"2\"]\n[Red"));
    fs::remove_file(file).unwrap();
    fixture.refresh();
    let mut reds: Vec<_> = fixture.all().into_iter().map(|game| game.red).collect();
    reds.sort();
    assert_eq!((reds.join(" "), fixture.comments("c")), ("a c d new".into(), vec!["mine".into()]));
}

#[test]
fn a_source_that_has_grown_keeps_its_changes_and_its_collection() {
    for again in ["club.pgn", "elsewhere/club (1).pgn"] {
        let mut fixture = TestLibrary::new();
        fixture.add("club.pgn", games("a b c d"));
        arrange(&mut fixture);
        let club = fixture.all()[0].collection;
        fixture.library.rename(club, "Club").unwrap();
        let report = fixture.add(again, games("new a b c d e"));
        assert_eq!((report.added, report.deleted.len()), (2, 1));
        assert_arranged(&mut fixture, "new a c d e", &["Best 1", "Club 4"]);
        fixture.library.undo(&report.undo).unwrap();
        assert_eq!(fixture.reds(|_| ()), "a c d");
    }
}

#[test]
fn a_deletion_never_passes_to_another_collections_copy() {
    let mut fixture = TestLibrary::new();
    fixture.add("old.pgn", games("a b"));
    let (old, all) = (fixture.all().remove(0), fixture.games_of(""));
    fixture.library.delete(&all, None).unwrap();
    fixture.write("library/by hand.pgn", games("a x y"));
    fixture.refresh();
    fs::remove_file(fixture.path("library").join(old.file)).unwrap();
    fixture.add("better.pgn", games("b z"));
    fixture.rebuild();
    assert_eq!(fixture.collections(), ["better 2", "by hand 3"]);
}

#[test]
fn copies_count_once_whatever_their_notes_and_can_be_listed() {
    let mut fixture = TestLibrary::new();
    let moves = "1. h2e2 h9g7 1-0\n\n";
    fixture.add("bare.pgn", moves);
    fixture.add("named.pgn", format!("[Red \"Wang\"]\n[Black \"Chen\"]\n{moves}"));
    fixture.add("noted.pgn", format!("[Red \"Mei Wang\"]\n{{A note.}} {moves}"));
    fixture.add("other.pgn", format!("[Red \"Zhang\"]\n[Black \"Nguyen\"]\n{moves}"));
    assert_eq!(fixture.reds(|_| ()), "Zhang Mei Wang Wang");
    let start = filter(|it| it.position = Some(Default::default()));
    assert_eq!(fixture.library.explore(&start).unwrap()[0].games, 2);
    let [zhang, _, wang] = &fixture.all()[..] else { panic!("not three games") };
    assert_eq!((zhang.has_copies, wang.has_copies), (false, true));
    assert_eq!(fixture.sorted(Order::Red, |it| it.copies_of = Some(wang.id)).len(), 3);
    assert_eq!(fixture.sorted(Order::Red, |it| it.has_copies = true).len(), 4);
}

#[test]
fn other_players_and_a_rematch_are_other_games_however_long() {
    for file in
        [include_str!("reports/merge-names-1.pgn"), include_str!("reports/merge-rematch-1.pgn")]
    {
        assert_eq!(TestLibrary::new().add("two.pgn", file).added, 2);
    }
}

#[test]
fn a_file_is_read_again_in_another_encoding_with_its_changes() {
    let mut fixture = TestLibrary::new();
    let text = games("許文東 黃川");
    let report = fixture.add("club.pgn", Encoding::BIG5.encode(&text));
    let source = report.misread.expect("so little text leaves the encoding in doubt");
    fixture.library.read_as(source.clone(), Encoding::WINDOWS_1252, &|_| true).unwrap();
    let [first, second] = &fixture.all()[..] else { panic!("not two games") };
    assert_ne!(first.red, "許文東");
    note(&mut fixture.editor(&first.red), "a3a4", "mine");
    fixture.library.delete(&[second.id].into_iter().collect(), None).unwrap();

    let previews = source.previews();
    let (encoding, _) = previews.iter().find(|(_, text)| text.contains("許文東")).unwrap();
    fixture.library.read_as(source, *encoding, &|_| true).unwrap();
    fixture.rebuild();
    assert_eq!([fixture.reds(|_| ()), fixture.reds(|it| it.is_deleted = true)], ["許文東", "黃川"]);
    assert_eq!(fixture.comments("許文東"), ["mine"]);
}

#[test]
fn a_game_that_is_open_while_its_file_is_read_again_stays_one_game() {
    let mut fixture = TestLibrary::new();
    let source = fixture.add("club.pgn", Encoding::BIG5.encode(&games("許文東"))).misread.unwrap();
    fixture.library.read_as(source.clone(), Encoding::WINDOWS_1252, &|_| true).unwrap();
    let game = fixture.all()[0].id;
    let (_, mut editor) = fixture.library.open_game(game).unwrap();
    fixture.library.read_as(source, Encoding::BIG5, &|_| true).unwrap();
    note(&mut editor, "a3a4", "mine");
    fixture.refresh();
    assert!(matches!(&fixture.all()[..], [only] if only.id == game && only.is_edited));
}

#[test]
fn a_file_that_was_refused_is_imported_in_the_encoding_that_is_chosen() {
    let mut fixture = TestLibrary::new();
    let bytes: Vec<_> = games("胡荣华").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let report = fixture.library.import(vec![Source::Bytes("a.pgn".into(), bytes)], &|_| true);
    assert_eq!((report.added, report.problems.len()), (0, 1));
    let report = fixture.library.read_as(report.misread.unwrap(), Encoding::UTF_16LE, &|_| true);
    assert_eq!(report.unwrap().added, 1);
    fixture.rebuild();
    assert_eq!(fixture.editor("胡荣华").record().move_count(), 2);
}

/// Catalogues hold these ids.
#[test]
fn ids_never_change() {
    let mut fixture = TestLibrary::new();
    let game = "[Red \"胡榮華\"]\n[Date \"1982年10月14日\"]\n[Event \"Cup\"]\n1. h2e2 {good} h9g7 (1... b9c7!) 1-0";
    fixture.write("library/棋谱.pgn", game);
    fixture.refresh();
    assert_eq!(fixture.all()[0].id.to_string(), "37f78786947dedb2");
}

#[test]
fn an_open_game_is_followed_through_a_rename_before_its_first_edit() {
    let mut fixture = TestLibrary::new();
    let file = fixture.write("library/club.pgn", games("a b"));
    fixture.refresh();
    let mut editors = ["a", "b"].map(|red| fixture.editor(red));
    assert!(!fixture.refresh().is_changed, "opening a game has the index sorted again");
    fs::rename(file, fixture.path("library/society.pgn")).unwrap();
    fixture.refresh();
    let (a, b) = (fixture.games_of("a"), fixture.games_of("b"));
    let best = fixture.library.create_collection("Best").unwrap();
    fixture.library.delete(&a, None).unwrap();
    fixture.library.move_games(&b, None, best).unwrap();
    for editor in &mut editors {
        note(editor, "a3a4", "mine");
    }
    fixture.refresh();
    assert_eq!(fixture.reds(|filter| filter.is_deleted = true), "");
    assert_eq!(fixture.collections(), ["Best 1", "society 1"]);
    assert_eq!([fixture.comments("a"), fixture.comments("b")], [["mine"]; 2]);
}

#[test]
fn the_games_beside_an_open_one_keep_their_ids_through_a_rename() {
    let mut fixture = TestLibrary::new();
    let file = fixture.write("library/club.pgn", games("a b c"));
    fixture.refresh();
    let listed = fixture.all();
    fixture.editor("a");
    fs::rename(file, fixture.path("library/society.pgn")).unwrap();
    for game in listed {
        let (entry, _) = fixture.library.open_game(game.id).unwrap();
        assert_eq!(entry.record.tags().get("Red"), Some(&*game.red));
    }
}
