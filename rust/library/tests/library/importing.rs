use std::cell::Cell;
use std::fs;
use std::io::{Cursor, Write};

use xiangqi_library::{Database, Order, Problem, Source};
use xiangqi_records::{Collection, Notation, OpenError, Target};
use zip::write::SimpleFileOptions;

use crate::{TestLibrary, filter, games, large};

fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_folder_is_one_collection_in_its_natural_order_even_when_it_grows() {
    let mut fixture = TestLibrary::new();
    for (name, reds) in [("第十局", "d"), ("第二局", "a b"), ("附录/1", "e")] {
        fixture.write(&format!("《橘中秘》/{name}.pgn"), games(reds));
    }
    fixture.write("《橘中秘》/readme.txt", "Thank you for downloading.");
    fixture.write("《橘中秘》/cover.jpg", [0xff, 0xd8, 0, 1, 2, 3, 4, 5]);
    let report = fixture.import(&fixture.path("《橘中秘》"));
    assert_eq!((report.added, report.passed_over.len(), report.problems.len()), (4, 2, 0));

    fixture.add("later.pgn", games("z"));
    assert_eq!(fixture.reds(|_| ()), "z a b d e");
    fixture.write("《橘中秘》/第九局.pgn", games("c"));
    let report = fixture.import(&fixture.path("《橘中秘》"));
    assert_eq!((report.read, report.added), (5, 1));
    assert_eq!(fixture.reds(|_| ()), "a b c d e z");
    assert_eq!(fixture.collections(), ["later 1", "《橘中秘》 5"]);
    assert!(!fixture.refresh().is_changed);
}

#[test]
fn many_files_chosen_in_one_folder_are_one_collection_and_so_are_pastes() {
    let mut fixture = TestLibrary::new();
    let file =
        |it| Source::Path(fixture.write(&format!("club/{it}.pgn"), games(&format!("p{it}"))));
    let pastes = ["a", "b"].map(|red| Source::Bytes("Clipboard".into(), games(red).into()));
    let sources = (0..11).map(file).chain(pastes).collect();
    fixture.library.import(sources, &|_| true);
    assert_eq!(fixture.collections(), ["Clipboard 2", "club 11"]);
}

#[test]
fn a_zip_is_unpacked_inside_the_library_with_its_names_in_any_encoding() {
    let mut fixture = TestLibrary::new();
    let [a, b, c] = ["a", "b", "c"].map(games);
    let files = [
        ("../../out.pgn", &*b),
        ("NNNNNNNNNNNNNNNN/10.pgn", &*c),
        ("__MACOSX/x", "."),
        ("9.pgn", &*a),
    ];
    let mut bytes = zip(&files);
    let name = xiangqi_records::Encoding::GB18030.encode("清代王再越梅花谱");
    while let Some(at) = bytes.windows(16).position(|it| it == b"NNNNNNNNNNNNNNNN") {
        bytes[at..at + 16].copy_from_slice(&name);
    }
    let report = fixture.add("books.zip", &bytes);
    // So few characters are too few to be sure of.
    assert!(
        matches!(report.problems[..], [(_, Problem::DoubtfulNames)])
            && report.passed_over.is_empty()
    );
    assert_eq!(
        (fixture.reds(|_| ()), fixture.collections()),
        ("a b c".into(), vec!["books 3".into()])
    );
    assert_eq!(fixture.reds(|it| it.text = "梅花譜".into()), "c");
    assert_eq!(fs::read_dir(fixture.path("")).unwrap().count(), 2);

    let report = fixture.add("cut.zip", &bytes[..bytes.len() / 2]);
    assert!(matches!(&report.problems[..], [(name, Problem::Unreadable(_))] if name == "cut.zip"));
}

#[test]
fn a_zips_names_may_be_in_big5() {
    let mut fixture = TestLibrary::new();
    fixture.add("a.zip", include_bytes!("reports/zip-big5-1.zip"));
    assert!(fixture.all()[0].file.contains("中炮對屏風馬"));
}

