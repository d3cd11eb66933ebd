//! Saving and resuming.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;
use xiangqi_app::{Notice, Store};
use xiangqi_engine::Level;
use xiangqi_play::{Board, Player, Seats, Table, TimeControl};
use xiangqi_records::{NodeId, Record};
use xiangqi_rules::{Game, Side};

use crate::{TODAY, setting};

const GAME: &str = "current/1/game.pgn";

/// A timed game in which each move took two seconds, and one was taken back.
fn timed_game(start: Instant) -> (Board, Instant) {
    let seats = Seats { players: [Player::Person, Player::Script], level: Level::new(7).unwrap() };
    let (mut board, mut now) = (Board::default(), start);
    board.start(
        Table::new(Game::default(), seats, Some(TimeControl { base: 300, increment: 5 })),
        now,
    );
    for name in ["h2e2", "h9g7", "h0g2", "i9h9"] {
        now += Duration::from_secs(2);
        board.play(name.parse().unwrap(), now).unwrap();
    }
    board.undo(now);
    (board, now + Duration::from_millis(1500))
}

fn assert_is_the_timed_game(table: Table) {
    let now = Instant::now();
    let seconds = |board: &Board| board.table().time_left(now).unwrap().map(|it| it.as_secs_f64());
    let mut board = Board::default();
    board.start(table, now);
    assert_eq!(board.table().seats(), timed_game(now).0.table().seats());
    assert_eq!((seconds(&board), board.is_paused()), ([308.0, 301.5], true));
    assert!(board.redo(now));
    assert_eq!(format!("{:?}", board.table().game().moves()), "[h2e2, h9g7, h0g2, i9h9]");
    assert!(board.undo(now) && board.undo(now));
    assert_eq!(seconds(&board), [305.0, 303.0]);
}

fn files_in(folder: &Path) -> Vec<Vec<u8>> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn a_game_comes_back_with_its_clocks_and_its_redo() {
    let (folder, (board, now)) = (tempfile::tempdir().unwrap(), timed_game(Instant::now()));
    Store::open(folder.path()).save_game(board.table(), TODAY, now);
    assert_is_the_timed_game(Store::open(folder.path()).saved_game().unwrap().clone());
}

#[test]
fn the_files_of_version_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("current/1")).unwrap();
    for name in [GAME, "current/1/study.pgn", "settings.json", "progress.json"] {
        let fixture = Path::new("tests/fixtures/v1").join(Path::new(name).file_name().unwrap());
        fs::copy(fixture, folder.path().join(name)).unwrap();
    }
    let mut store = Store::open(folder.path());
    assert_is_the_timed_game(store.saved_game().unwrap().clone());
    let [draft] = &files_in(&store.library_folder())[..] else { panic!("no study was filed") };
    assert_eq!(draft, include_bytes!("../fixtures/v1/study.pgn"));
    for done in ["0077b1d8f78bcaf8", "4k4/R8/9/9/9/9/9/9/1R7/3K5 w", "lesson-horse"] {
        assert!(store.progress().is_done(done), "{done}");
    }
    assert!(!store.progress().is_done("lesson-mate"));
    let saved: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../fixtures/v1/settings.json")).unwrap();
    for (name, value) in saved.into_iter().filter(|(name, _)| name != "version") {
        assert_eq!(setting(&store, &name), Some(value), "{name}");
    }
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_save_cut_anywhere_or_from_the_future_is_set_aside_unchanged() {
    let whole = include_str!("../fixtures/v1/game.pgn");
    let last_move = whole.find("h0g2").unwrap();
    let future = whole.replace("SaveVersion \"1\"", "SaveVersion \"2\"");
    let cuts = (0..last_move + 4).step_by(7).map(|length| &whole[..length]);
    for damaged in cuts.chain([future.as_str(), &whole.replace("Clocks \"", "Clocks \"-")]) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("current/1")).unwrap();
        fs::write(folder.path().join(GAME), damaged).unwrap();
        let mut store = Store::open(folder.path());
        assert!(store.saved_game().is_none(), "{damaged}");
        assert!(matches!(store.take_notices()[..], [Notice::SetAside { .. }]));
        assert_eq!(files_in(&folder.path().join("damaged")), [damaged.as_bytes()]);
    }
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{ oops").unwrap();
    fs::write(folder.path().join("damaged"), "a file where the folder should be").unwrap();
    let mut store = Store::open(folder.path());
    store.set_setting("sound", json!(false)).unwrap();
    store.flush();
    assert_eq!(setting(&store, "sound"), Some(json!(false)));
    assert_eq!(fs::read(folder.path().join("settings.json")).unwrap(), b"{ oops");
    assert!(matches!(store.take_notices()[..], [Notice::NotSaved { .. }, Notice::SetAside { .. }]));
}

#[test]
fn impossible_settings_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path());
    for (name, value) in
        [("level", json!(13)), ("pieces", json!("cats")), ("sound", json!(1)), ("volume", json!(1))]
    {
        assert!(store.set_setting(name, value).unwrap_err().contains(name), "{name}");
    }
}

#[test]
fn two_copies_pool_their_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [Store::open(folder.path()), Store::open(folder.path())];
    for (store, id) in copies.iter_mut().zip(["first", "second"]) {
        store.change_progress(|progress| progress.mark_done(id));
        store.flush();
    }
    let later = Store::open(folder.path());
    assert!(later.progress().is_done("first") && later.progress().is_done("second"));
}

