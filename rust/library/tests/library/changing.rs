use std::fs;

use xiangqi_library::{CollectionId, Database, Problem, revive};

use crate::{Shelf, games};

#[test]
fn nothing_is_lost_with_the_index() {
    let mut shelf = Shelf::new();
    shelf.write("book/1.pgn", games("a b c"));
    shelf.write("book/2.pgn", games("d"));
    shelf.import(&shelf.path("book"));
    shelf.add("a copy.pgn", games("c e"));
    shelf.write("library/1700000000000-1-game.pgn", games("me"));
    shelf.write("library/1700000000001-1-study.pgn", games("mine"));
    shelf.refresh();
    let (a, b) = (shelf.games_of("a"), shelf.games_of("b"));
    let (book, d) = (shelf.all()[3].collection, shelf.all()[6].id);
    let best = shelf.library.create_collection("Best").unwrap();
    shelf.library.delete(&a, None).unwrap();
    shelf.library.move_games(&b, None, best).unwrap();
    shelf.library.rename(book, " Old \n book'; --").unwrap();
    fs::write(shelf.library.save_path(d).unwrap(), games("revised")).unwrap();
    shelf.refresh();

    let state = |shelf: &mut Shelf| {
        (shelf.all(), shelf.collections(), shelf.reds(|it| it.is_deleted = true))
    };
    let before = state(&mut shelf);
    assert_eq!(shelf.reds(|_| ()), "mine me e b c revised");
    assert_eq!(before.1, ["My games 1", "My studies 1", "a copy 2", "Best 1", "Old book'; -- 2"]);
    assert_eq!((before.0[5].id, &*before.2), (d, "a"));
    shelf.rebuild();
    assert_eq!(state(&mut shelf), before);
}

#[test]
fn ids_and_the_catalogue_of_version_1_never_change() {
    let mut shelf = Shelf::new();
    shelf.write("library/棋谱.pgn", games("a b c"));
    shelf.write(
        "library/.catalogue.json",
        r#"{"version":1,"deleted":[["143dd9ba87320e14",1,99999]],
        "moved":[["143dd9ba87320e15",1,"00000000000000ff"]],"names":{"00000000000000ff":"Best"}}"#,
    );
    shelf.refresh();
    assert_eq!(shelf.all()[0].id.to_string(), "143dd9ba87320e15");
    assert_eq!(shelf.collections(), ["Best 1", "棋谱 1"]);
}

#[test]
fn a_deletion_takes_the_duplicates_in_sight_and_is_undone() {
    let mut shelf = Shelf::new();
    shelf.add("one.pgn", games("a b a"));
    shelf.add("two.pgn", games("a"));
    let (a, one) = (shelf.games_of("a"), shelf.all()[0].collection);
    let undo = shelf.library.delete(&a, None).unwrap();
    assert_eq!(shelf.collections(), ["one 1"]);
    shelf.library.undo(&undo).unwrap();
    shelf.library.delete(&a, Some(one)).unwrap();
    assert_eq!(shelf.collections(), ["one 1", "two 1"]);
    shelf.library.restore(&a).unwrap();
    let undo = shelf.library.move_games(&a, Some(one), CollectionId::MY_STUDIES).unwrap();
    assert_eq!(shelf.collections(), ["My studies 1", "one 1", "two 1"]);
    shelf.library.undo(&undo).unwrap();
    assert_eq!(shelf.collections(), ["one 2", "two 1"]);
}

#[test]
fn undoing_an_import_leaves_what_was_there_before_it() {
    let mut shelf = Shelf::new();
    shelf.write("club/1.pgn", games("a b"));
    shelf.import(&shelf.path("club"));
    let a = shelf.games_of("a");
    shelf.library.delete(&a, None).unwrap();
    shelf.write("club/2.pgn", games("c"));
    let report = shelf.import(&shelf.path("club"));
    assert_eq!((shelf.reds(|_| ()), report.added), ("a b c".into(), 2));
    shelf.library.undo(&report.undo).unwrap();
    assert_eq!(shelf.reds(|_| ()), "b");
}

#[test]
fn another_program_purges_only_files_whose_games_are_all_given_up() {
    let mut shelf = Shelf::new();
    shelf.write("club/deep/1.pgn", games("a"));
    shelf.import(&shelf.path("club"));
    shelf.add("two.pgn", games("b c"));
    let files: Vec<_> = shelf.all().iter().map(|it| shelf.path("library").join(&it.file)).collect();
    let (a, b) = (shelf.games_of("a"), shelf.games_of("b"));
    let undo = shelf.library.delete(&a, None).unwrap();
    Database::open(shelf.path("library")).unwrap().refresh(&|_| true).unwrap();
    shelf.library.undo(&undo).unwrap();
    assert_eq!(shelf.reds(|_| ()), "b c a");

    for games in [a, b] {
        shelf.library.delete(&games, None).unwrap();
    }
    shelf.library.empty_deleted().unwrap();
    shelf.refresh();
    assert_eq!([shelf.reds(|_| ()), shelf.reds(|it| it.is_deleted = true)], ["c", ""]);
    assert!(files[0].exists() && !files[2].ancestors().nth(2).unwrap().exists());
}

#[test]
fn a_game_saved_again_stays_one_game_and_its_file_stays_as_it_came() {
    let mut shelf = Shelf::new();
    shelf.add("three.pgn", games("a b c"));
    let b = shelf.all().remove(1);
    let home = shelf.library.save_path(b.id).unwrap();
    for name in ["x", "yy"] {
        let game = [b.id].into_iter().collect();
        shelf.library.delete(&game, None).unwrap();
        revive(&home).unwrap();
        fs::write(&home, games(name)).unwrap();
        assert_eq!(shelf.library.read(b.id).unwrap().record.tags().get("Red"), Some(name));
        shelf.refresh();
        assert_eq!(shelf.reds(|it| it.collection = Some(b.collection)), format!("a {name} c"));
        assert_eq!(shelf.library.read(b.id).unwrap().record.tags().get("Red"), Some(name));
        assert_eq!(shelf.library.save_path(b.id).unwrap(), home);
    }
    fs::remove_file(home).unwrap();
    shelf.refresh();
    assert_eq!(shelf.reds(|_| ()), "a b c");
}

#[test]
fn a_damaged_or_later_catalogue_is_kept_aside_and_told_of() {
    for content in ["{oops", r#"{"version":2,"deleted":[],"moved":[],"names":{}}"#] {
        let mut shelf = Shelf::new();
        shelf.add("a.pgn", games("a"));
        shelf.write("library/.catalogue.json", content);
        let report = shelf.refresh();
        let [(_, Problem::SetAside(aside))] = &report.problems[..] else { panic!("{report:?}") };
        assert_eq!(fs::read_to_string(aside).unwrap(), content);
        assert_eq!(shelf.reds(|_| ()), "a");
    }
}