#[test]
fn a_zip_is_read_inside_another_and_where_it_lies_in_the_library() {
    let inner = zip(&[("b.pgn", games("b"))]);
    let outer = zip(&[("a.pgn", games("a").into_bytes()), ("more.zip", inner)]);
    for is_imported in [true, false] {
        let mut fixture = TestLibrary::new();
        let file =
            fixture.write(if is_imported { "books.zip" } else { "library/books.zip" }, &outer);
        let report = if is_imported { fixture.import(&file) } else { fixture.refresh() };
        assert!(report.problems.is_empty() && report.gameless.is_empty(), "{report:?}");
        assert_eq!(
            (fixture.reds(|it| it.text = "more".into()), fixture.collections()),
            ("b".into(), vec!["books 2".into()])
        );
        assert_eq!(fixture.editor("b").record().move_count(), 2);
    }
}

#[test]
fn a_zip_that_unpacks_to_too_much_is_refused_unread() {
    let bomb = zip(&[("a.pgn", games("a") + &" ".repeat(33 << 20))]);
    let deep = (0..4).fold(zip(&[("a.pgn", games("a"))]), |inner, _| zip(&[("inner.zip", inner)]));
    for bytes in [zip(&[("bomb.zip", &bomb)]), bomb, deep] {
        let report = TestLibrary::new().add("a.zip", bytes);
        assert!(
            matches!(report.problems[..], [(_, Problem::ZipTooLarge)]) && report.read == 0,
            "{report:?}"
        );
    }
}

#[test]
fn a_file_that_was_asked_for_by_name_and_is_no_record_is_a_problem() {
    let mut fixture = TestLibrary::new();
    let report = fixture.add("notes.txt", "Nothing here.");
    assert!(matches!(report.problems[..], [(_, Problem::NotRecords(OpenError::NoGames))]));
    let report = fixture.import(&fixture.path("absent.pgn"));
    assert!(matches!(report.problems[..], [(_, Problem::Unreadable(_))]));
    let report = fixture.add("flawed.pgn", "[Red \"a\"]\n1. h2e2 a0a9 *");
    assert_eq!((report.added, report.flawed, report.warnings.len()), (1, 1, 1));
}

#[test]
fn the_same_game_shows_once_unless_its_notes_or_its_players_differ() {
    let mut fixture = TestLibrary::new();
    let game = "[Red \"胡榮華\"]\n[Date \"1982.10.14\"]\n1. h2e2 h9g7 1-0\n";
    fixture.add("first.pgn", game);
    let first = fixture.all()[0].id;
    let record = Collection::open(game).unwrap().games().next().unwrap().unwrap().record;
    for target in [Target::DhtmlXq, Target::PgnGbk(Notation::SimplifiedChinese)] {
        assert_eq!(fixture.add("again.txt", record.write(target).bytes).added, 0);
    }
    assert_eq!(fixture.add("b.pgn", game.replace("胡榮華", "胡荣华").replace(".1", "-1")).added, 0);
    assert_eq!(fixture.all()[0].id, first);
    assert!(fixture.collections().contains(&"b 1".into()));
    for other in ["h9g7 {good}", "h9g7!", "h9g7 (1... b9c7)"].map(|it| game.replace("h9g7", it)) {
        assert_eq!(fixture.add("c.pgn", other).added, 1);
    }
    assert_eq!(fixture.add("d.pgn", game.replace("胡榮華", "楊官璘")).added, 1);
}

#[test]
fn a_game_of_a_large_file_is_read_whole_without_its_file() {
    let mut fixture = TestLibrary::new();
    let special = "[Red \"notes\"]\n{intro} 1. h2e2! {a} h9g7 (1... b9c7) *\n\n\
        [Red \"ending\"]\n[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 b - - 7 30\"]\n30... d9d8 31. a1a8 1-0\n\n\
        [Red \"diagram\"]\n[FEN \"3k5/9/9/9/9/9/9/9/R8/4K4 b\"]\n*\n\n";
    let text = large(3) + special + "[Red \"flawed\"]\n1. h2e2 a0a9 *\n";
    fixture.add("big.pgn", &text);
    let (collection, all) = (Collection::open(text).unwrap(), fixture.all());
    assert_eq!(fixture.library.read(all[6].id).unwrap().warnings.len(), 1);
    fs::remove_file(fixture.path("library").join(&all[0].file)).unwrap();
    for (game, entry) in all.iter().zip(collection.games()).take(6) {
        let (read, entry) = (fixture.library.read(game.id).unwrap(), entry.unwrap());
        assert_eq!((read.record, read.bookmark), (entry.record, entry.bookmark));
    }
}

