//! The folder that release 2397978 saved through its own screens, and the games that it listed there.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use xiangqi_app::Store;
use xiangqi_engine::Endgames;
use xiangqi_library::{Database, Filter, Order, Summary};
use xiangqi_play::Session;
use xiangqi_records::{NodeId, Record};
use xiangqi_tests::{copy_folder, repository, succeed, xiangqi};

fn listed(library: &mut Database, is_deleted: bool) -> Vec<(Summary, Record)> {
    let mut filter = Filter::default();
    filter.is_deleted = is_deleted;
    let found = library.find(&filter, Order::Red).unwrap();
    let games = library.summaries(&found, 0..found.len()).unwrap().into_iter().flatten();
    games.zip(library.read_all(&found).map(|entry| entry.unwrap().record)).collect()
}

fn assert_library_is_whole(store: &Store) {
    let mut library = Database::open(store.library_folder()).unwrap();
    assert!(library.refresh(&|_| true).unwrap().problems.is_empty());
    let (collections, games) = (library.collections().unwrap(), listed(&mut library, false));
    let (mut lines, mut notes) = (Vec::new(), Vec::new());
    for (game, record) in &games {
        let collection = &collections.iter().find(|one| one.id == game.collection).unwrap().name;
        let moves = record.main_line().map(|node| record.move_at(node).unwrap().to_string());
        let moves = moves.collect::<Vec<_>>().join(" ");
        let own = record.children(NodeId::ROOT).nth(1).map(|node| record.comment(node));
        // The release had not saved this edit, and so did not count its move.
        let nodes = record.move_count() - usize::from(own == Some("Unsaved"));
        let Summary { red, black, result, .. } = game;
        lines.push(format!("{collection}\t{red}\t{black}\t{result}\t{nodes}\t{moves}"));
        notes.extend(own.map(|note| format!("{red}: {note}")));
    }
    let mut expected: Vec<_> = include_str!("saved-2397978.tsv").lines().collect();
    lines.sort();
    expected.sort();
    assert_eq!(lines, expected);
    let mine = |red| format!("{red}: Mine: {red} 好棋");
    assert_eq!(notes, [mine("Club 4"), "Club 6: Unsaved".into(), mine("Hand 3"), mine("Player")]);
    let deleted = listed(&mut library, true);
    let reds: Vec<_> = deleted.iter().map(|(game, _)| &game.red).collect();
    assert_eq!(reds, ["Club 2", "Club 5", "Deep 3", "Folder 1", "Hand 2"]);
    assert_eq!(deleted[1].1.move_count(), 3);
    assert!(collections.iter().any(|one| one.name == "twin" && one.games == 1));

    let bookmark = store.settings().bookmarks.last().unwrap();
    let mut book = store.librarian().find_book(bookmark).finish().unwrap().unwrap();
    assert_eq!(book.games.summary(book.index).unwrap().red, "Deep 2");
}

fn assert_the_rest_is_whole(store: &mut Store, folder: &Path) {
    assert_eq!(store.saved_game().unwrap().game().moves().len(), 2);
    assert!(store.progress().is_done("7337263b6f76014a"));
    assert_eq!(store.progress().journal().results()[0], [1, 0, 0]);
    assert_eq!(store.progress().journal().puzzles().history().len(), 1);
    let session = Session::resume(&fs::read(store.network_file()).unwrap()).unwrap();
    assert_eq!(session.to_record().unwrap().move_count(), 2);
    let soldier = "3k5/9/9/9/4P4/9/9/9/9/4K4 w".parse().unwrap();
    let (tables, stop) = (Endgames::cached_in(folder.join("endgames")), AtomicBool::new(false));
    assert!(tables.build(&soldier, &stop, &mut |_| panic!("the table is built again")).is_some());
    assert_eq!(store.take_notices(), []);
    assert!(!folder.join("damaged").exists());
}

fn copy_of_saved() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&repository().join("tests/tests/released/saved-2397978"), folder.path());
    // Git keeps no times. Of two copies of a game, the one that was imported first is listed.
    let first =
        fs::File::options().append(true).open(folder.path().join("library/0250cff9~club.pgn"));
    first.and_then(|file| file.set_modified(std::time::SystemTime::UNIX_EPOCH)).unwrap();
    folder
}

#[test]
fn the_folder_opens_whole_and_again_after_that() {
    let folder = copy_of_saved();
    for _ in 0..2 {
        let mut store = Store::open(folder.path());
        assert_library_is_whole(&store);
        assert_the_rest_is_whole(&mut store, folder.path());
        fs::remove_dir_all(folder.path().join("library/.index")).unwrap();
    }
}

#[test]
fn the_command_may_be_the_first_to_open_it() {
    let folder = copy_of_saved();
    let found = succeed(xiangqi().arg("library").arg(folder.path()).arg("find"));
    assert_eq!((found.stdout.lines().count(), &*found.stderr), (17, ""));
    let store = Store::open(folder.path());
    assert_library_is_whole(&store);
}

#[test]
fn its_unfinished_game_goes_on_with_its_clocks() {
    let folder = copy_of_saved();
    let mut store = Store::open(folder.path());
    let mut library = Database::open(store.library_folder()).unwrap();
    library.refresh(&|_| true).unwrap();
    let (game, _) =
        listed(&mut library, false).into_iter().find(|(game, _)| game.is_unfinished).unwrap();
    let table =
        store.take_up(&store.librarian().find_unfinished(game.id).finish().unwrap().unwrap());
    assert_eq!(table.game().moves().len(), 3);
    assert!(table.time_left(Instant::now()).unwrap()[0].as_secs() > 600);
}
