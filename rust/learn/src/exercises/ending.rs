//! The endgame course: practical endings, won or held against the tables.

use std::sync::LazyLock;

use serde::Deserialize;
use xiangqi_engine::{Endgames, Exact};
use xiangqi_rules::{Game, Kind, Move, Piece, Position, RuleSet, Setup, Side};

use super::{Feedback, Partner, Ruling};
use crate::progress::Progress;
use xiangqi_play::{Job, Watch};

/// The pupil's moves after which a draw counts as held.
const HELD_MOVES: usize = 15;
/// A round starts from the most instructive of so many random positions.
const SAMPLES: usize = 60;
const MOST_DRAWS: usize = 200_000;
/// A win that takes longer is tedious.
const LONGEST_WIN: u32 = 27;

/// An ending of the course. Its words are English, for the front end to translate.
#[derive(Debug, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// A name under which progress is saved.
    pub id: String,
    /// Whether the pupil has the defence, and must hold a draw.
    pub is_defence: bool,
    /// The FEN letters beside the generals: upper case for the pupil, who plays Red.
    pub pieces: String,
    /// A few words.
    pub title: String,
    /// How to go about it.
    pub text: String,
}

impl Ending {
    /// All of them, in their order.
    pub fn built_in() -> &'static [Self] {
        static ALL: LazyLock<Vec<Ending>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../data/endings.json")).unwrap_or_default()
        });
        &ALL
    }

    /// Red to move, with no check or capture on the board. Soldiers are over the river, and not too far.
    fn scattered(&self) -> Option<Position> {
        let mut setup = Setup::EMPTY;
        for piece in "Kk".chars().chain(self.pieces.chars()).filter_map(Piece::from_letter) {
            let points = piece.possible_points().filter(|it| {
                let rank = it.relative_to(piece.side).rank();
                setup.piece_at(*it).is_none()
                    && (piece.kind != Kind::Soldier || (5..=6).contains(&rank))
            });
            setup.set(fastrand::choice(points.collect::<Vec<_>>())?, Some(piece));
        }
        let position = setup.position().ok()?;
        let has_capture =
            position.legal_moves().iter().any(|mv| position.piece_at(mv.to).is_some());
        (!position.is_check() && !has_capture).then_some(position)
    }

    fn fresh_position(&self, endgames: &Endgames, watch: &Watch) -> Option<Position> {
        let mut positions = (0..MOST_DRAWS).filter_map(|_| self.scattered());
        endgames.build(&positions.next()?, watch.stop_flag(), &mut |share| watch.report(share))?;
        let interest = |position: Position| match endgames.probe(&position)? {
            Exact::Win(plies @ ..=LONGEST_WIN) if !self.is_defence => {
                Some((plies as usize, position))
            }
            Exact::Draw if self.is_defence => {
                Some((share_that_loses(endgames, &position), position))
            }
            _ => None,
        };
        positions.filter_map(interest).take(SAMPLES).max_by_key(|it| it.0).map(|it| it.1)
    }
}

/// Of the moves of the side to move, in hundredths.
fn share_that_loses(endgames: &Endgames, position: &Position) -> usize {
    let moves = position.legal_moves();
    let loses = |mv: &&Move| matches!(endgames.probe(&position.after(**mv)), Some(Exact::Win(_)));
    100 * moves.iter().filter(loses).count() / moves.len().max(1)
}

pub(super) struct Sparring {
    ending: &'static Ending,
    endgames: Endgames,
    preparing: Option<Job<Option<Position>>>,
    held: usize,
    /// Whether this round has had a hint or a move taken back.
    is_helped: bool,
}

impl Sparring {
    pub(super) fn new(ending: &'static Ending, endgames: Endgames) -> Self {
        Self { ending, endgames, preparing: None, held: 0, is_helped: false }
    }

    /// Perfect play. Of equal moves it takes one that keeps its pieces and leaves the most ways to
    /// go wrong, and it avoids positions that have been on the board.
    fn best_move(&self, game: &Game) -> Option<Move> {
        let mut moves = game.position().legal_moves();
        fastrand::shuffle(&mut moves);
        moves.into_iter().max_by_key(|&mv| {
            let after = game.position().after(mv);
            let score = self.endgames.probe(&after).map(|it| it.one_ply_earlier().score());
            let hangs = after.legal_moves().iter().any(|it| after.piece_at(it.to).is_some());
            let is_new = game.positions().iter().all(|it| !it.repeats(&after));
            (score, !hangs, is_new, share_that_loses(&self.endgames, &after))
        })
    }
}

impl Partner for Sparring {
    fn set_out(&mut self, _: &Progress) -> Option<Game> {
        let (ending, endgames) = (self.ending, self.endgames.clone());
        self.preparing.get_or_insert_with(|| {
            Job::start(move |watch| ending.fresh_position(&endgames, watch))
        });
        let start = self.preparing.take_if(|it| it.is_finished())?.finish()??;
        (self.held, self.is_helped) = (0, false);
        Some(Game::new(start, RuleSet::STANDARD))
    }

    fn judge(&mut self, game: &Game, mv: Move, progress: &mut Progress) -> Option<Ruling> {
        let mut game = game.clone();
        game.play_on(mv).ok()?;
        let keeps = match self.endgames.probe(game.position()) {
            Some(Exact::Loss(_)) => true,
            Some(Exact::Draw) => self.ending.is_defence,
            _ => false,
        };
        if !keeps {
            self.is_helped = true;
            return Some(Ruling { feedback: Feedback::Spoils, moves: Vec::new(), is_last: false });
        }
        self.held += usize::from(self.ending.is_defence);
        let is_bare = game.position().by_side(Side::Black).len() == 1;
        let is_held = self.ending.is_defence && (self.held == HELD_MOVES || is_bare);
        let reply = self.best_move(&game).filter(|_| !is_held);
        if reply.is_none() && !self.is_helped {
            progress.mark_done(&self.ending.id);
        }
        let moves = [mv].into_iter().chain(reply).collect();
        Some(Ruling { feedback: Feedback::Right, moves, is_last: reply.is_none() })
    }

    fn hint(&mut self, game: &Game, _: &mut Progress) -> Option<Move> {
        self.is_helped = true;
        self.best_move(game)
    }

    fn score(&self) -> (usize, usize) {
        (self.held, if self.ending.is_defence { HELD_MOVES } else { 0 })
    }

    fn readiness(&self) -> f32 {
        self.preparing.as_ref().map_or(1.0, Job::progress)
    }
}