#[test]
fn only_a_game_with_moves_is_filed() {
    let (folder, (mut board, now)) = (tempfile::tempdir().unwrap(), timed_game(Instant::now()));
    let mut store = Store::open(folder.path());
    board.resign(Side::Black, now);
    for table in [&Table::default(), board.table()] {
        store.save_game(table, TODAY, now);
        store.start_game();
    }
    store.flush();
    let [filed] = &files_in(&store.library_folder())[..] else { panic!("not one game") };
    assert!(String::from_utf8_lossy(filed).contains("[Termination \"resignation\"]"));
}

#[test]
fn the_last_study_is_known_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut record) = (Store::open(folder.path()), Record::default());
    let home = store.begin_study(record.clone());
    for comment in ["first thoughts", "second thoughts"] {
        record.set_comment(NodeId::ROOT, comment);
        store.save_study(&home, record.clone());
        store.flush();
    }
    drop(store);
    let store = Store::open(folder.path());
    let mut library = xiangqi_library::Database::open(store.library_folder()).unwrap();
    assert_eq!(library.read(store.last_study().unwrap()).unwrap().record, record);
}

#[test]
fn each_kind_of_game_has_its_own_clock() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path());
    let settings = ["clock_minutes", "friend_clock_minutes", "network_clock_minutes"];
    for (minutes, name) in (1..).zip(settings) {
        store.set_setting(name, json!(minutes)).unwrap();
    }
    store.set_setting("friend_handicap", json!("both-horses")).unwrap();
    let (computer, network) = (store.start_game(), store.game_to_host());
    store.set_setting("opponent", json!("person")).unwrap();
    let terms = [computer, store.start_game(), network].map(|table| {
        (table.time_control().unwrap().base, table.game().start() != Game::default().start())
    });
    assert_eq!(terms, [(60, false), (120, true), (180, false)]);
}

#[test]
fn a_copy_that_played_nothing_does_not_displace_the_game() {
    let (folder, (board, now)) = (tempfile::tempdir().unwrap(), timed_game(Instant::now()));
    let mut copies = [Store::open(folder.path()), Store::open(folder.path())];
    for (store, table) in copies.iter_mut().zip([board.table(), &Table::default()]) {
        store.save_game(table, TODAY, now);
        store.flush();
    }
    drop(copies);
    let game = fs::File::options().append(true).open(folder.path().join(GAME)).unwrap();
    game.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    assert_is_the_timed_game(Store::open(folder.path()).saved_game().unwrap().clone());
}

#[test]
fn a_network_game_that_a_second_copy_left_is_resumed_or_else_filed() {
    let folder = tempfile::tempdir().unwrap();
    let [hosts, guests] = ["host", "guest"]
        .map(|role| fs::read(format!("../play/tests/fixtures/v1/network-{role}.json")).unwrap());
    let copies = [(); 2].map(|()| Store::open(folder.path()));
    fs::write(copies[1].network_file(), &hosts).unwrap();
    drop(copies);
    let copies = [(); 2].map(|()| Store::open(folder.path()));
    assert_eq!(fs::read(copies[0].network_file()).unwrap(), hosts);

    fs::write(copies[1].network_file(), &guests).unwrap();
    drop(copies);
    let copies = [(); 2].map(|()| Store::open(folder.path()));
    assert_eq!(fs::read(copies[1].network_file()).unwrap(), guests);
    assert_eq!(files_in(&copies[0].library_folder()).len(), 1);
}

/// Another program holds the lock under which settings are merged, so the writer is stuck.
#[test]
fn nothing_but_a_flush_waits_for_a_disk_that_is_stuck() {
    let (folder, (mut board, now)) = (tempfile::tempdir().unwrap(), timed_game(Instant::now()));
    let mut store = Store::open(folder.path());
    let lock = fs::File::create(folder.path().join("lock")).unwrap();
    lock.lock().unwrap();
    store.change_settings(|settings| settings.sound = false);
    board.resign(Side::Red, now);
    store.save_game(board.table(), TODAY, now);
    store.change_progress(|progress| progress.mark_done("first"));
    let (study, flush) = (store.study_game(board.table(), TODAY, now), store.start_flush());
    let search = store.librarian().start(|mut library, go_on| library.refresh(go_on));
    store.start_game();
    assert_eq!(
        (store.take_notices(), store.last_study(), flush.is_finished()),
        (vec![], None, false)
    );

    drop(lock);
    assert_eq!(flush.finish(), Some(true));
    assert_eq!(study.finish().unwrap().record.move_count(), 3);
    assert_eq!(search.finish().unwrap().unwrap().read, 1);
}

#[test]
fn the_deal_of_a_game_of_jieqi_stays_in_its_save() {
    let game = xiangqi_rules::Game::new(
        xiangqi_rules::Variant::Jieqi.start(),
        xiangqi_rules::RuleSet::JIEQI,
    );
    let mut record = xiangqi_play::Table::new(game, xiangqi_play::Seats::default(), None)
        .to_save(std::time::Instant::now());
    assert!(record.tags().get("Deal").is_some());
    xiangqi_library::strip_app_tags(&mut record);
    assert_eq!(record.tags().get("Deal"), None);
}
