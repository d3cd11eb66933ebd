//! Games that are in several collections.

use std::fs;

use xiangqi_library::CollectionId;

use crate::{TestLibrary, games};

/// A book of three games, of which `a` and `b` are homework too.
fn with_homework() -> (TestLibrary, CollectionId) {
    let mut test = TestLibrary::new();
    test.add("book.pgn", games("a b c"));
    let homework = test.library.create_collection("homework").unwrap();
    for player in ["a", "b"] {
        let games = test.games_of(player);
        test.library.add_games(&games, homework).unwrap();
    }
    (test, homework)
}

#[test]
fn an_added_game_stays_in_its_book_through_a_rebuild_and_a_rename_of_its_file() {
    let (mut test, homework) = with_homework();
    assert_eq!(test.collections(), ["book 3", "homework 2"]);
    let file = test.all()[0].file.clone();
    fs::rename(test.path("library").join(file), test.path("library/book.pgn")).unwrap();
    test.rebuild();
    assert_eq!(test.reds(|filter| filter.collection = Some(homework)), "a b");
    assert_eq!(test.reds(|_| ()), "a b c");
}

#[test]
fn deleting_it_there_only_takes_it_out_and_can_be_undone() {
    let (mut test, homework) = with_homework();
    let game = test.games_of("a");
    let undo = test.library.delete(&game, Some(homework)).unwrap();
    assert_eq!(test.collections(), ["book 3", "homework 1"]);
    test.library.undo(&undo).unwrap();
    assert_eq!(test.collections(), ["book 3", "homework 2"]);
    test.library.delete(&game, None).unwrap();
    assert_eq!(test.collections(), ["book 2", "homework 1"]);
}

#[test]
fn moving_it_on_keeps_its_home_and_no_collection_has_it_twice() {
    let (mut test, homework) = with_homework();
    let (book, later) =
        (test.all()[0].collection, test.library.create_collection("later").unwrap());
    let [a, b] = ["a", "b"].map(|player| test.games_of(player));
    test.library.move_games(&a, Some(homework), later).unwrap();
    test.library.add_games(&a, book).unwrap();
    assert_eq!(test.collections(), ["book 3", "homework 1", "later 1"]);
    test.library.move_games(&b, Some(book), homework).unwrap();
    test.library.delete(&b, Some(homework)).unwrap();
    assert_eq!(test.collections(), ["book 2", "later 1"]);
}
