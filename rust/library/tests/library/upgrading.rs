//! Libraries that earlier releases saved. Whole folders of theirs are in `tests/tests/released`.

use xiangqi_library::Problem;

use crate::{TestLibrary, games};

const CATALOGUE: &str = r#"{"version":1,"deleted":[["143dd9ba87320e14",1,99999],["143dd9ba87320e17",1,0]],
    "moved":[["143dd9ba87320e15",1,"00000000000000ff"]],"names":{"00000000000000ff":"Best"}}"#;

fn version_1(catalogue: &str) -> TestLibrary {
    let fixture = TestLibrary::new();
    fixture.write("library/棋谱.pgn", games("a b c d"));
    fixture.write("library/143dd9ba87320e16-edit.pgn", games("edited"));
    fixture.write("library/.catalogue.json", catalogue);
    fixture
}

#[test]
fn a_catalogue_of_version_1_follows_its_games_from_then_on() {
    let mut fixture = version_1(CATALOGUE);
    assert!(fixture.refresh().problems.is_empty());
    assert_eq!(
        fixture.library.formerly("143dd9ba87320e15".parse().unwrap()).unwrap(),
        fixture.all()[0].id
    );
    fixture.write("library/棋谱.pgn", games("new a b c d"));
    // As a sync tool would bring it back.
    fixture.write("library/.catalogue.json", CATALOGUE);
    fixture.rebuild();
    assert_eq!(
        [fixture.reds(|_| ()), fixture.reds(|it| it.is_deleted = true)],
        ["new b edited", "a"]
    );
    assert_eq!(fixture.collections(), ["Best 1", "棋谱 2"]);
    assert_eq!(fixture.editor("edited").original().unwrap().tags().get("Red"), Some("c"));
}

#[test]
fn a_damaged_one_loses_one_entry_and_is_kept() {
    let damaged = CATALOGUE.replace(",99999]", ",999");
    let mut fixture = version_1(&damaged);
    let report = fixture.refresh();
    let [(_, Problem::DamagedCatalogue(kept))] = &report.problems[..] else { panic!("{report:?}") };
    assert_eq!(std::fs::read_to_string(kept).unwrap(), damaged);
    assert_eq!(
        (fixture.reds(|_| ()), fixture.collections()),
        ("a b edited".into(), vec!["Best 1".into(), "棋谱 2".into()])
    );
}
