use std::fs;

use xiangqi_library::{CollectionId, Database, Editor, Edits, GAME_ID_TAG};
use xiangqi_records::{Collection, NodeId, Notation, Record, Target};

use crate::{TestLibrary, copy_over, games};

/// Adds a first move with a comment.
pub(crate) fn note(editor: &mut Editor, mv: &str, comment: &str) {
    let mut record = editor.record().clone();
    let node = record.add_move(NodeId::ROOT, mv.parse().unwrap()).unwrap();
    record.set_comment(node, comment);
    editor.save(&record).unwrap();
}

pub(crate) fn comments(record: &Record) -> Vec<String> {
    let comments = record.subtree(NodeId::ROOT).flat_map(|node| record.comment(node).lines());
    let mut comments: Vec<_> = comments.map(String::from).collect();
    comments.sort();
    comments
}

impl TestLibrary {
    pub(crate) fn editor(&mut self, red: &str) -> Editor {
        let game = self.all().into_iter().find(|game| game.red == red).unwrap();
        self.library.open_game(game.id).unwrap().1
    }

    pub(crate) fn comments(&mut self, red: &str) -> Vec<String> {
        comments(self.editor(red).record())
    }

    fn edit_files(&self) -> usize {
        let names =
            fs::read_dir(self.path("library")).unwrap().map(|file| file.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().ends_with("-edit.pgn")).count()
    }
}

#[test]
fn an_edit_takes_its_games_place_and_can_be_reverted() {
    let mut fixture = TestLibrary::new();
    fixture.add("three.pgn", games("a b c"));
    let (before, mut editor) = (fixture.all(), fixture.editor("b"));
    note(&mut editor, "a3a4", "first");
    note(&mut editor, "c3c4", "second");
    assert_eq!(fixture.comments("b"), ["first", "second"]);
    fixture.refresh();
    assert_eq!((fixture.reds(|_| ()), fixture.edit_files()), ("a b c".into(), 1));
    let edited = fixture.all().remove(1);
    assert_eq!(
        (edited.id, edited.collection, edited.is_edited),
        (before[1].id, before[1].collection, true)
    );
    let imported = fs::read_to_string(fixture.path("library").join(&before[1].file));
    assert_eq!(imported.unwrap(), games("a b c"));

    let mut editor = fixture.editor("b");
    editor.save(&editor.original().unwrap().clone()).unwrap();
    fixture.rebuild();
    assert_eq!(fixture.all(), before);
    assert!(fixture.comments("b").is_empty());
}

#[test]
fn a_game_in_two_collections_is_edited_once() {
    let mut fixture = TestLibrary::new();
    fixture.add("one.pgn", games("a b"));
    fixture.add("two.pgn", games("a c"));
    let collections = fixture.library.collections().unwrap();
    for (collection, (mv, comment)) in
        collections[2..].iter().rev().zip([("a3a4", "x"), ("c3c4", "y")])
    {
        let listed =
            fixture.sorted(xiangqi_library::Order::Red, |it| it.collection = Some(collection.id));
        note(&mut fixture.library.open_game(listed[0].id).unwrap().1, mv, comment);
        fixture.refresh();
    }
    assert_eq!((fixture.all().len(), fixture.comments("a")), (3, vec!["x".into(), "y".into()]));
    assert_eq!(fixture.collections(), ["one 2", "two 2"]);
}

#[test]
fn two_programs_that_edit_one_game_keep_both_edits() {
    let mut fixture = TestLibrary::new();
    fixture.add("a.pgn", games("a"));
    let game = fixture.all()[0].id;
    let editors = [(); 2]
        .map(|()| Database::open(fixture.path("library")).unwrap().open_game(game).unwrap().1);
    std::thread::scope(|scope| {
        for (mut editor, (name, own)) in editors.into_iter().zip([("x", "a3a4"), ("y", "c3c4")]) {
            scope.spawn(move || {
                for draft in 1..=5 {
                    note(&mut editor, own, &format!("{name} alone {draft}"));
                    note(&mut editor, "h2e2", &format!("{name} shared {draft}"));
                }
            });
        }
    });
    assert_eq!(fixture.comments("a"), ["x alone 5", "x shared 5", "y alone 5", "y shared 5"]);
    assert_eq!(fixture.edit_files(), 1);
}

