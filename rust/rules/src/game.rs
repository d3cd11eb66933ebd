//! A position with its history, and the arbiter's verdict on it.

use crate::{
    Bitboard, Ending, Forfeit, Move, MoveLimit, MoveList, Outcome, Position, Refusal, RuleSet,
    Square,
};

/// One line of play from a start position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    moves: Vec<Move>,
    /// One more than `moves`, as is `limits`.
    positions: Vec<Position>,
    limits: Vec<MoveLimit>,
}

impl Default for Game {
    /// A standard game from the standard start.
    fn default() -> Self {
        Self::new(Position::default(), RuleSet::STANDARD)
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position, rules: RuleSet) -> Self {
        Self {
            rules,
            moves: Vec::new(),
            positions: vec![start],
            limits: vec![rules.arbiter().unwrap_or_default().move_limit(&start)],
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How near the natural move limit is. Without an arbiter it is counted, but ends nothing.
    pub fn move_limit(&self) -> MoveLimit {
        self.limits[self.moves.len()]
    }

    /// Where the piece on `from` may go under this game's rules, were the game not over.
    pub fn destinations(&self, from: Square) -> Bitboard {
        self.rules.variant().destinations(self.position(), from)
    }

    /// Every move that [`Self::play`] accepts.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome().is_some() {
            return MoveList::new();
        }
        self.rules.variant().legal_moves(self.position())
    }

    /// Plays a move, or says why it is refused and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.play_on(mv)
    }

    /// Like [`Self::play`], but goes on past a repetition, the move limit or bare material, as
    /// players without an arbiter do.
    pub fn play_on(&mut self, mv: Move) -> Result<(), Refusal> {
        self.rules.variant().check_move(self.position(), mv)?;
        let next = self.position().after(mv);
        self.limits.push(self.move_limit().after(&next, next.is_check()));
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.limits.pop();
        Some(mv)
    }

    /// The result, if the rules end the game in the present position.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let loss = |ending| Some(Outcome::win(!position.turn(), ending));
        if position.is_general_taken() {
            return loss(Ending::GeneralCaptured);
        }
        if position.by_side(position.turn()).all(|from| self.destinations(from).is_empty()) {
            return loss(if position.is_check() { Ending::Checkmate } else { Ending::Stalemate });
        }
        if self.rules.arbiter().is_none() {
            None
        } else if self.earlier_occurrences().nth(1).is_some() {
            Some(
                self.forfeit()
                    .map_or(Outcome::draw(Ending::Repetition), |forfeit| forfeit.outcome()),
            )
        } else if self.move_limit().is_reached() {
            Some(Outcome::draw(Ending::MoveLimit))
        } else if position.is_insufficient_material() {
            Some(Outcome::draw(Ending::InsufficientMaterial))
        } else {
            None
        }
    }

    /// The evidence, if the game has just been lost by perpetual check or chase.
    pub fn forfeit(&self) -> Option<Forfeit> {
        let first = self.earlier_occurrences().nth(1)?;
        self.rules.arbiter()?.judge_repetition(&self.positions[first..])
    }

    /// The forfeit that follows if the cycle just completed is played once more.
    pub fn looming_forfeit(&self) -> Option<Forfeit> {
        let mut occurrences = self.earlier_occurrences();
        match (occurrences.next(), occurrences.next()) {
            (Some(first), None) => self.rules.arbiter()?.judge_repetition(&self.positions[first..]),
            _ => None,
        }
    }

    /// The plies at which the present position stood before, latest first.
    fn earlier_occurrences(&self) -> impl Iterator<Item = usize> {
        let (now, position) = (self.moves.len(), self.position());
        let reach = position.quiet_plies() as usize;
        (now.saturating_sub(reach)..now).rev().filter(|&ply| self.positions[ply].repeats(position))
    }
}
