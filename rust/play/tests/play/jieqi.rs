//! Jieqi at one board: nobody peeks.

use std::time::Instant;

use xiangqi_engine::Level;
use xiangqi_play::{Board, Event, Player, Seats, Table};
use xiangqi_records::{Collection, Notation, Target};
use xiangqi_rules::{Deal, Game, RuleSet, Side, Variant};

fn sit(players: [Player; 2], deal: u64, moves: &str) -> Board {
    let game = Game::new(Variant::Jieqi.start(), RuleSet::JIEQI);
    let table = Table::new(game, Seats { players, level: Level::FULL }, None).dealt(Deal(deal));
    let (mut board, now) = (Board::default(), Instant::now());
    board.start(table, now);
    moves.split_whitespace().for_each(|mv| board.play(mv.parse().unwrap(), now).unwrap());
    board
}

const FRIENDS: [Player; 2] = [Player::Person; 2];

#[test]
fn what_an_engine_is_shown_and_its_move_do_not_depend_on_the_deal() {
    // Red's cannon turns up the same in every deal, and takes whatever that deal has on b9.
    let boards = Vec::from_iter((0..12).map(|deal| sit(FRIENDS, deal, "b2b9C")));
    let views = |side| Vec::from_iter(boards.iter().map(|it| it.table().game_seen_by(Some(side))));
    assert!(views(Side::Red).iter().any(|view| *view != views(Side::Red)[0]), "the deals differ");
    assert!(views(Side::Black).iter().all(|view| view == boards[0].table().game()));

    let hint = |mut board: Board| {
        let seats = Seats { players: [Player::Script, Player::Person], ..Seats::default() };
        board.set_seats(seats, Instant::now());
        assert!(board.request_hint());
        loop {
            board.tick(Instant::now());
            if let Some(Event::Hint(mv)) = board.next_event() {
                break mv;
            }
            std::thread::yield_now();
        }
    };
    let moves = Vec::from_iter(boards.into_iter().take(4).map(hint));
    assert!(moves.iter().all(|&mv| mv == moves[0]), "{moves:?}");
}

#[test]
fn a_capture_is_shown_to_its_captor_and_at_the_end_to_all() {
    let mut board = sit([Player::Person, Player::Script], 3, "b2b9 h7h0");
    let taken = |board: &Board, side, viewer| board.table().captures(side, 2, viewer);
    let (reds, blacks) =
        (taken(&board, Side::Red, None), taken(&board, Side::Black, Some(Side::Black)));
    assert!(reds != "x" && blacks != "X");
    assert_eq!(
        [taken(&board, Side::Black, None), taken(&board, Side::Red, Some(Side::Black))],
        ["X", "x"]
    );
    let heard = std::iter::from_fn(|| board.next_event());
    let moves =
        heard.filter_map(|event| if let Event::Moved(mv) = event { Some(mv) } else { None });
    assert_eq!(Vec::from_iter(moves.map(|mv| mv.to_string().len())), [5, 5]);

    board.resign(Side::Red, Instant::now());
    assert_eq!(taken(&board, Side::Black, None), blacks);
    let list = board.table().to_record().move_list(Notation::Wxf);
    assert!(
        list.contains(&format!("{reds} h7h0")) && list.ends_with(&format!("{blacks}\n")),
        "{list}"
    );
    assert!(!board.undo(Instant::now()), "the captures have been seen");
}

#[test]
fn undo_stops_at_the_last_reveal() {
    let (mut board, now) = (sit(FRIENDS, 1, "a3a4 e9e8 e0e1"), Instant::now());
    assert_eq!([(); 3].map(|()| board.undo(now)), [true, true, false]);
    assert!(!board.take_back(now) && board.table().game().moves().len() == 1);
}

#[test]
fn a_saved_game_goes_on_with_the_same_deal_and_its_file_names_no_capture() {
    let (mut board, now) = (sit(FRIENDS, 9, "b2b9 h7h0"), Instant::now());
    let file = board.table().to_save(now).write(Target::Pgn(Notation::Iccs)).bytes;
    let record = Collection::open(file).unwrap().games().next().unwrap().unwrap().record;
    assert!(record.main_line().all(|node| record.move_at(node).unwrap().to_string().len() == 5));
    let mut resumed = Board::default();
    resumed.start(Table::from_save(&record).unwrap(), now);
    for _ in 0..12 {
        let mv = board.legal_moves()[0];
        assert_eq!([&mut board, &mut resumed].map(|it| it.play(mv, now)), [Ok(()); 2]);
    }
    for side in Side::ALL {
        assert_eq!(
            resumed.table().game_seen_by(Some(side)),
            board.table().game_seen_by(Some(side))
        );
    }
}
