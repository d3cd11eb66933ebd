use xiangqi_records::{Collection, EditError, NodeId, Notation, Record, Target};
use xiangqi_rules::{Fault, Game, Position, Refusal, RuleSet, Setup, Side};

use crate::{main_line, outline, read_clean};

fn add(record: &mut Record, parent: NodeId, mv: &str) -> NodeId {
    record.add_move(parent, mv.parse().unwrap()).unwrap()
}

#[test]
fn moves_are_added_promoted_and_deleted() {
    let mut record = Record::default();
    let [cannon, soldier, elephant] =
        ["h2e2", "c3c4", "g0e2"].map(|mv| add(&mut record, NodeId::ROOT, mv));
    let [_, reply] = ["h9g7", "g6g5"].map(|mv| add(&mut record, elephant, mv));
    assert_eq!(add(&mut record, NodeId::ROOT, "c3c4"), soldier);
    assert_eq!(record.path_to(reply), [elephant, reply]);
    assert_eq!(record.position(reply).unwrap().move_number(), 2);

    record.promote_to_main_line(reply);
    assert_eq!(outline(&record), "1:g0e2 2:g6g5 2:h9g7 1:h2e2 1:c3c4");
    record.delete(soldier);
    record.promote(cannon);
    record.delete(elephant);
    let horse = add(&mut record, NodeId::ROOT, "b0c2");
    assert_eq!((outline(&record).as_str(), record.move_count()), ("1:h2e2 1:b0c2", 2));
    assert!(!record.contains(reply) && ![soldier, elephant, reply].contains(&horse));
}

#[test]
fn an_unknown_id_changes_nothing() {
    let mut record = read_clean("1. h2e2");
    let (before, stranger) = (record.clone(), NodeId::from(u32::MAX));
    record.promote_to_main_line(stranger);
    record.promote(NodeId::ROOT);
    record.delete(stranger);
    record.delete(NodeId::ROOT);
    record.set_comment(stranger, "lost");
    record.set_glyphs(stranger, &[1]);
    assert_eq!(record.add_move(stranger, "h2e2".parse().unwrap()), Err(EditError::NoSuchNode));
    assert_eq!((record.position(stranger), record.subtree(stranger).count()), (None, 0));
    assert_eq!(record, before);
}

#[test]
fn only_legal_moves_are_added() {
    let add = |mut record: Record| record.add_move(NodeId::ROOT, "h9g7".parse().unwrap());
    assert_eq!(
        add(Record::default()),
        Err(EditError::Illegal(Refusal::WrongTurn { turn: Side::Red }))
    );
    let no_general = Fault::NoGeneral { side: Side::Red };
    assert_eq!(add(Record::new(Setup::EMPTY)), Err(EditError::UnplayableStart(no_general)));
}

#[test]
fn equality_is_by_content() {
    let mut edited = read_clean("1. c3c4 (1. h2e2 h9g7)");
    let first = edited.main_line().next().unwrap();
    edited.delete(first);
    assert_eq!(edited, read_clean("1. h2e2 h9g7"));
    for other in ["1. h2e2", "1. h2e2 h9g7 {x}", "1. h2e2! h9g7", "1. h2e2 h9g7 1-0"] {
        assert_ne!(edited, read_clean(other));
    }
}

#[test]
fn tags_take_their_usual_names_and_keep_their_order() {
    let mut record = Record::default();
    let tags = record.tags_mut();
    for (name, value) in
        [("Level", "3"), ("white", "a"), ("RESULT", "黑勝"), ("level", "4"), ("X", "")]
    {
        tags.set(name, value);
    }
    assert_eq!(tags.remove("x").as_deref(), Some(""));
    assert_eq!(Vec::from_iter(tags.iter()), [("Level", "4"), ("Red", "a"), ("Result", "0-1")]);
}

#[test]
fn a_game_in_which_the_general_is_taken_survives_saving() {
    let (mut game, moves) =
        (Game::new(Position::default(), RuleSet::CAPTURE), "h2e2 a6a5 e2e6 f9e8 e6e9");
    moves.split(' ').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let mut record = Record::from(&game);
    assert_eq!((main_line(&record).as_str(), record.tags().get("Result")), (moves, Some("1-0")));
    for &notation in Notation::ALL {
        assert_eq!(read_clean(record.write(Target::Pgn(notation)).bytes), record);
    }
    let last = record.main_line().last().unwrap();
    let beyond = record.add_move(last, "a5a4".parse().unwrap());
    assert_eq!(beyond, Err(EditError::Illegal(Refusal::GameOver)));
}

#[test]
fn bookmarks_find_games_again_in_every_format_that_has_several() {
    fn shareable<T: Send + Sync>(value: T) -> T {
        value
    }
    for reader in ["text", "dhtmlxq", "cbl", "old-cbl"] {
        let file = crate::mutation::seed_file(reader, 2);
        let file = if reader == "old-cbl" { crate::fixtures::bridge::old_cbl(&file) } else { file };
        let collection = shareable(Collection::open(file).unwrap());
        let mut games = collection.games();
        let first = games.next().unwrap().unwrap();
        assert!(games.progress() > 0.0 && games.progress() < 1.0, "{reader}");
        let second = shareable(games.next().unwrap().unwrap());
        assert!(games.next().is_none() && games.progress() == 1.0, "{reader}");
        assert_eq!(second.bookmark.number(), 2);
        assert_eq!(collection.game(second.bookmark).unwrap().record, second.record);
        assert_eq!(collection.game(first.bookmark).unwrap().record, first.record);
        assert!(Collection::open("1. 炮二平五").unwrap().game(second.bookmark).is_err());
    }
}
