//! Starting games, and rematches.

use std::time::Instant;

use serde_json::{Value, json};
use xiangqi_app::{NextStep, Store};
use xiangqi_engine::Level;
use xiangqi_play::{Board, Player, Seats, Table};
use xiangqi_rules::{Game, RuleSet, Side};

/// A store with these settings. It is dropped before its folder.
struct Chosen {
    store: Store,
    _folder: tempfile::TempDir,
}

fn chosen(settings: Value) -> Chosen {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(folder.path());
    for (name, value) in settings.as_object().unwrap() {
        store.set_setting(name, value.clone()).unwrap();
    }
    Chosen { store, _folder: folder }
}

fn sit(table: Table, moves: &str) -> Board {
    let (mut board, now) = (Board::default(), Instant::now());
    board.start(table, now);
    moves.split_whitespace().for_each(|mv| board.play(mv.parse().unwrap(), now).unwrap());
    board
}

fn minutes(table: &Table) -> [u64; 2] {
    table.time_left(Instant::now()).unwrap().map(|time| time.as_secs() / 60)
}

fn reloaded(table: &Table) -> Table {
    Table::from_save(&table.to_save(Instant::now())).unwrap()
}

#[test]
fn the_computer_gives_its_handicap_from_whichever_side_it_has() {
    let settings =
        json!({"side": "black", "level": 4, "handicap": "chariot", "rule_set": "capture"});
    let table = chosen(settings).store.start_game();
    assert_eq!((table.own_side(), table.seats().level.number()), (Some(Side::Black), 4));
    assert!(table.game().start().to_string().contains("/1NBAKABNR w"));
    assert_eq!(table.game().rules(), RuleSet::STANDARD);
    assert!(!table.rematch_swaps_sides());
    let rematch = table.rematch();
    assert_eq!((rematch.game(), rematch.seats()), (table.game(), table.seats()));
}

#[test]
fn lots_give_either_side_and_a_missing_engine_gives_the_computer() {
    fastrand::seed(1);
    let mut choices = chosen(json!({"side": "random", "opponent": "engine"}));
    let players: Vec<_> = (0..20).map(|_| choices.store.start_game().seats().players).collect();
    assert!(players.contains(&[Player::Person, Player::Computer]));
    assert!(players.contains(&[Player::Computer, Player::Person]));
}

#[test]
fn friends_get_a_handicap_and_unequal_clocks_that_follow_them() {
    let mut settings =
        json!({"opponent": "person", "friend_clock_minutes": 90, "clock_minutes_black": 7});
    let board = sit(chosen(settings.clone()).store.start_game(), "h2e2 h9g7");
    assert_eq!(minutes(&reloaded(board.table()).rematch()), [7, 90]);

    settings["friend_handicap"] = json!("both-horses");
    settings["friend_handicap_giver"] = json!("black");
    let table = chosen(settings).store.start_game();
    assert!(table.game().start().to_string().starts_with("r1bakab1r/"));
    assert_eq!((minutes(&table), minutes(&table.rematch())), ([90, 7], [90, 7]));
}

#[test]
fn a_game_taken_over_keeps_its_moves_and_cannot_undo_them() {
    let opening = sit(Table::default(), "h2e2 h9g7 h0g2").table().game().clone();
    let table = chosen(json!({"opponent": "person", "friend_clock_minutes": 5}))
        .store
        .go_on_from(opening.clone())
        .unwrap();
    assert!(!table.is_begun() && !table.can_undo());
    let board = sit(table, "");
    assert!(!board.is_paused() && board.table().running_clock().is_none());
    let table = reloaded(sit(board.table().clone(), "i9h9").table());
    assert_eq!((table.game().moves().len(), table.rematch().game()), (4, &opening));
}

#[test]
fn a_loss_leads_to_review_and_a_win_to_the_next_level() {
    let after = |store: &mut Store, loser| {
        let mut board = sit(store.start_game(), "h2e2");
        assert_eq!(store.next_step(board.table()), None);
        board.resign(loser, Instant::now());
        board.table().clone()
    };
    let Chosen { store, .. } = &mut chosen(json!({}));
    let (won, second) = (after(store, Side::Black), Level::new(2).unwrap());
    assert_eq!(store.next_step(&won), Some(NextStep::Promotion(second)));
    assert_eq!(
        store.start_next_level(&won).unwrap().seats(),
        Seats { level: second, ..won.seats() }
    );
    assert_eq!(store.settings().level.0, second);
    let set_up = Game::new("3k5/9/9/9/9/9/9/9/R8/4K4 w".parse().unwrap(), RuleSet::STANDARD);
    let easy = sit(store.go_on_from(set_up).unwrap(), "a1d1").table().clone();
    assert_eq!(store.next_step(&easy), Some(NextStep::Rematch));
    assert_eq!(store.start_rematch(&won).own_side(), Some(Side::Black));
    assert!(store.settings().flipped);
    assert_eq!(
        Side::ALL.map(|side| store.player_name(&won, side)),
        ["Player", "Computer, level 1"]
    );
    let lost = after(store, Side::Red);
    assert_eq!(store.next_step(&lost), Some(NextStep::Review));
    for settings in
        [json!({"level": 12}), json!({"opponent": "person"}), json!({"opponent": "matched"})]
    {
        let Chosen { store, .. } = &mut chosen(settings);
        let won = after(store, Side::Black);
        assert_eq!(store.next_step(&won), Some(NextStep::Rematch));
    }
}

#[test]
fn jieqi_has_no_handicap_and_no_rating_and_the_national_rules_have_both() {
    let jieqi = chosen(json!({"variant": "jieqi", "handicap": "chariot"})).store.start_game();
    assert_eq!(*jieqi.game().start(), RuleSet::JIEQI.variant().start());
    assert!(jieqi.rematch_swaps_sides() && !xiangqi_app::is_rated(&jieqi));
    let national = chosen(json!({"computer_rule_set": "chinese"})).store.start_game();
    assert_eq!(reloaded(&national).game().rules(), RuleSet::CHINESE);
    assert!(xiangqi_app::is_rated(&national));
}
