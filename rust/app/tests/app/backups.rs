//! Backing up one folder, and restoring it into another or into itself.

use std::fs;
use std::io::{Cursor, Write};
use std::time::Instant;

use serde_json::json;
use xiangqi_app::{PlayerId, RestoreError, Restored, Store};
use xiangqi_library::{Filter, Order, Source};
use xiangqi_play::{Board, Table};
use xiangqi_records::NodeId;
use xiangqi_rules::Side;
use zip::write::SimpleFileOptions;

use crate::{TODAY, setting};

const BOOK: &str = "[Red \"Hu\"]\n1. h2e2 h9g7 1-0\n\n[Red \"Yang\"]\n1. c3c4 0-1\n";
const MARK: (&str, &str) = ("backup.json", "{\"version\": 1}");

/// The store is dropped before its folder.
struct Device {
    store: Store,
    folder: tempfile::TempDir,
}

impl Device {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::open(folder.path().join("app")), folder }
    }

    fn play(&mut self, table: Table, moves: &str) -> Board {
        let (mut board, now) = (Board::default(), Instant::now());
        board.start(table, now);
        moves.split_whitespace().for_each(|mv| board.play(mv.parse().unwrap(), now).unwrap());
        self.store.save_game(board.table(), TODAY, now);
        board
    }

    fn back_up(&self) -> Vec<u8> {
        let path = self.folder.path().join("all.xqbackup");
        self.store.backup().save(&path, &|_| true).unwrap();
        fs::read(path).unwrap()
    }

    fn restore(&mut self, backup: &[u8]) -> Result<Restored, RestoreError> {
        let restored = self.store.restore().run(Cursor::new(backup), &|_| true)?;
        self.store.finish_restore(&restored);
        Ok(restored)
    }

    /// Each listed game's Red, plies and first comment.
    fn games(&self) -> Vec<String> {
        let job = self.store.librarian().start(|mut database, go_on| {
            database.refresh(go_on)?;
            let found = database.find(&Filter::default(), Order::Natural)?;
            let describe = |id| {
                let record = database.open_game(id)?.0.record;
                let (red, comment) = (record.tags().get("Red"), record.comment(NodeId::ROOT));
                Ok(format!("{} {} {comment}", red.unwrap_or_default(), record.move_count()))
            };
            found.ids().map(describe).collect::<Result<Vec<_>, _>>()
        });
        let mut games = job.finish().unwrap().unwrap();
        games.sort();
        games
    }
}

/// An import with one game annotated and one deleted, a game in progress, progress and settings.
fn rich_device() -> Device {
    let mut device = Device::new();
    let work = device.store.librarian().start(|mut database, go_on| {
        database.import(vec![Source::Bytes("book.pgn".into(), BOOK.into())], go_on);
        let ids: Vec<_> = database.find(&Filter::default(), Order::Red)?.ids().collect();
        let (mut entry, mut editor) = database.open_game(ids[0])?;
        entry.record.set_comment(NodeId::ROOT, "中炮");
        editor.save(&entry.record)?;
        database.delete(&ids[1..].iter().copied().collect(), None)
    });
    work.finish().unwrap().unwrap();
    device.play(Table::default(), "b2e2 b9c7 b0c2");
    device.store.change_progress(|progress| progress.mark_beaten(3));
    for (name, value) in [("board", "paper"), ("pieces", "pictures"), ("engine_path", "/bin/sh")] {
        device.store.set_setting(name, json!(value)).unwrap();
    }
    device
}

