//! Nothing is lost: to a disk that fails for a while, to another running copy, or to a kill.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use xiangqi_app::{Notice, Store};
use xiangqi_play::Board;
use xiangqi_records::{NodeId, Record};
use xiangqi_rules::Side;

use crate::{TODAY, setting};

/// A store whose every write fails, for any user on any system, until `repair`.
struct Failing {
    _folder: TempDir,
    root: PathBuf,
}

impl Failing {
    fn open() -> (Self, Store) {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("app");
        fs::write(&root, "a file where the folder should be").unwrap();
        let store = Store::open(&root);
        (Self { _folder: folder, root }, store)
    }

    fn repair(&self) {
        fs::remove_file(&self.root).unwrap();
    }
}

fn played(moves: &str) -> Board {
    let mut board = Board::default();
    moves.split(' ').for_each(|mv| board.play(mv.parse().unwrap(), Instant::now()).unwrap());
    board
}

fn save(store: &mut Store, board: &Board) {
    store.save_game(board.table(), TODAY, Instant::now());
}

fn study(comment: &str) -> Record {
    let mut record = Record::default();
    record.set_comment(NodeId::ROOT, comment);
    record
}

fn library(root: &Path) -> Vec<String> {
    let files = fs::read_dir(root.join("library")).into_iter().flatten();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn settings_on_disk(root: &Path) -> Value {
    serde_json::from_slice(&fs::read(root.join("settings.json")).unwrap()).unwrap()
}

#[test]
fn what_could_not_be_saved_is_saved_at_exit() {
    let (disk, mut store) = Failing::open();
    save(&mut store, &played("h2e2 h9g7"));
    store.start_game();
    save(&mut store, &played("b2e2 b9c7 b0c2 a9b9"));
    store.set_setting("appearance", json!("dark")).unwrap();
    store.set_setting("sound", json!(false)).unwrap();
    store.change_progress(|progress| progress.mark_done("first"));
    store.change_progress(|progress| progress.mark_done("second"));
    assert!(!store.flush());
    assert_eq!(store.saved_game().unwrap().clone().game().moves().len(), 4);
    let notices = store.take_notices();
    assert!(notices.len() == 3 && notices.iter().all(|it| matches!(it, Notice::NotSaved { .. })));

    disk.repair();
    drop(store);
    let later = Store::open(&disk.root);
    assert_eq!(later.saved_game().unwrap().clone().game().moves().len(), 4);
    assert_eq!(setting(&later, "appearance"), Some(json!("dark")));
    assert_eq!(setting(&later, "sound"), Some(json!(false)));
    assert!(later.progress().is_done("first") && later.progress().is_done("second"));
    assert!(matches!(&library(&disk.root)[..], [game] if game.contains("PlyCount \"2\"")));
}

#[test]
fn a_failed_save_is_tried_again_unasked() {
    let (disk, mut store) = Failing::open();
    store.set_setting("sound", json!(false)).unwrap();
    assert!(!store.flush());
    disk.repair();
    let started = Instant::now();
    while !disk.root.join("settings.json").exists() {
        assert!(started.elapsed() < Duration::from_secs(120), "it was never tried again");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(store.flush());
}

#[test]
fn edits_wait_for_the_disk_and_are_not_said_to_be_saved_before_they_are() {
    let (disk, mut store) = Failing::open();
    let homes = [(); 2].map(|()| store.begin_study(Record::default()));
    for (home, comment) in [(0, "short"), (1, "the next one"), (0, "the whole analysis")] {
        store.save_study(&homes[home], study(comment));
    }
    assert!(!store.flush());
    let is_about_the_edits = |notice: &&Notice| matches!(notice, Notice::NotSaved { path, .. } if path.ends_with("library"));
    assert_eq!(store.take_notices().iter().filter(is_about_the_edits).count(), 1);
    disk.repair();
    assert!(store.flush());
    let filed = library(&disk.root).concat();
    assert!(filed.contains("the whole analysis") && filed.contains("the next one"));
    assert!(!filed.contains("short"));
}

#[test]
fn two_copies_merge_their_settings() {
    let folder = tempfile::tempdir().unwrap();
    let copies = [("level", 12), ("clock_minutes", 90)].map(|it| (Store::open(folder.path()), it));
    std::thread::scope(|scope| {
        for (mut store, (name, last)) in copies {
            scope.spawn(move || {
                for value in last - 11..=last {
                    store.set_setting(name, json!(value)).unwrap();
                    store.flush();
                }
            });
        }
    });
    let saved = json!({"version": 1, "level": 12, "clock_minutes": 90});
    assert_eq!(settings_on_disk(folder.path()), saved);
}

#[test]
fn an_unknown_value_falls_back_alone_and_unknown_fields_survive() {
    let folder = tempfile::tempdir().unwrap();
    let mut saved =
        json!({"version": 1, "pieces": "jade", "level": "7", "sound": false, "new": [1]});
    fs::write(folder.path().join("settings.json"), saved.to_string()).unwrap();
    fs::write(folder.path().join("progress.json"), r#"{"version": 1, "streak": 4}"#).unwrap();
    let mut store = Store::open(folder.path());
    let read = ["pieces", "level", "sound"].map(|name| setting(&store, name).unwrap());
    assert_eq!(read, [json!("characters"), json!(1), json!(false)]);
    let [_, Notice::BadSetting(fault)] = &store.take_notices()[..] else { panic!("not told") };
    assert!(
        fault.starts_with("pieces cannot be \"jade\"") && fault.contains("pictures"),
        "{fault}"
    );

    store.set_setting("level", json!(1)).unwrap();
    store.change_progress(|progress| progress.mark_done("first"));
    store.flush();
    saved["level"] = json!(1);
    assert_eq!(settings_on_disk(folder.path()), saved);
    assert!(fs::read_to_string(folder.path().join("progress.json")).unwrap().contains("streak"));
    assert_eq!(
        (store.take_notices(), Store::open(folder.path()).take_notices().len()),
        (vec![], 1)
    );
}

#[test]
fn settings_damaged_under_a_running_copy_are_set_aside_and_rewritten_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path());
    store.set_setting("level", json!(3)).unwrap();
    store.flush();
    fs::write(folder.path().join("settings.json"), "{ oops").unwrap();
    store.set_setting("sound", json!(false)).unwrap();
    store.flush();
    assert_eq!(settings_on_disk(folder.path()), json!({"version": 1, "level": 3, "sound": false}));
    let [Notice::SetAside { path, .. }] = &store.take_notices()[..] else { panic!("not told") };
    assert_eq!(fs::read(path).unwrap(), b"{ oops");
}

#[test]
fn what_a_kill_left_half_written_is_cleared_unless_another_copy_may_be_writing_it() {
    let folder = tempfile::tempdir().unwrap();
    let running = Store::open(folder.path());
    fs::create_dir(running.library_folder()).unwrap();
    let drafts =
        [".settings.json.a1B2c3", "library/.1-2-study.pgn.ZZZZZZ", "current/1/.game.pgn.000000"];
    let others = [".hosts-file.abcdef", "library/.notes", "library/kept.abcdef"];
    let exists = |name: &str| folder.path().join(name).exists();
    drafts.iter().chain(&others).for_each(|name| fs::write(folder.path().join(name), "").unwrap());
    drop(Store::open(folder.path()));
    assert_eq!(drafts.map(exists), [true; 3]);
    drop(running);
    drop(Store::open(folder.path()));
    assert_eq!((drafts.map(exists), others.map(exists)), ([false; 3], [true; 3]));
}

#[test]
fn a_reopened_game_is_filed_again_only_if_it_goes_another_way() {
    let (folder, now) = (tempfile::tempdir().unwrap(), Instant::now());
    let (mut store, mut board) = (Store::open(folder.path()), played("h2e2 h9g7"));
    let mut resign = |board: &mut Board| {
        board.resign(Side::Red, now);
        save(&mut store, board);
        board.undo(now);
        store.flush();
        library(folder.path()).len()
    };
    assert_eq!([resign(&mut board), resign(&mut board)], [1, 1]);
    board.play("h0g2".parse().unwrap(), now).unwrap();
    assert_eq!(resign(&mut board), 2);
    board.undo(now);
    save(&mut store, &board);
    store.start_game();
    store.flush();
    assert!(library(folder.path()).len() == 2 && store.saved_game().is_none());
}
