use std::fs;

use xiangqi_library::{CollectionId, Source};

use crate::{TestLibrary, games};

#[test]
fn nothing_is_lost_with_the_index() {
    let mut fixture = TestLibrary::new();
    fixture.write("book/1.pgn", games("a b c"));
    fixture.write("book/2.pgn", games("d"));
    fixture.import(&fixture.path("book"));
    fixture.add("a copy.pgn", games("c e"));
    fixture.write("library/1700000000000-1-game.pgn", games("me"));
    fixture.write("library/1700000000001-1-study.pgn", games("mine"));
    fixture.refresh();
    let (a, b) = (fixture.games_of("a"), fixture.games_of("b"));
    let (book, d) = (fixture.all()[3].collection, fixture.all()[6].id);
    let best = fixture.library.create_collection("Best").unwrap();
    fixture.library.delete(&a, None).unwrap();
    fixture.library.move_games(&b, None, best).unwrap();
    fixture.library.rename(book, " Old \n book'; --").unwrap();
    let (mut entry, mut editor) = fixture.library.open_game(d).unwrap();
    entry.record.tags_mut().set("Red", "revised");
    editor.save(&entry.record).unwrap();
    fixture.refresh();

    let state = |fixture: &mut TestLibrary| {
        (fixture.all(), fixture.collections(), fixture.reds(|it| it.is_deleted = true))
    };
    let before = state(&mut fixture);
    assert_eq!(fixture.reds(|_| ()), "mine me e b c revised");
    assert_eq!(before.1, ["My games 1", "My studies 1", "a copy 2", "Best 1", "Old book'; -- 2"]);
    assert_eq!((before.0[5].id, &*before.2), (d, "a"));
    fixture.rebuild();
    assert_eq!(state(&mut fixture), before);
}

#[test]
fn a_deletion_takes_the_duplicates_in_sight_and_is_undone() {
    let mut fixture = TestLibrary::new();
    fixture.add("one.pgn", games("a b a"));
    fixture.add("two.pgn", games("a"));
    let (a, one) = (fixture.games_of("a"), fixture.all()[0].collection);
    let undo = fixture.library.delete(&a, None).unwrap();
    assert_eq!(fixture.collections(), ["one 1"]);
    fixture.library.undo(&undo).unwrap();
    fixture.library.delete(&a, Some(one)).unwrap();
    assert_eq!(fixture.collections(), ["one 1", "two 1"]);
    fixture.library.restore(&a).unwrap();
    let undo = fixture.library.move_games(&a, Some(one), CollectionId::MY_STUDIES).unwrap();
    assert_eq!(fixture.collections(), ["My studies 1", "one 1", "two 1"]);
    fixture.library.undo(&undo).unwrap();
    assert_eq!(fixture.collections(), ["one 2", "two 1"]);
}

#[test]
fn undoing_an_import_leaves_what_was_there_before_it() {
    let mut fixture = TestLibrary::new();
    fixture.write("club/1.pgn", games("a b"));
    fixture.import(&fixture.path("club"));
    let a = fixture.games_of("a");
    fixture.library.delete(&a, None).unwrap();
    fixture.write("club/2.pgn", games("c"));
    let report = fixture.import(&fixture.path("club"));
    assert_eq!((fixture.reds(|_| ()), report.added, report.deleted.len()), ("b c".into(), 1, 1));
    fixture.library.undo(&report.undo).unwrap();
    assert_eq!(fixture.reds(|_| ()), "b");
}

#[test]
fn an_undo_takes_back_its_own_action_and_no_later_one() {
    let mut fixture = TestLibrary::new();
    let paste = |fixture: &mut TestLibrary, red| {
        fixture
            .library
            .import(vec![Source::Bytes("Clipboard".into(), games(red).into())], &|_| true)
    };
    paste(&mut fixture, "a");
    let a = fixture.games_of("a");
    let deletion = fixture.library.delete(&a, None).unwrap();
    paste(&mut fixture, "b");
    fixture.library.undo(&deletion).unwrap();
    assert_eq!(fixture.reds(|_| ()), "b a");

    // Pasting a game that was deleted can only mean that it is wanted.
    fixture.library.delete(&a, None).unwrap();
    assert_eq!(paste(&mut fixture, "a").added, 1);
}

#[test]
fn only_erasing_removes_a_file_and_only_one_that_has_nothing_else() {
    let mut fixture = TestLibrary::new();
    fixture.write("club/deep/1.pgn", games("a"));
    fixture.import(&fixture.path("club"));
    fixture.add("two.pgn", games("b c"));
    fixture.add("flawed.pgn", games("d") + "[Red \"unread\"]\n[FEN \"9/9\"]\n*\n");
    let files: Vec<_> =
        fixture.all().iter().map(|it| fixture.path("library").join(&it.file)).collect();
    let [flawed, two, _, deep] = &files[..] else { panic!("not four games") };
    let (all, c) = (fixture.games_of(""), fixture.games_of("c"));
    fixture.library.delete(&all, None).unwrap();
    fixture.library.restore(&c).unwrap();
    fixture.rebuild();
    assert!(files.iter().all(|file| file.exists()));

    fixture.library.erase(&all).unwrap();
    assert_eq!([fixture.reds(|_| ()), fixture.reds(|it| it.is_deleted = true)], ["c", ""]);
    assert!(flawed.exists() && two.exists() && !deep.ancestors().nth(2).unwrap().exists());
}

#[cfg(unix)]
#[test]
fn originals_behind_a_link_are_never_erased() {
    let mut fixture = TestLibrary::new();
    let originals = [fixture.write("mine/a.pgn", games("a")), fixture.write("b.pgn", games("b"))];
    std::os::unix::fs::symlink(fixture.path("mine"), fixture.path("library/linked")).unwrap();
    std::os::unix::fs::symlink(fixture.path("b.pgn"), fixture.path("library/b.pgn")).unwrap();
    fixture.refresh();
    let all = fixture.games_of("");
    fixture.library.delete(&all, None).unwrap();
    fixture.library.erase(&all).unwrap();
    assert!(all.len() == 2 && originals.iter().all(|file| fs::exists(file).unwrap()));
    assert_eq!([fixture.reds(|_| ()), fixture.reds(|it| it.is_deleted = true)], ["", ""]);
}