fn zip_of(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_restore_adds_everything_once_and_removes_nothing() {
    let backup = rich_device().back_up();
    let mut other = Device::new();
    other.play(Table::default(), "g3g4");
    other.store.start_game();
    other.store.change_progress(|progress| progress.mark_beaten(5));
    other.store.set_setting("pieces", json!("simplified")).unwrap();

    assert_eq!(other.restore(&backup).unwrap().problems, []);
    assert_eq!(other.games(), ["Hu 2 中炮", "Red 1 ", "Red 3 "]);
    assert!([3, 5].into_iter().all(|level| other.store.progress().has_beaten(level)));
    let settings = ["board", "pieces", "engine_path"].map(|name| setting(&other.store, name));
    assert_eq!(settings.map(Option::unwrap), [json!("paper"), json!("simplified"), json!("")]);

    assert_eq!(other.restore(&backup).unwrap().added, 0);
    assert_eq!(other.games().len(), 3);
}

#[test]
fn a_game_that_went_on_is_kept_once_at_its_latest() {
    let (mut phone, mut desk) = (Device::new(), Device::new());
    let board = phone.play(Table::default(), "h2e2");
    let early = phone.back_up();
    assert_eq!(phone.restore(&early).unwrap().added, 0);
    desk.restore(&early).unwrap();

    let mut board = phone.play(board.table().clone(), "h9g7 h0g2");
    board.resign(Side::Black, Instant::now());
    phone.store.save_game(board.table(), TODAY, Instant::now());
    for backup in [phone.back_up(), early] {
        for device in [&mut phone, &mut desk] {
            device.restore(&backup).unwrap();
            assert_eq!(device.games(), ["Red 3 "]);
        }
    }
}

#[test]
fn two_files_of_one_name_are_both_kept() {
    let mut device = Device::new();
    fs::create_dir_all(device.store.library_folder()).unwrap();
    fs::write(device.store.library_folder().join("club.pgn"), "[Red \"Li\"]\n1. b2e2 *").unwrap();
    let backup = zip_of(&[MARK, ("library/club.pgn", BOOK)]);
    assert_eq!([(); 2].map(|()| device.restore(&backup).unwrap().added), [1, 0]);
    assert_eq!(device.games(), ["Hu 2 ", "Li 1 ", "Yang 1 "]);
}

#[test]
fn a_backup_can_write_nowhere_else_and_choose_no_program() {
    let mut device = Device::new();
    let strays = ["../out.pgn", "library/../../out.pgn", "/out.pgn", "library/.index/x", "lock"];
    let settings = "{\"version\": 1, \"engine_path\": \"/bin/sh\", \"level\": 99}";
    let mut entries = vec![MARK, ("settings.json", settings), ("library/book.pgn", BOOK)];
    entries.extend(strays.map(|name| (name, "x")));
    let restored = device.restore(&zip_of(&entries)).unwrap();
    assert!(restored.problems.iter().map(|(name, _)| name).eq(strays));
    assert_eq!((restored.added, &device.store.settings().engine_path), (1, &String::new()));
    assert_eq!(fs::read_dir(device.folder.path()).unwrap().count(), 1);
}

#[test]
fn what_is_no_backup_is_refused_and_damage_costs_only_its_entry() {
    let mut device = Device::new();
    let whole =
        zip_of(&[MARK, ("library/a.pgn", "[Red \"Li\"]\n1. b2e2 *"), ("library/b.pgn", BOOK)]);
    for bytes in [&b""[..], BOOK.as_bytes(), &whole[..whole.len() / 2], &zip_of(&[("a.pgn", BOOK)])]
    {
        assert_eq!(device.restore(bytes).unwrap_err(), RestoreError::NotABackup);
    }
    let later = device.restore(&zip_of(&[("backup.json", "{\"version\": 2}")]));
    assert!(
        matches!(later, Err(RestoreError::UnknownVersion(cause)) if cause.contains("version 2"))
    );
    let bomb = zip_of(&[MARK, ("library/a.pgn", &" ".repeat(33 << 20))]);
    assert_eq!(device.restore(&bomb).unwrap_err(), RestoreError::UnpacksTooLarge);
    assert_eq!(device.games(), [""; 0]);

    let mut damaged = whole.clone();
    let name_end = whole.windows(5).position(|bytes| bytes == b"a.pgn").unwrap() + 5;
    damaged[name_end + 4] ^= 1;
    let restored = device.restore(&damaged).unwrap();
    assert!(restored.problems.iter().map(|(name, _)| name).eq(["library/a.pgn"]));
    assert_eq!(device.games(), ["Hu 2 ", "Yang 1 "]);
}

#[test]
fn a_backup_that_is_stopped_leaves_the_old_file() {
    let device = rich_device();
    let (path, old) = (device.folder.path().join("all.xqbackup"), device.back_up());
    assert!(device.store.backup().save(&path, &|_| false).is_err());
    assert_eq!(fs::read(path).unwrap(), old);
}

fn names(store: &Store) -> Vec<String> {
    store.list_players().finish().unwrap().into_iter().map(|card| card.name).collect()
}

/// The rich device's own player, and Mei, who has a game in progress and is playing.
fn family_device() -> Device {
    let mut device = rich_device();
    device.store.set_setting("language", json!("vi")).unwrap();
    device.store.add_player("Mei", 4);
    device.play(Table::default(), "c3c4");
    device.store.change_progress(|progress| progress.mark_beaten(1));
    device
}

fn beaten(store: &Store) -> [bool; 2] {
    [1, 3].map(|level| store.progress().has_beaten(level))
}

#[test]
fn each_player_has_their_own_things_and_the_last_one_is_there_at_the_next_start() {
    let Device { store, folder } = family_device();
    let mei = store.player();
    drop(store);
    let mut device = Device { store: Store::open(folder.path().join("app")), folder };
    let plies = |store: &Store| store.saved_game().unwrap().game().moves().len();
    let looks = |store: &Store| ["language", "board"].map(|name| setting(store, name).unwrap());
    for _ in 0..2 {
        assert_eq!((beaten(&device.store), plies(&device.store)), ([true, false], 1));
        assert_eq!((looks(&device.store), device.games()), ([json!("vi"), json!("wood")], vec![]));
        device.store.switch_to(PlayerId::default());
        assert_eq!((beaten(&device.store), plies(&device.store)), ([false, true], 3));
        assert_eq!((looks(&device.store)[1].clone(), device.games().len()), (json!("paper"), 1));
        device.store.switch_to(mei);
    }
}

#[test]
fn a_backup_by_any_player_carries_them_all() {
    let old = family_device();
    let (backup, mei) = (old.back_up(), old.store.player());
    let mut new = Device::new();
    for is_first_time in [true, false] {
        let restored = new.restore(&backup).unwrap();
        assert_eq!((restored.added > 0, restored.problems), (is_first_time, vec![]));
    }
    assert_eq!(names(&new.store), ["", "Mei"]);
    assert_eq!((beaten(&new.store), new.games().len()), ([false, true], 2));
    new.store.switch_to(mei);
    assert_eq!((beaten(&new.store), new.games().len()), ([true, false], 1));
    assert_eq!(new.restore(&backup).unwrap().added, 0);
}

#[test]
fn a_backup_cannot_write_outside_a_players_folder_or_add_players_without_end() {
    let paths = (1..=50).map(|id| format!("players/{id:016x}/library/a.pgn"));
    let mut paths = Vec::from_iter(paths);
    paths.push("players/0000000000000001/../../../escaped.pgn".into());
    paths.push("players/../library/b.pgn".into());
    let entries = paths.iter().map(|path| (path.as_str(), BOOK)).chain([MARK]);
    let mut device = Device::new();
    let restored = device.restore(&zip_of(&Vec::from_iter(entries))).unwrap();
    assert_eq!((restored.added, restored.problems.len()), (39, 13));
    assert_eq!(names(&device.store).len(), 40);
}

#[test]
fn only_a_player_who_is_not_playing_can_be_removed() {
    let mut device = family_device();
    let mei = device.store.player();
    let remove = |store: &Store, player| store.remove_player(player).finish().unwrap().is_ok();
    assert!(device.store.flush());
    assert!(!remove(&device.store, mei) && !remove(&device.store, PlayerId::default()));
    let second_copy = Store::open(device.folder.path().join("app"));
    device.store.switch_to(PlayerId::default());
    assert!(!remove(&device.store, mei));
    drop(second_copy);
    assert!(remove(&device.store, mei));
    assert_eq!(names(&device.store), [""]);
}
