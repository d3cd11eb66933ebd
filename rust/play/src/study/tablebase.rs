//! The endgame tables beside an analysis: each is built in the background when its position comes up.

use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::{Ending, Game};

use crate::job::Job;

/// What the endgame tables say of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Finding {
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
            game.rules().has_arbiter()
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

    pub(super) fn finding(&self, game: &Game) -> Option<Finding> {
        if let Some((job, _)) = &self.building {
            return Some(Finding::Building(job.progress()));
        }
        let exact = self.endgames.probe(game.position()).filter(|_| game.rules().has_arbiter())?;
        let mut played = game.clone();
        let meets_limit = self.endgames.mating_line(game.position()).into_iter().any(|mv| {
            played.play_on(mv).is_ok()
                && played.outcome().is_some_and(|it| it.ending == Ending::MoveLimit)
        });
        Some(if meets_limit { Finding::TooLate(exact) } else { Finding::Known(exact) })
    }
}
