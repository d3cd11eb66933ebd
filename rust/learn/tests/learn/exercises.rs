//! Endings against the tables, repertoire drills, and guessing a master's moves.

use std::time::{Duration, Instant};

use tempfile::TempDir;
use xiangqi_engine::{Endgames, Exact};
use xiangqi_play::{Board, Ending, Exercise, Feedback, Input, Layout, Store};
use xiangqi_records::{Collection, Record};
use xiangqi_rules::{Game, Move, Side};

struct Pupil {
    exercise: Exercise,
    board: Board,
    store: Store,
    now: Instant,
}

impl Pupil {
    fn at(exercise: Exercise, folder: &TempDir) -> Self {
        let (board, store) = (Board::default(), Store::open(folder.path()));
        let mut pupil = Self { exercise, board, store, now: Instant::now() };
        pupil.settle();
        pupil
    }

    fn settle(&mut self) {
        while self.exercise.is_busy(&self.board) {
            self.now += Duration::from_secs(1);
            self.exercise.advance(&mut self.board, &mut self.store, self.now);
            std::thread::yield_now();
        }
    }

    fn play(&mut self, mv: Move) -> Feedback {
        let layout = Layout::new([930.0, 1070.0], false);
        for point in [mv.from, mv.to].map(|square| layout.point(square)) {
            self.board.input(Input::Press(point), &layout, self.now);
            self.board.input(Input::Release(point), &layout, self.now);
        }
        assert!(self.exercise.is_busy(&self.board), "{mv} was not played");
        self.settle();
        self.exercise.feedback()
    }

    fn moves(&self) -> String {
        Vec::from_iter(self.board.table().game().moves().iter().map(Move::to_string)).join(" ")
    }
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn record(text: &str) -> Record {
    Collection::open(text.as_bytes()).unwrap().games().next().unwrap().unwrap().record
}

#[test]
fn every_ending_is_won_or_held_by_its_hints() {
    let (folder, endgames) = (tempfile::tempdir().unwrap(), Endgames::default());
    assert!(Ending::built_in().len() >= 20);
    for ending in Ending::built_in() {
        let mut pupil = Pupil::at(Exercise::ending(ending, endgames.clone()), &folder);
        while !pupil.exercise.is_finished() {
            pupil.exercise.show_hint(&mut pupil.board, &mut pupil.store);
            assert_eq!(pupil.play(pupil.board.marks().arrows[0]), Feedback::Right, "{}", ending.id);
        }
        assert_eq!(pupil.board.table().game().position().has_legal_move(), ending.is_defence);
        assert!(!pupil.store.is_done(&ending.id), "hints earn no tick");
    }
}

#[test]
fn a_move_that_spoils_an_ending_is_taken_back_and_a_clean_round_is_ticked() {
    let (folder, endgames) = (tempfile::tempdir().unwrap(), Endgames::default());
    let ending = Ending::built_in().iter().find(|it| it.pieces == "Na").unwrap();
    let mut pupil = Pupil::at(Exercise::ending(ending, endgames.clone()), &folder);
    let ranked = |pupil: &Pupil| {
        let position = *pupil.board.table().game().position();
        let value = |mv| endgames.probe(&position.after(mv)).unwrap();
        let mut moves =
            Vec::from_iter(position.legal_moves().into_iter().map(|mv| (mv, value(mv))));
        moves.sort_by_key(|it| it.1.score());
        moves
    };
    let mut spoiled = 0;
    while spoiled == 0 || !pupil.exercise.is_finished() {
        if pupil.exercise.is_finished() {
            pupil.exercise.next_round();
            pupil.settle();
        }
        if let Some(&(mv, Exact::Draw)) = ranked(&pupil).last() {
            let before = pupil.moves();
            assert_eq!((pupil.play(mv), pupil.moves()), (Feedback::Spoils, before));
            spoiled += 1;
        }
        pupil.play(ranked(&pupil)[0].0);
    }
    pupil.exercise.next_round();
    pupil.settle();
    while !pupil.exercise.is_finished() {
        pupil.play(ranked(&pupil)[0].0);
    }
    assert!(pupil.store.is_done(&ending.id));
}

#[test]
fn a_drill_accepts_only_recorded_moves_and_comes_back_to_a_miss() {
    let folder = tempfile::tempdir().unwrap();
    let repertoire = record("1. h2e2 (1. c3c4 b7c7) h9g7 2. h0g2 i9h9");
    let mut pupil = Pupil::at(Exercise::drill(repertoire.clone(), Side::Black).unwrap(), &folder);
    assert_eq!((pupil.play(mv("h7e7")), pupil.moves()), (Feedback::Unrecorded, "h2e2".into()));
    for (moves, known) in [(&["h9g7", "i9h9"][..], 1), (&["h9g7", "i9h9"], 2), (&["b7c7"], 3)] {
        moves.iter().for_each(|it| assert_eq!(pupil.play(mv(it)), Feedback::Right));
        assert!(pupil.exercise.is_finished() && pupil.exercise.score() == (known, 3));
        pupil.exercise.next_round();
        pupil.settle();
    }
    drop(pupil);
    let later = Pupil::at(Exercise::drill(repertoire, Side::Black).unwrap(), &folder);
    assert!(later.exercise.score().0 >= 2);
}

#[test]
fn a_guess_is_weighed_and_the_game_goes_on_as_it_was_played() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Game::default());
    let played = "h2e2 h9g7 h0g2 i9h9 i0h0";
    played.split(' ').for_each(|it| game.play(mv(it)).unwrap());
    let mut pupil = Pupil::at(Exercise::guess(game, 0, Side::Red).unwrap(), &folder);
    let feedback = ["b2e2", "h0g2", "b2b9"].map(|it| pupil.play(mv(it)));
    assert_eq!(feedback, [Feedback::AsGood, Feedback::Right, Feedback::Worse]);
    assert_eq!((pupil.moves().as_str(), pupil.exercise.score()), (played, (2, 3)));
}
