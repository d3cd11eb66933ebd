//! Progress is right: each rated game counts once, and damage costs no more than it touches.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use xiangqi_app::{Notice, Opened, Store, is_rated};
use xiangqi_engine::Level;
use xiangqi_library::{Database, Filter, Order};
use xiangqi_play::{Board, Player, Seats, Table, TimeControl};
use xiangqi_records::{NodeId, Notation, Target};
use xiangqi_rules::{Game, Side};

use crate::TODAY;

/// A timed game against level 1, with the person to move.
fn rated_game(now: Instant) -> Board {
    let (mut board, mut game) = (Board::default(), Game::default());
    ["h2e2", "h9g7"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let seats = Seats { players: [Player::Person, Player::Computer], level: Level::WEAKEST };
    board.start(Table::new(game, seats, Some(TimeControl { base: 60, increment: 0 })), now);
    board
}

fn losses(store: &Store) -> u32 {
    store.progress().journal().results()[0][0]
}

#[test]
fn a_game_counts_once_wherever_a_kill_falls() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut board = rated_game(now);
    board.resign(Side::Red, now);
    // Each start finds the finished game still in its slot: first unnoted, and then noted.
    let save = board.table().to_save(now).write(Target::Pgn(Notation::Iccs)).bytes;
    fs::create_dir_all(folder.path().join("current/1")).unwrap();
    for _ in 0..3 {
        fs::write(folder.path().join("current/1/game.pgn"), &save).unwrap();
        assert_eq!(losses(&Store::open(folder.path())), 1);
    }
}

#[test]
fn a_game_with_help_is_not_lost_by_leaving_it() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let (mut store, mut board) = (Store::open(folder.path()), rated_game(now));
    assert!(board.allow_help());
    store.save_game(board.table(), TODAY, now);
    store.start_game();
    assert_eq!(losses(&store), 0);
}

fn listed(library: &mut Database) -> Vec<xiangqi_library::Summary> {
    library.refresh(&|_| true).unwrap();
    let found = library.find(&Filter::default(), Order::Natural).unwrap();
    library.summaries(&found, 0..found.len()).unwrap().into_iter().flatten().collect()
}

#[test]
fn a_game_that_is_left_is_lost_and_can_be_finished_unrated_with_its_clocks_and_notes() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let (mut store, mut board) = (Store::open(folder.path()), rated_game(now));
    assert!(board.set_time_left(Side::Red, Duration::from_secs(42), now));
    let Opened { mut record, home, .. } =
        store.study_game(board.table(), TODAY, now).finish().unwrap();
    record.set_comment(NodeId::ROOT, "a plan");
    store.save_study(&home, record);
    for board in [&board, &rated_game(now)] {
        store.save_game(board.table(), TODAY, now);
        store.start_game();
    }
    store.flush();
    let mut library = Database::open(store.library_folder()).unwrap();
    let games = listed(&mut library);
    assert!(games.len() == 2 && games.iter().all(|game| game.is_unfinished));

    let table =
        store.take_up(&store.librarian().find_unfinished(home.game()).finish().unwrap().unwrap());
    store.flush();
    assert_eq!((table.time_left(now).unwrap()[0].as_secs(), is_rated(&table)), (42, false));
    assert_eq!(Store::open(folder.path()).progress().journal().results()[0], [2, 0, 0]);
    assert_eq!(store.saved_game(), Some(&table));
    board.start(table, now);
    board.resign(Side::Black, now);
    store.save_game(board.table(), TODAY, now);
    store.flush();
    assert_eq!(
        (listed(&mut library).len(), store.progress().journal().results()[0]),
        (2, [2, 0, 0])
    );
    let finished = library.read(home.game()).unwrap().record;
    assert_eq!(
        (finished.comment(NodeId::ROOT), finished.tags().get("Result")),
        ("a plan", Some("1-0"))
    );
}

#[test]
fn a_game_is_filed_even_if_its_notes_were_erased_while_it_was_played() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let (mut store, board) = (Store::open(folder.path()), rated_game(now));
    let Opened { mut record, home, .. } =
        store.study_game(board.table(), TODAY, now).finish().unwrap();
    record.set_comment(NodeId::ROOT, "a plan");
    store.save_study(&home, record);
    store.flush();
    let mut library = Database::open(store.library_folder()).unwrap();
    assert!(matches!(&listed(&mut library)[..], [notes] if !notes.is_unfinished));
    let notes = [home.game()].into_iter().collect();
    library.delete(&notes, None).and_then(|_| library.erase(&notes)).unwrap();
    store.save_game(board.table(), TODAY, now);
    store.start_game();
    store.flush();
    assert!(matches!(&listed(&mut library)[..], [game] if game.is_unfinished));
}

/// The ids and the lines of the journal that a store finds in the folder.
fn entries(folder: &Path) -> (usize, Vec<Notice>) {
    let mut store = Store::open(folder);
    let done = ["first", "second"].iter().filter(|id| store.progress().is_done(id)).count();
    (done + store.progress().journal().lines().count(), store.take_notices())
}

#[test]
fn three_bytes_cut_from_the_progress_lose_at_most_the_entry_that_they_were_in() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let mut store = Store::open(folder.path());
    for id in ["first", "second"] {
        store.change_progress(|progress| progress.mark_done(id));
        store.save_game(rated_game(now).table(), TODAY, now);
        store.start_game();
    }
    drop(store);
    let path = folder.path().join("progress.json");
    let whole = fs::read(&path).unwrap();
    for cut in 0..whole.len() - 3 {
        _ = fs::remove_dir_all(folder.path().join("damaged"));
        let damaged = [&whole[..cut], &whole[cut + 3..]].concat();
        fs::write(&path, &damaged).unwrap();
        let (kept, notices) = entries(folder.path());
        assert!(kept >= 3, "{}", String::from_utf8_lossy(&damaged));
        if let [Notice::Mended { path, .. }] = &notices[..] {
            assert_eq!(fs::read(path).unwrap(), damaged);
        }
        assert_eq!(entries(folder.path()), (kept, Vec::new()));
    }
}
