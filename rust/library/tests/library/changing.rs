use std::fs;

use xiangqi_library::{CollectionId, Source};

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
    let (mut entry, mut editor) = shelf.library.open_game(d).unwrap();
    entry.record.tags_mut().set("Red", "revised");
    editor.save(&entry.record).unwrap();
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
    assert_eq!((shelf.reds(|_| ()), report.added, report.deleted.len()), ("b c".into(), 1, 1));
    shelf.library.undo(&report.undo).unwrap();
    assert_eq!(shelf.reds(|_| ()), "b");
}

#[test]
fn an_undo_takes_back_its_own_action_and_no_later_one() {
    let mut shelf = Shelf::new();
    let paste = |shelf: &mut Shelf, red| {
        shelf.library.import(vec![Source::Bytes("Clipboard".into(), games(red).into())], &|_| true)
    };
    paste(&mut shelf, "a");
    let a = shelf.games_of("a");
    let deletion = shelf.library.delete(&a, None).unwrap();
    paste(&mut shelf, "b");
    shelf.library.undo(&deletion).unwrap();
    assert_eq!(shelf.reds(|_| ()), "b a");

    // Pasting a game that was deleted can only mean that it is wanted.
    shelf.library.delete(&a, None).unwrap();
    assert_eq!(paste(&mut shelf, "a").added, 1);
}

#[test]
fn only_erasing_removes_a_file_and_only_one_that_has_nothing_else() {
    let mut shelf = Shelf::new();
    shelf.write("club/deep/1.pgn", games("a"));
    shelf.import(&shelf.path("club"));
    shelf.add("two.pgn", games("b c"));
    shelf.add("flawed.pgn", games("d") + "[Red \"unread\"]\n[FEN \"9/9\"]\n*\n");
    let files: Vec<_> = shelf.all().iter().map(|it| shelf.path("library").join(&it.file)).collect();
    let [flawed, two, _, deep] = &files[..] else { panic!("not four games") };
    let (all, c) = (shelf.games_of(""), shelf.games_of("c"));
    shelf.library.delete(&all, None).unwrap();
    shelf.library.restore(&c).unwrap();
    shelf.rebuild();
    assert!(files.iter().all(|file| file.exists()));

    shelf.library.erase(&all).unwrap();
    assert_eq!([shelf.reds(|_| ()), shelf.reds(|it| it.is_deleted = true)], ["c", ""]);
    assert!(flawed.exists() && two.exists() && !deep.ancestors().nth(2).unwrap().exists());
}

#[cfg(unix)]
#[test]
fn originals_behind_a_link_are_never_erased() {
    let mut shelf = Shelf::new();
    let originals = [shelf.write("mine/a.pgn", games("a")), shelf.write("b.pgn", games("b"))];
    std::os::unix::fs::symlink(shelf.path("mine"), shelf.path("library/linked")).unwrap();
    std::os::unix::fs::symlink(shelf.path("b.pgn"), shelf.path("library/b.pgn")).unwrap();
    shelf.refresh();
    let all = shelf.games_of("");
    shelf.library.delete(&all, None).unwrap();
    shelf.library.erase(&all).unwrap();
    assert!(all.len() == 2 && originals.iter().all(|file| fs::exists(file).unwrap()));
    assert_eq!([shelf.reds(|_| ()), shelf.reds(|it| it.is_deleted = true)], ["", ""]);
}
