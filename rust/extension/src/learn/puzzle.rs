//! Puzzles, for scripts.

use godot::prelude::*;
use xiangqi_learn::{Attempt, Goal, Listed, Puzzle, Verdict};
use xiangqi_rules::Move;

use crate::board::GameMain;
use crate::convert::{self, dictionary, index, optional, parse, side_name};
use crate::study::XiangqiStudy;
use crate::wording;

/// Someone's go at a puzzle, with the engine judging and defending.
///
/// `begin` it on a board, and call `advance` each frame while it `is_judging`. Or take the turns
/// yourself, with `GameMain.show_puzzle`, `submit` and `poll`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiPuzzle {
    pub(crate) attempt: Attempt,
}

#[godot_api]
impl XiangqiPuzzle {
    /// The `get_info` of every built-in puzzle, easiest first.
    #[func]
    fn list_built_in() -> Array<VarDictionary> {
        Puzzle::built_in().iter().map(describe).collect()
    }

    /// A built-in puzzle by its place in that list, or null.
    #[func]
    fn built_in(number: i64) -> Option<Gd<Self>> {
        Puzzle::built_in().get(index(number)).cloned().map(Self::of)
    }

    /// The study's start as a composition, with its main line as the known solution. Null if the
    /// position cannot be played.
    #[func]
    fn from_study(study: Gd<XiangqiStudy>) -> Option<Gd<Self>> {
        let puzzle = Puzzle::from_record(study.bind().study.record()).ok()?;
        puzzle.game.outcome().is_none().then(|| Self::of(puzzle))
    }

    /// Its `id` and `fen`, the solver's `side`, its `grade` from 1 to 5 or else 0, the `moves` in its
    /// known solution, and its `goal`: `"mate"`, `"gain"`, `"improve"`, `"win"` or `"outplay"`.
    #[func]
    fn get_info(&self) -> VarDictionary {
        describe(self.attempt.puzzle())
    }

    /// How many of those moves are still to make.
    #[func]
    fn get_moves_left(&self) -> i64 {
        self.attempt.moves_left() as i64
    }

    /// For a mistake to retry, the name of the move that was played; otherwise empty.
    #[func]
    fn get_played(&self, notation: GString) -> GString {
        let puzzle = self.attempt.puzzle();
        optional(
            puzzle.played.map(|mv| convert::notation(&notation).name(puzzle.game.position(), mv)),
        )
    }

    /// Starts afresh on `board`, where people can then move only for the solver.
    #[func(gd_self)]
    fn begin(mut this: Gd<Self>, mut board: Gd<GameMain>) {
        board.bind_mut().drive(|board, now| this.bind_mut().attempt.begin(board, now));
    }

    /// Whether the solver has made a move that `advance` has yet to rule on.
    #[func]
    fn is_judging(&self, board: Gd<GameMain>) -> bool {
        self.attempt.is_judging(board.bind().board())
    }

    /// Has the solver's move judged, and in time replies to it or takes it back. Then it returns a
    /// verdict as `poll` names them; until then, nothing.
    #[func(gd_self)]
    fn advance(mut this: Gd<Self>, mut board: Gd<GameMain>) -> GString {
        let verdict =
            board.bind_mut().act(|board, now| this.bind_mut().attempt.advance(board, now));
        optional(verdict.map(|verdict| describe_verdict(verdict).0))
    }

    /// Rings the piece to move or, asked again, draws the move.
    #[func(gd_self)]
    fn show_hint(mut this: Gd<Self>, mut board: Gd<GameMain>) {
        board.bind_mut().act(|board, _| this.bind_mut().attempt.show_hint(board));
    }

    /// How it has gone on a board so far: `"clean"`, `"hinted"` or `"failed"`.
    #[func]
    fn get_solve(&self) -> GString {
        convert::string(self.attempt.solve())
    }

    /// What the last wrong move allows, if the coach can name it; otherwise empty.
    #[func]
    fn get_refutation(&self) -> GString {
        let told = self.attempt.refutation().filter(|it| !it.findings.is_empty());
        optional(
            told.map(|it| wording::voice(&"iccs".into(), Some(it.position.turn())).explanation(it)),
        )
    }

    /// The names of a built-in puzzle's themes and patterns.
    #[func]
    fn get_themes(&self) -> PackedStringArray {
        let listed = Listed::with_id(&self.attempt.puzzle().id);
        let own = wording::themes()
            .into_iter()
            .skip(1)
            .filter(|it| listed.is_some_and(|own| own.has_theme(it.0)));
        convert::strings(own.map(|it| it.1))
    }

    /// Goes back to the puzzle's position.
    #[func]
    fn restart(&mut self) {
        self.attempt = Attempt::new(self.attempt.puzzle().clone());
    }

    /// A move that would be accepted; empty if none is known.
    #[func]
    fn get_hint(&self) -> GString {
        optional(self.attempt.hint())
    }

    /// Has a move judged in the background. Any move as good as the known one is accepted.
    #[func]
    fn submit(&mut self, iccs: GString) {
        match parse(&iccs) {
            Ok(mv) => self.attempt.submit(mv),
            Err(error) => godot_error!("submit: {error}"),
        }
    }

    /// Empty until the submitted move is judged. Then the `verdict` is `"right"`, `"solved"` or
    /// `"lost"`, with the defender's `reply` if there is one; or `"wrong"`, `"slow"` or, if the work
    /// failed, `"unjudged"`, and the move does not count.
    #[func]
    fn poll(&mut self) -> VarDictionary {
        let Some((verdict, reply)) = self.attempt.poll().map(describe_verdict) else {
            return VarDictionary::new();
        };
        dictionary! { "verdict": verdict, "reply": optional(reply) }
    }

    pub(crate) fn of(puzzle: Puzzle) -> Gd<Self> {
        Gd::from_object(Self { attempt: Attempt::new(puzzle) })
    }
}

fn describe_verdict(verdict: Verdict) -> (&'static str, Option<Move>) {
    match verdict {
        Verdict::Wrong => ("wrong", None),
        Verdict::Unjudged => ("unjudged", None),
        Verdict::Slow => ("slow", None),
        Verdict::Right(reply) => ("right", Some(reply)),
        Verdict::Solved(reply) => ("solved", reply),
        Verdict::Lost(reply) => ("lost", Some(reply)),
    }
}

fn describe(puzzle: &Puzzle) -> VarDictionary {
    let goal = match puzzle.goal {
        Goal::Mate => "mate",
        Goal::Gain => "gain",
        Goal::Improve => "improve",
        Goal::Win => "win",
        Goal::Outplay => "outplay",
    };
    dictionary! {
        "id": puzzle.id,
        "fen": puzzle.game.position().to_string(),
        "side": side_name(puzzle.game.position().turn()),
        "grade": puzzle.grade,
        "moves": puzzle.moves() as i64,
        "goal": goal,
    }
}
