//! The endgame tables beside an analysis: each is built in the background when its position comes up.

use std::cmp::Reverse;

use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::{Ending, Game, Move};

use xiangqi_play::Job;

/// What the endgame tables say of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndgameValue {
    /// Its table is this far built, from 0 to 1.
    Building(f32),
    /// Its value for the side to move.
    Known(Exact),
    /// It is a mate, but along the quickest line the move limit draws the game first.
    TooLate(Exact),
}

pub(super) struct Tablebase {
    pub(super) endgames: Endgames,
    /// The build, and the pieces that it is for.
    building: Option<(Job<()>, Vec<char>)>,
}

impl Tablebase {
    pub(super) fn new(endgames: Endgames) -> Self {
        Self { endgames, building: None }
    }

    /// A build goes on while the pieces stay the same.
    pub(super) fn look_at(&mut self, game: Option<&Game>) {
        let is_wanted = |game: &&Game| {
            game.rules().arbiter().is_some()
                && self.endgames.probe(game.position()).is_none()
                && Endgames::covers(game.position())
        };
        let Some(&position) = game.filter(is_wanted).map(Game::position) else {
            return self.building = None;
        };
        let pieces = position.occupied().filter_map(|square| position.piece_at(square));
        let mut pieces: Vec<char> = pieces.map(|piece| piece.letter()).collect();
        pieces.sort_unstable();
        if self.building.as_ref().is_none_or(|building| building.1 != pieces) {
            let endgames = self.endgames.clone();
            let job = Job::start(move |watch| {
                endgames.build(&position, watch.stop_flag(), &mut |share| watch.report(share));
            });
            self.building = Some((job, pieces));
        }
    }

    pub(super) fn is_building(&self) -> bool {
        self.building.is_some()
    }

    /// Says, once, that a build has ended.
    pub(super) fn poll(&mut self) -> bool {
        self.building.take_if(|building| building.0.is_finished()).is_some()
    }

    pub(super) fn value(&self, game: &Game) -> Option<EndgameValue> {
        if let Some((job, _)) = &self.building {
            return Some(EndgameValue::Building(job.progress()));
        }
        let exact =
            self.endgames.probe(game.position()).filter(|_| game.rules().arbiter().is_some())?;
        Some(in_time(game, exact, self.endgames.mating_line(game.position())))
    }

    /// Every move with its value to the side that makes it, the best first.
    pub(super) fn moves(&self, game: &Game) -> Vec<(Move, EndgameValue)> {
        let value = |mv| {
            let after = game.position().after(mv);
            Some((mv, self.endgames.probe(&after)?.one_ply_earlier(), after))
        };
        let mut moves = Vec::from_iter(game.position().legal_moves().into_iter().filter_map(value));
        moves.sort_by_key(|(_, exact, _)| Reverse(exact.score()));
        let timed = |(mv, exact, after)| {
            (mv, in_time(game, exact, [vec![mv], self.endgames.mating_line(&after)].concat()))
        };
        moves.into_iter().map(timed).collect()
    }
}

/// `exact`, and whether the move limit cuts short the `line` that mates.
fn in_time(game: &Game, exact: Exact, line: Vec<Move>) -> EndgameValue {
    let mut played = game.clone();
    let meets_limit = |mv| {
        played.play_on(mv).is_ok()
            && played.outcome().is_some_and(|outcome| outcome.ending == Ending::MoveLimit)
    };
    let is_late = exact != Exact::Draw && line.into_iter().any(meets_limit);
    if is_late { EndgameValue::TooLate(exact) } else { EndgameValue::Known(exact) }
}