#[test]
fn copying_one_library_over_another_keeps_the_work_of_both() {
    let (mut home, mut club) = (TestLibrary::new(), TestLibrary::new());
    home.add("book.pgn", games("a b c d e"));
    note(&mut home.editor("a"), "a3a4", "common");
    copy_over(&home.path("library"), &club.path("library"));
    for (fixture, deleted, moved, mv) in
        [(&mut home, "b", "c", "c3c4"), (&mut club, "d", "e", "e3e4")]
    {
        fixture.refresh();
        let (deleted, games) = (fixture.games_of(deleted), fixture.games_of(moved));
        let collection = fixture.library.create_collection(moved).unwrap();
        fixture.library.delete(&deleted, None).unwrap();
        fixture.library.move_games(&games, None, collection).unwrap();
        note(&mut fixture.editor("a"), mv, moved);
    }
    copy_over(&club.path("library"), &home.path("library"));
    home.refresh();
    copy_over(&home.path("library"), &club.path("library"));
    club.refresh();
    for mut fixture in [home, club] {
        assert_eq!(fixture.collections(), ["book 1", "c 1", "e 1"]);
        assert_eq!(fixture.comments("a"), ["c", "common", "e"]);
        assert_eq!(
            (fixture.reds(|it| it.is_deleted = true), fixture.edit_files()),
            ("b d".into(), 1)
        );
    }
}

#[test]
fn an_edit_outlasts_its_file_and_gains_what_the_file_gains() {
    let mut fixture = TestLibrary::new();
    let file = fixture.write("library/book.pgn", games("a b"));
    fixture.refresh();
    note(&mut fixture.editor("a"), "a3a4", "mine");
    fs::write(&file, games("a b").replace("h9g7", "h9g7 {theirs}")).unwrap();
    fixture.refresh();
    assert_eq!(
        (fixture.reds(|_| ()), fixture.comments("a")),
        ("a b".into(), vec!["mine".into(), "theirs".into()])
    );
    fs::remove_file(file).unwrap();
    fixture.rebuild();
    assert_eq!((fixture.collections(), fixture.comments("a").len()), (vec!["book 1".into()], 2));
    assert!(fixture.editor("a").original().is_none());
}

#[test]
fn a_bare_position_is_filed_only_while_something_is_added_to_it() {
    let mut fixture = TestLibrary::new();
    let mut editor = Edits::new(fixture.path("library")).begin_study(Record::default());
    editor.save(&Record::default()).unwrap();
    assert_eq!(fixture.edit_files(), 0);
    note(&mut editor, "a3a4", "idea");
    fixture.refresh();
    let [study] = &fixture.all()[..] else { panic!("not one game") };
    assert_eq!(
        (study.id, study.collection, study.is_study),
        (editor.id(), CollectionId::MY_STUDIES, true)
    );
    editor.save(&Record::default()).unwrap();
    fixture.refresh();
    assert_eq!(fixture.all(), []);
}

#[test]
fn notes_on_a_game_in_progress_are_with_it_when_it_is_over() {
    let played = |moves: &str| {
        let text = format!("[Red \"me\"]\n[{GAME_ID_TAG} \"00000000000000aa\"]\n{moves}");
        Collection::open(text).unwrap().games().next().unwrap().unwrap().record
    };
    let mut fixture = TestLibrary::new();
    let mut editor = Edits::new(fixture.path("library")).open_played(played("1. h2e2 *")).unwrap();
    let mut record = editor.record().clone();
    let first = record.main_line().next().unwrap();
    let guess = record.add_move(first, "b9c7".parse().unwrap()).unwrap();
    record.set_comment(guess, "expected");
    editor.save(&record).unwrap();
    let finished = played("1. h2e2 h9g7 2. h0g2 1-0").write(Target::Pgn(Notation::Iccs));
    fixture.write("library/1700000000000-1-game.pgn", finished.bytes);
    fixture.refresh();
    let [game] = &fixture.all()[..] else { panic!("not one game") };
    assert_eq!((game.plies, &*game.result), (3, "1-0"));
    assert_eq!(fixture.comments("me"), ["expected"]);
}

#[test]
fn an_edit_brings_a_deleted_game_back() {
    let mut fixture = TestLibrary::new();
    fixture.add("a.pgn", games("a"));
    let (mut editor, a) = (fixture.editor("a"), fixture.games_of("a"));
    fixture.library.delete(&a, None).unwrap();
    note(&mut editor, "a3a4", "worth keeping");
    assert_eq!(fixture.comments("a"), ["worth keeping"]);
}
