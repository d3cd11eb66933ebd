//! Plays one game of a match.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;
use xiangqi_engine::{EngineError, Limits, Score};
use xiangqi_rules::{Deal, Ending, Game, Outcome, Side};

use super::player::Player;

const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(100);
const PLIES_TO_RESIGN: usize = 6;
/// Draws a game that has no arbiter, in which two engines could repeat or check for ever.
const MOST_QUIET_PLIES: u32 = 100;

pub(super) struct Referee {
    pub(super) limits: Limits,
    pub(super) margin: Duration,
    pub(super) resigning_lead: Option<i32>,
}

pub(super) struct Played {
    /// Red's and Black's.
    pub(super) names: [String; 2],
    pub(super) game: Game,
    pub(super) outcome: Outcome,
    /// The loser's failure, if that ended the game.
    pub(super) failure: Option<EngineError>,
}

impl Played {
    pub(super) fn reason(&self) -> String {
        self.failure.as_ref().map_or(self.outcome.ending.name().to_owned(), ToString::to_string)
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} after {} plies: {}",
            self.outcome.result_name(),
            self.game.moves().len(),
            self.reason()
        )
    }
}

impl Referee {
    /// `players` are Red and Black. Each is shown only what its side has seen of the deal.
    pub(super) fn play(
        &self,
        (opening, deal): &(Game, Deal),
        mut players: [&mut Player; 2],
    ) -> Result<Played> {
        for player in players.iter_mut() {
            player.new_game()?;
        }
        let (mut game, mut scores) = (opening.clone(), Vec::new());
        let mut clocks = self.limits.clocks;
        let (outcome, failure) = loop {
            if let Some(outcome) = game.outcome().or_else(|| self.resignation(&scores)) {
                break (outcome, None);
            }
            if game.rules().arbiter().is_none() && game.position().quiet_plies() >= MOST_QUIET_PLIES
            {
                break (Outcome::draw(Ending::MoveLimit), None);
            }
            let side = game.position().turn();
            let player = &mut players[side.index()];
            let mut limits = self.limits.clone();
            limits.clocks = clocks;
            if limits.is_infinite() && !player.limits_itself {
                limits.move_time = Some(DEFAULT_MOVE_TIME);
            }
            let (seen, started) = (game.seen_by(Some(side)), Instant::now());
            let answer = player.engine.search(&seen, &limits, &AtomicBool::new(false), &mut |_| {});
            let (taken, conduct) = (started.elapsed(), &mut player.conduct);
            conduct.longest_move = conduct.longest_move.max(taken);
            let report = match answer {
                Ok(report) => report,
                Err(error) => {
                    match error {
                        EngineError::IllegalMove { .. } => conduct.illegal_moves += 1,
                        _ => conduct.crashes += 1,
                    }
                    break (Outcome::win(!side, Ending::Resignation), Some(error));
                }
            };
            let allowed = limits.move_time.or(clocks.map(|(own, _)| own.remaining));
            if allowed.is_some_and(|allowed| taken.saturating_sub(self.margin) > allowed) {
                conduct.time_losses += 1;
                break (Outcome::win(!side, Ending::Timeout), None);
            }
            clocks = clocks.map(|(mut own, other)| {
                own.remaining = own.remaining.saturating_sub(taken).saturating_add(own.increment);
                (other, own)
            });
            game.play(deal.reveal(game.position(), report.best))?;
            scores.push(report.score().map(|score| if side == Side::Red { score } else { -score }));
        };
        if let Some(offender) = avoidable_forfeit(&game) {
            players[offender.index()].conduct.avoidable_forfeits += 1;
        }
        Ok(Played {
            names: players.map(|player| player.engine.name().to_owned()),
            game,
            outcome,
            failure,
        })
    }

    /// `scores` are from Red's view.
    fn resignation(&self, scores: &[Option<Score>]) -> Option<Outcome> {
        let (lead, latest) =
            (Score::Centipawns(self.resigning_lead?), scores.last_chunk::<PLIES_TO_RESIGN>()?);
        let leads =
            |side, score: Score| if side == Side::Red { score >= lead } else { score <= -lead };
        let is_winner =
            |&side: &Side| latest.iter().all(|score| score.is_some_and(|score| leads(side, score)));
        Side::ALL.into_iter().find(is_winner).map(|side| Outcome::win(side, Ending::Resignation))
    }
}

/// The side that lost by repetition although its last move was not its only one.
fn avoidable_forfeit(game: &Game) -> Option<Side> {
    let offender = game.forfeit()?.offender;
    let last_turn =
        game.positions().iter().rev().skip(1).find(|position| position.turn() == offender)?;
    (last_turn.legal_moves().len() > 1).then_some(offender)
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::RuleSet;

    use super::{Deal, Duration, Ending, Game, Limits, Player, Referee};

    #[test]
    fn a_game_without_an_arbiter_still_ends() {
        let referee =
            Referee { limits: Limits::default(), margin: Duration::ZERO, resigning_lead: None };
        let bare = Game::new("3k5/9/9/9/9/9/9/9/9/4K4 w".parse().unwrap(), RuleSet::CAPTURE);
        let mut players = [1, 2].map(|seed| Player::new("material", &[], seed).unwrap());
        let played = referee.play(&(bare, Deal::default()), players.each_mut()).unwrap();
        assert_eq!((played.outcome.ending, played.game.moves().len()), (Ending::MoveLimit, 100));
    }
}
