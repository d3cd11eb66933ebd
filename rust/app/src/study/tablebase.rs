//! The endgame tables beside an analysis: each is built in the background when its position comes up.

use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::{Ending, Game, Move, Position};

use xiangqi_play::Job;

/// What the endgame tables say of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndgameValue {
    /// Its table would take long to build, and waits to be asked for.
    Offered,
    /// Its table is this far built, from 0 to 1.
    Building(f32),
    /// Its value for the side to move.
    Known(Exact),
    /// It is a win, but some defence may last until the move limit.
    AtRisk(Exact),
    /// It is a win, but along the best line the move limit draws the game first.
    TooLate(Exact),
}

impl EndgameValue {
    /// The value with no move limit, once it is known.
    pub fn exact(self) -> Option<Exact> {
        match self {
            Self::Offered | Self::Building(_) => None,
            Self::Known(exact) | Self::AtRisk(exact) | Self::TooLate(exact) => Some(exact),
        }
    }
}

/// The positions that a desktop works out in about a second.
const QUICK_BUILD: usize = 4_000_000;

pub(super) struct Tablebase {
    pub(super) endgames: Endgames,
    /// Whether a long build waits to be asked for.
    pub(super) asks_first: bool,
    is_offered: bool,
    /// The build, and the pieces that it is for.
    building: Option<(Job<()>, Vec<char>)>,
}

impl Tablebase {
    pub(super) fn new(endgames: Endgames) -> Self {
        Self { endgames, asks_first: false, is_offered: false, building: None }
    }

    /// A build goes on while the pieces stay the same. With no game, the memory is given back.
    pub(super) fn look_at(&mut self, game: Option<&Game>) {
        let is_wanted = |game: &&Game| {
            Endgames::holds_in(game)
                && self.endgames.probe(game.position()).is_none()
                && Endgames::covers(game.position())
        };
        let wanted = game.filter(is_wanted).map(Game::position);
        self.building.take_if(|building| wanted.is_none_or(|it| pieces(it) != building.1));
        self.is_offered = wanted.is_some() && self.building.is_none();
        match wanted {
            Some(it) if !self.asks_first || self.endgames.work_for(it) <= QUICK_BUILD => {
                self.build(*it)
            }
            None if game.is_none() => self.endgames.release(),
            _ => {}
        }
    }

    /// Starts on the table that is offered, if one is.
    pub(super) fn build(&mut self, position: Position) {
        if std::mem::take(&mut self.is_offered) {
            let endgames = self.endgames.clone();
            let job = Job::start(move |watch| {
                endgames.build(&position, watch.stop_flag(), &mut |share| watch.report(share));
            });
            self.building = Some((job, pieces(&position)));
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
        if self.is_offered {
            return Some(EndgameValue::Offered);
        }
        let exact = self.endgames.probe(game.position()).filter(|_| Endgames::holds_in(game))?;
        Some(in_time(game, exact, || self.endgames.mating_line(game.position())))
    }

    /// A move's value to the side that makes it.
    pub(super) fn value_of(&self, game: &Game, mv: Move) -> Option<EndgameValue> {
        let position = game.position();
        self.endgames
            .probe(position)
            .filter(|_| Endgames::holds_in(game) && position.is_legal(mv))?;
        let after = position.after(mv);
        let exact = self.endgames.probe(&after)?.one_ply_earlier();
        Some(in_time(game, exact, || [vec![mv], self.endgames.mating_line(&after)].concat()))
    }

    /// Every move with that value, the best first.
    pub(super) fn moves(&self, game: &Game) -> Vec<(Move, EndgameValue)> {
        let ranked = self.endgames.ranked_moves(game.position()).into_iter();
        ranked.filter_map(|(mv, _)| Some((mv, self.value_of(game, mv)?))).collect()
    }
}

fn pieces(position: &Position) -> Vec<char> {
    let pieces = position.occupied().filter_map(|square| position.piece_at(square));
    let mut letters: Vec<char> = pieces.map(|piece| piece.letter()).collect();
    letters.sort_unstable();
    letters
}

/// `exact`, and whether the move limit may cut it short. `line` works out the best play.
fn in_time(game: &Game, exact: Exact, line: impl FnOnce() -> Vec<Move>) -> EndgameValue {
    let left = game.move_limit().remaining();
    let mut played = game.clone();
    let meets_limit = |mv| {
        played.play_on(mv).is_ok()
            && played.outcome().is_some_and(|outcome| outcome.ending == Ending::MoveLimit)
    };
    match exact {
        Exact::Draw => EndgameValue::Known(exact),
        Exact::Win(plies) | Exact::Loss(plies) if plies <= left => EndgameValue::Known(exact),
        _ if line().into_iter().any(meets_limit) => EndgameValue::TooLate(exact),
        _ => EndgameValue::AtRisk(exact),
    }
}
