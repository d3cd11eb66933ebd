//! Links, and a game that two stores play through them.

use std::time::Instant;

use xiangqi_app::{Arrival, Link, LinkError, LinkKind, SlowGame, SlowGameError, Store};
use xiangqi_library::{Filter, Order};
use xiangqi_play::Board;
use xiangqi_records::{Collection, NodeId, Record};
use xiangqi_rules::{Ending, Outcome, Side};

use crate::TODAY;

const SITE: &str = "https://example.org/xiangqi/";
const ANNOTATED: &str =
    "[Red \"[b]胡\\\"榮華\"]\n{<script> & 中炮} 1. h2e2 h9g7 (1... h7e7) 2. h0g2 1-0";

fn record(pgn: &str) -> Record {
    Collection::open(pgn).unwrap().games().next().unwrap().unwrap().record
}

fn link_to(pgn: &str) -> (Link, String) {
    let link = Link::sharing(LinkKind::Game, record(pgn));
    let text = link.write(SITE).unwrap();
    (link, text)
}

#[test]
fn a_link_is_found_whole_as_people_pass_it_on() {
    let (link, text) = link_to(ANNOTATED);
    assert!(text.starts_with("https://example.org/xiangqi/#xq1-game-"), "{text}");
    let fragment = &text[SITE.len()..];
    for message in [
        text.clone(),
        fragment.to_owned(),
        text.to_lowercase(),
        format!("\u{feff}  {text}\r\n"),
        format!("[1/1 10:00] Mei: I played 炮二平五, see ({text})."),
        format!("看这个{text}，如何？"),
        format!("#xq club\n<{text}>"),
    ] {
        assert_eq!(Link::find(&message), Some(Ok(link.clone())), "{message}");
    }
}

#[test]
fn a_record_that_mentions_a_link_is_not_that_link() {
    let (_, text) = link_to(ANNOTATED);
    for pgn in [format!("1. h2e2 {{see\n{text}}} h9g7"), format!("[Site \"{text}\"]\n1. h2e2")] {
        assert_eq!(Link::find(&pgn), None, "{pgn}");
    }
}

#[test]
fn no_cut_or_changed_link_gives_another_game() {
    let (link, text) = link_to(ANNOTATED);
    let start = text.rfind('-').unwrap() + 1;
    for place in start..text.len() {
        assert_eq!(Link::find(&text[..place]), Some(Err(LinkError::Damaged)), "cut at {place}");
        let changed = format!("{}7{}", &text[..place], &text[place + 1..]);
        let found = Link::find(&changed).unwrap();
        assert!(found == Err(LinkError::Damaged) || found.as_ref() == Ok(&link), "{changed}");
    }
    for later in [text.replace("#xq1", "#xq2"), text.replace("-game-", "-riddle-")] {
        assert_eq!(Link::find(&later), Some(Err(LinkError::Newer)));
    }
}

#[test]
fn a_link_past_the_limit_is_neither_written_nor_read() {
    let (mut long, mut random) = (Record::default(), fastrand::Rng::with_seed(1));
    long.set_comment(NodeId::ROOT, String::from_iter((0..40_000).map(|_| random.alphanumeric())));
    assert_eq!(Link::sharing(LinkKind::Game, long).write(""), Err(LinkError::TooLong));
    let text = format!("#xq1-game-{}", "A".repeat(xiangqi_app::LONGEST_LINK + 1));
    assert_eq!(Link::find(&text), Some(Err(LinkError::TooLong)));
}

/// One player's device. The store is dropped before its folder.
struct Device {
    store: Store,
    _folder: tempfile::TempDir,
}

impl Device {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::open(folder.path()), _folder: folder }
    }

    fn receive(&mut self, text: &str) -> Result<(SlowGame, Arrival), SlowGameError> {
        let link = Link::find(text).unwrap().unwrap();
        let (game, arrival) = self.store.receive_slow_game(&link.record).finish().unwrap()?;
        self.store.file_slow_game(&game, TODAY);
        Ok((game, arrival))
    }

    /// Makes a move, or resigns, and gives the link.
    fn send(&mut self, mut game: SlowGame, action: &str) -> String {
        let (mut board, now) = (Board::default(), Instant::now());
        board.start(game.table(), now);
        assert!(!game.is_behind(board.table()));
        match action {
            "resign" => assert!(board.resign(game.own_side(), now)),
            mv => board.play(mv.parse().unwrap(), now).unwrap(),
        }
        assert!(game.is_behind(board.table()));
        game.go_on_to(board.table());
        self.store.file_slow_game(&game, TODAY);
        game.link().write(SITE).unwrap()
    }

    fn answer(&mut self, text: &str, action: &str) -> String {
        let (game, arrival) = self.receive(text).unwrap();
        assert_eq!(arrival, Arrival::InTurn);
        self.send(game, action)
    }

    fn plies_in_library(&self) -> Vec<usize> {
        let job = self.store.librarian().start(|mut database, go_on| {
            database.refresh(go_on)?;
            let found = database.find(&Filter::default(), Order::Natural)?;
            (0..found.len()).map(|row| Ok(database.summary(&found, row)?.plies)).collect()
        });
        job.finish().unwrap().unwrap()
    }
}

#[test]
fn two_devices_play_to_mate_and_each_files_one_game() {
    let mut devices = [Device::new(), Device::new()];
    let mut link = devices[0].send(SlowGame::default(), "h2e2");
    for (ply, mv) in ["a6a5", "e2e6", "i6i5", "b2b4", "i5i4", "b4e4"].into_iter().enumerate() {
        link = devices[(ply + 1) % 2].answer(&link, mv);
    }
    let (game, _) = devices[1].receive(&link).unwrap();
    assert_eq!(game.own_side(), Side::Black);
    assert_eq!(game.table().outcome(), Some(Outcome::win(Side::Red, Ending::Checkmate)));
    assert_eq!(devices.each_ref().map(Device::plies_in_library), [[7], [7]]);
}

#[test]
fn an_old_link_changes_nothing_and_a_resignation_arrives() {
    let (mut red, mut black) = (Device::new(), Device::new());
    let first = red.send(SlowGame::default(), "h2e2");
    let second = black.answer(&first, "h9g7");
    for old in [&first, &second] {
        let (game, arrival) = black.receive(old).unwrap();
        assert_eq!((arrival, game.own_side()), (Arrival::Old, Side::Black));
        assert_eq!(game.table().game().moves().len(), 2);
    }
    let (game, arrival) = black.receive(&red.answer(&second, "resign")).unwrap();
    assert_eq!(arrival, Arrival::InTurn);
    assert_eq!(game.table().outcome(), Some(Outcome::win(Side::Black, Ending::Resignation)));
    assert_eq!(black.receive(&second).unwrap(), (game, Arrival::Old));
}

#[test]
fn a_link_that_changes_or_makes_the_players_moves_is_noticed() {
    let (mut red, mut black) = (Device::new(), Device::new());
    let first = red.send(SlowGame::default(), "h2e2");
    let second = black.answer(&first, "h9g7");

    let forged = red.answer(&Device::new().answer(&first, "a6a5"), "e2e6");
    assert_eq!(black.receive(&forged), Err(SlowGameError::Differs));
    assert_eq!(black.plies_in_library(), [2]);

    let third = Device::new().answer(&second, "h0g2");
    let (game, arrival) = black.receive(&Device::new().answer(&third, "i9h9")).unwrap();
    assert_eq!((arrival, game.own_side()), (Arrival::Ahead, Side::Black));
    assert_eq!(black.receive(&link_to("1. h2e2").1), Err(SlowGameError::NotAGame));
}