#[test]
fn cancelling_keeps_the_files_that_were_read_and_nothing_of_the_next() {
    let mut fixture = TestLibrary::new();
    let sources = [fixture.write("a.pgn", games("a")), fixture.write("b.pgn", large(100))];
    let calls = Cell::new(0);
    let report = fixture
        .library
        .import(sources.map(Source::Path).into(), &|_| calls.replace(calls.get() + 1) < 50);
    assert!(report.is_cancelled && report.problems.is_empty());
    assert!(!fixture.refresh().is_changed);
    assert_eq!(fixture.reds(|_| ()), "a");
}

#[test]
fn files_that_are_added_edited_or_removed_by_hand_are_followed() {
    let mut fixture = TestLibrary::new();
    let file = fixture.write("library/mine.pgn", games("a b"));
    fixture.write("library/junk.txt", "junk");
    assert_eq!(fixture.refresh().gameless, [fixture.path("library/junk.txt")]);
    let stale = fixture.library.find(&filter(|_| ()), Order::Natural).unwrap();
    fs::write(&file, games("c d e")).unwrap();
    assert!(fixture.library.read(stale.id(1).unwrap()).is_err());
    assert!(fixture.refresh().problems.is_empty());
    assert_eq!(fixture.reds(|_| ()), "c d e");
    fs::remove_file(file).unwrap();
    fixture.refresh();
    assert_eq!(fixture.library.summaries(&stale, 0..2).unwrap(), [None, None]);
    assert!(fixture.all().is_empty() && fixture.path("library/junk.txt").exists());
}

#[test]
fn a_record_opens_where_nothing_can_be_written() {
    let mut fixture = TestLibrary::new();
    let in_the_way = fixture.write("blocked", "a file");
    fixture.library = Database::open(&in_the_way).unwrap();
    let report = fixture.add("a.pgn", games("a"));
    assert!(matches!(report.problems[..], [(_, Problem::NotKept(_))]));
    let game = fixture.all()[0].id;
    assert_eq!(Database::open(in_the_way).unwrap().read(game).unwrap().record.move_count(), 2);
}

#[test]
fn programs_that_open_and_import_at_once_lose_nothing() {
    let fixture = TestLibrary::new();
    let folder = fixture.path("shared");
    std::thread::scope(|scope| {
        for name in ["a", "b", "c", "d"] {
            let folder = &folder;
            scope.spawn(move || {
                let mut library = Database::open(folder).unwrap();
                let source =
                    Source::Bytes(format!("{name}.pgn"), games(&format!("{name} x{name}")).into());
                assert!(library.import(vec![source], &|_| true).problems.is_empty());
                library.refresh(&|_| true).unwrap();
                let found =
                    library.find(&filter(|it| it.player = format!("x{name}")), Order::Natural);
                library.delete(&found.unwrap().ids().collect(), None).unwrap();
            });
        }
    });
    let mut fixture = TestLibrary { library: Database::open(folder).unwrap(), ..fixture };
    assert_eq!(crate::reds(fixture.sorted(Order::Red, |_| ())), "a b c d");
}

#[test]
fn a_long_game_shows_once_under_other_tags_and_is_found_by_any_of_them() {
    let moves = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 a9b9 \
                 a0b0 i8g8 g6f6 g7h5 b0b6 g5g4 f6f8 h5g3 f8g8 b7a7 b6b9 c7b9 g8g9 h9g9";
    let game = |red, event| {
        format!("[Red \"{red}\"]\n[Black \"胡榮華\"]\n[Event \"{event}\"]\n{moves} 1-0\n")
    };
    let mut fixture = TestLibrary::new();
    fixture.add("a.pgn", game("李家華", "個人賽"));
    assert_eq!(fixture.add("b.pgn", game("甘肃 李家华", "全國賽")).added, 0);
    assert_eq!(fixture.reds(|it| it.event = "全國賽".into()), "甘肃 李家华");
    assert_eq!(fixture.add("c.pgn", game("楊官璘", "個人賽")).added, 1);
}
