//! Scripts as opponents.

use std::time::{Duration, Instant};

use xiangqi_play::{Board, Event, Player, Proposal, Seats, Table, TimeControl};
use xiangqi_rules::{Ending, Game, Refusal, Side};

fn sit(table: Table, moves: &str) -> Board {
    let (mut board, now) = (Board::default(), Instant::now());
    board.start(table, now);
    moves.split_whitespace().for_each(|mv| board.play(mv.parse().unwrap(), now).unwrap());
    board
}

fn events(board: &mut Board) -> Vec<Event> {
    std::iter::from_fn(|| board.next_event()).filter(|it| *it != Event::Changed).collect()
}

fn against_script(moves: &str) -> Board {
    let seats = Seats { players: [Player::Person, Player::Script], ..Seats::default() };
    let control = TimeControl { base: 60, increment: 0 };
    let mut board = sit(Table::new(Game::default(), seats, Some(control)), moves);
    board.set_consults_scripts(true);
    events(&mut board);
    board
}

#[test]
fn a_consulted_script_decides_on_a_draw() {
    let (mut board, now) = (against_script("h2e2 h9g7"), Instant::now());
    for agrees in [false, true] {
        assert!(!board.offer_draw(now) && !board.offer_draw(now));
        assert_eq!(events(&mut board), [Event::ConsentWanted(Side::Black, Proposal::Draw)]);
        assert!(!board.answer(Side::Red, true, now) && board.answer(Side::Black, agrees, now));
        assert_eq!(events(&mut board)[0], Event::Answered(Proposal::Draw, agrees));
        assert_eq!(
            board.table().outcome().map(|it| it.ending),
            agrees.then_some(Ending::Agreement)
        );
    }
}

#[test]
fn one_undo_against_a_consulted_script_returns_to_the_person() {
    let (mut board, now) = (against_script("h2e2 h9g7"), Instant::now());
    assert!(!board.undo(now) && board.answer(Side::Black, true, now));
    assert!(board.table().game().moves().is_empty());
}

#[test]
fn a_move_overtakes_a_proposal() {
    let (mut board, now) = (against_script("h2e2"), Instant::now());
    board.offer_draw(now);
    board.play("h9g7".parse().unwrap(), now).unwrap();
    assert!(events(&mut board).contains(&Event::Answered(Proposal::Draw, false)));
    assert!(!board.answer(Side::Black, true, now) && board.table().outcome().is_none());
}

#[test]
fn a_consulted_script_moves_only_for_its_own_side() {
    let refusal = against_script("h2e2 h9g7").play("h0g2".parse().unwrap(), Instant::now());
    assert_eq!(refusal, Err(Refusal::WrongTurn { turn: Side::Red }));
}

#[test]
fn a_script_sets_the_clocks() {
    let (mut board, now) = (against_script("h2e2"), Instant::now());
    assert!(board.set_time_left(Side::Black, Duration::from_secs(3), now));
    board.tick(now + Duration::from_secs(2));
    assert_eq!(board.table().outcome(), None);
    board.tick(now + Duration::from_secs(3));
    assert_eq!(board.table().outcome().map(|it| it.ending), Some(Ending::Timeout));
    assert!(!Board::default().set_time_left(Side::Red, Duration::ZERO, now));
}
