//! Damage costs no more than it touches, and is never passed over in silence.

use std::fs;

use xiangqi_library::{Database, Order, Problem};

use crate::{TestLibrary, filter, games, large};

#[test]
fn three_bytes_cut_from_the_catalogue_lose_only_the_entry_that_they_were_in() {
    let mut fixture = TestLibrary::new();
    fixture.add("a.pgn", games("a b c d"));
    let all = fixture.games_of("");
    fixture.library.delete(&all, None).unwrap();
    let files =
        fs::read_dir(fixture.path("library/.catalogue")).unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.map(|path| (fs::read_to_string(&path).unwrap(), path)).collect();
    let (text, path) = files.iter().find(|(text, _)| text.contains("deleted")).unwrap();
    for cut in (0..text.len() - 3).step_by(11) {
        fs::remove_dir_all(fixture.path("library/.catalogue")).unwrap();
        files.iter().for_each(|(text, path)| _ = fixture.write(path.to_str().unwrap(), text));
        fs::write(path, [&text[..cut], &text[cut + 3..]].concat()).unwrap();
        fixture.library = Database::open(fixture.path("library")).unwrap();
        let report = fixture.refresh();
        assert!(
            matches!(&report.problems[..], [(_, Problem::DamagedCatalogue(kept))] if kept.exists())
        );
        let touched = 1 + text[cut..cut + 3].matches('\n').count();
        assert!(fixture.all().len() <= touched, "cut at {cut}");
        assert!(fixture.refresh().problems.is_empty());
    }
}

#[test]
fn many_changes_are_joined_into_one_file_without_loss() {
    let mut fixture = TestLibrary::new();
    fixture.add("a.pgn", games("a b"));
    let (a, mut other) = (fixture.games_of("a"), Database::open(fixture.path("library")).unwrap());
    for _ in 0..55 {
        fixture.library.restore(&a).unwrap();
        other.delete(&a, None).unwrap();
    }
    fixture.refresh();
    assert_eq!(fs::read_dir(fixture.path("library/.catalogue")).unwrap().count(), 1);
    fixture.library = other;
    assert_eq!(fixture.reds(|_| ()), "b");
}

/// Everything that the index can be asked.
fn answers(fixture: &mut TestLibrary) -> String {
    let start = filter(|it| (it.position, it.text) = (Some(Default::default()), "p1".into()));
    let found = fixture.library.find(&filter(|_| ()), Order::Natural).unwrap();
    let records = fixture.library.read_all(&found).map(|entry| entry.unwrap().record);
    let names: Vec<_> = records
        .map(|record| (record.tags().get("Red").map(String::from), record.move_count()))
        .collect();
    let explored = fixture.library.explore(&start).unwrap();
    let by_name = fixture.sorted(Order::Red, |_| ());
    format!("{names:?} {explored:?} {by_name:?} {:?}", fixture.collections())
}

#[test]
fn an_index_with_zeros_or_noise_anywhere_gives_the_same_answers() {
    let mut fixture = TestLibrary::new();
    // Large enough to be copied into the index, and for its cards to fill several pages.
    fixture.add("big.pgn", large(300).replace('x', "") + &" ".repeat(1 << 20));
    fixture.add("small.pgn", games("a b p1"));
    let (expected, index) = (answers(&mut fixture), fixture.path("library/.index/games.sqlite"));
    fixture.library = Database::open(fixture.path("elsewhere")).unwrap();
    let whole = fs::read(&index).unwrap();
    for (block, start) in (0..whole.len()).step_by(4096).enumerate() {
        let mut bytes = whole.clone();
        bytes[start..start + 4096].fill(if block % 5 == 4 { 0x55 } else { 0 });
        fs::write(&index, bytes).unwrap();
        fixture.library = Database::open(fixture.path("library")).unwrap();
        assert!(answers(&mut fixture) == expected, "block {block}");
        fixture.library = Database::open(fixture.path("elsewhere")).unwrap();
    }
}

#[test]
fn an_import_into_a_damaged_index_still_finds_the_copies() {
    let mut fixture = TestLibrary::new();
    fixture.add("a.pgn", games("a b"));
    fixture.library = Database::open(fixture.path("elsewhere")).unwrap();
    let index = fixture.path("library/.index/games.sqlite");
    let whole = fs::read(&index).unwrap();
    for start in (0..whole.len()).step_by(4096) {
        let mut bytes = whole.clone();
        bytes[start..start + 4096].fill(0);
        fs::write(&index, bytes).unwrap();
        fixture.library = Database::open(fixture.path("library")).unwrap();
        let report = fixture.add("b.pgn", games("a c"));
        assert_eq!((report.added, report.problems.len()), (1, 0), "at {start}: {report:?}");
        assert_eq!(fixture.reds(|_| ()), "c a b", "at {start}");
        fs::remove_file(fixture.path("library").join(&fixture.all()[0].file)).unwrap();
        fixture.library = Database::open(fixture.path("elsewhere")).unwrap();
    }
}
