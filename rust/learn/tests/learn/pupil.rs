//! Someone who does an exercise by tapping on a board, with a clock that the test moves on.

use std::time::{Duration, Instant};

use xiangqi_learn::{Exercise, Progress, Verdict};
use xiangqi_play::{Board, Input, Layout};
use xiangqi_rules::Move;

pub(crate) struct Pupil {
    pub(crate) exercise: Exercise,
    pub(crate) board: Board,
    pub(crate) progress: Progress,
    now: Instant,
}

impl Pupil {
    pub(crate) fn at(exercise: Exercise) -> Self {
        Self::with(exercise, Progress::default())
    }

    pub(crate) fn with(exercise: Exercise, progress: Progress) -> Self {
        let mut pupil = Self { exercise, board: Board::default(), progress, now: Instant::now() };
        pupil.begin();
        pupil
    }

    pub(crate) fn begin(&mut self) {
        self.exercise.begin(&mut self.board, &self.progress, self.now);
        self.settle();
    }

    pub(crate) fn next_step(&mut self) -> bool {
        self.exercise.next_step(&mut self.board, &self.progress, self.now)
    }

    pub(crate) fn advance(&mut self, milliseconds: u64) -> Option<Verdict> {
        self.now += Duration::from_millis(milliseconds);
        self.exercise.advance(&mut self.board, &mut self.progress, self.now)
    }

    pub(crate) fn settle(&mut self) {
        while self.exercise.is_busy(&self.board) {
            self.advance(1000);
            std::thread::yield_now();
        }
    }

    pub(crate) fn tap(&mut self, mv: Move) {
        let layout = Layout::new([930.0, 1070.0], false);
        for point in [mv.from, mv.to].map(|square| layout.point(square)) {
            self.board.input(Input::Press(point), &layout, self.now);
            self.board.input(Input::Release(point), &layout, self.now);
        }
    }

    /// Returns as soon as the verdict is in.
    pub(crate) fn try_move(&mut self, mv: Move) -> Verdict {
        self.tap(mv);
        loop {
            if let Some(verdict) = self.advance(1000) {
                return verdict;
            }
            assert!(self.exercise.is_judging(), "{mv} was not heard");
            std::thread::yield_now();
        }
    }

    /// Also waits for all that follows from the verdict.
    pub(crate) fn play(&mut self, mv: Move) -> Verdict {
        let verdict = self.try_move(mv);
        self.settle();
        verdict
    }

    /// The move that a hint draws, if it draws one.
    pub(crate) fn hint(&mut self) -> Option<Move> {
        self.exercise.show_hint(&mut self.board, &mut self.progress);
        self.board.marks().arrows.first().copied()
    }

    pub(crate) fn moves(&self) -> String {
        Vec::from_iter(self.board.table().game().moves().iter().map(Move::to_string)).join(" ")
    }
}

pub(crate) fn mv(iccs: &str) -> Move {
    iccs.parse().unwrap()
}
