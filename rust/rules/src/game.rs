//! A position with its history, and the arbiter's verdict on it.

use crate::{
    Bitboard, Ending, Forfeit, Kind, Move, MoveLimit, MoveList, Outcome, Position, Refusal,
    RuleSet, Square,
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
        Self::new(Position::default(), RuleSet::Standard)
    }
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position, rules: RuleSet) -> Self {
        Self {
            rules,
            moves: Vec::new(),
            positions: vec![start],
            limits: vec![MoveLimit::new(&start)],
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

    /// How near the natural move limit is.
    pub fn move_limit(&self) -> MoveLimit {
        self.limits[self.moves.len()]
    }

    /// Where the piece on `from` may go under this game's rules, were the game not over.
    pub fn destinations(&self, from: Square) -> Bitboard {
        let position = self.position();
        (position.reach(from) | position.by_kind(Kind::General))
            .filter(|&to| position.check_move_under(self.rules, Move::new(from, to)).is_ok())
            .collect()
    }

    /// Every move that [`Self::play`] accepts.
    pub fn legal_moves(&self) -> MoveList {
        if self.outcome().is_some() { MoveList::new() } else { self.possible_moves().collect() }
    }

    fn possible_moves(&self) -> impl Iterator<Item = Move> {
        let own = self.position().by_side(self.position().turn());
        own.flat_map(|from| self.destinations(from).map(move |to| Move::new(from, to)))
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
        if self.general_is_taken() {
            return Err(Refusal::GameOver);
        }
        self.position().check_move_under(self.rules, mv)?;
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
        if self.general_is_taken() {
            return loss(Ending::GeneralCaptured);
        }
        if self.possible_moves().next().is_none() {
            return loss(if position.is_check() { Ending::Checkmate } else { Ending::Stalemate });
        }
        if !self.rules.has_arbiter() {
            None
        } else if self.earlier_occurrences().nth(1).is_some() {
            Some(self.forfeit().map_or(Outcome::draw(Ending::Repetition), |it| it.outcome()))
        } else if self.move_limit().is_reached() {
            Some(Outcome::draw(Ending::MoveLimit))
        } else {
            position.is_insufficient_material().then(|| Outcome::draw(Ending::InsufficientMaterial))
        }
    }

    /// The evidence, if the game has just been lost by perpetual check or chase.
    pub fn forfeit(&self) -> Option<Forfeit> {
        Forfeit::in_repetition(&self.positions[self.earlier_occurrences().nth(1)?..])
    }

    /// The forfeit that follows if the cycle just completed is played once more.
    pub fn looming_forfeit(&self) -> Option<Forfeit> {
        let mut occurrences = self.earlier_occurrences();
        match (occurrences.next(), occurrences.next()) {
            (Some(first), None) => Forfeit::in_repetition(&self.positions[first..]),
            _ => None,
        }
    }

    fn general_is_taken(&self) -> bool {
        self.position().pieces(self.position().turn(), Kind::General).is_empty()
    }

    /// The plies at which the present position stood before, latest first.
    fn earlier_occurrences(&self) -> impl Iterator<Item = usize> {
        let (now, position) = (self.moves.len(), self.position());
        let reach = if self.rules.has_arbiter() { position.quiet_plies() as usize } else { 0 };
        (now.saturating_sub(reach)..now).rev().filter(|&ply| self.positions[ply].repeats(position))
    }
}
