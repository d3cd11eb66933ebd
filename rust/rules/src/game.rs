//! A position with its history, and the arbiter's verdict on it.

use std::sync::OnceLock;

use crate::{
    Arbiter, Bitboard, Ending, Forfeit, Move, MoveLimit, MoveList, Offence, Outcome, Position,
    Refusal, RuleSet, Side, Square,
};

/// One line of play from a start position.
#[derive(Clone, Debug)]
pub struct Game {
    rules: RuleSet,
    moves: Vec<Move>,
    /// One more than `moves`, as is `limits`.
    positions: Vec<Position>,
    limits: Vec<MoveLimit>,
    /// Who is to blame for the present repetition. It is asked for often, and can take milliseconds.
    blame: OnceLock<Option<Forfeit>>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.start(), &self.moves) == (other.rules, other.start(), &other.moves)
    }
}

impl Eq for Game {}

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
            limits: vec![rules.move_limit(&start)],
            blame: OnceLock::new(),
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

    /// Every move that [`Self::play`] accepts. In Jieqi a covered piece's move must first be told what
    /// it reveals, as by a [`Deal`](crate::Deal).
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
        self.push(mv);
        Ok(())
    }

    fn push(&mut self, mv: Move) {
        let next = self.position().after(mv);
        self.limits.push(self.move_limit().after(&next, next.is_check()));
        self.positions.push(next);
        self.moves.push(mv);
        self.blame.take();
    }

    /// The game as `viewer` may know it, or with none as an onlooker may. In Jieqi only its captor sees
    /// a piece that was taken face down.
    #[must_use]
    pub fn seen_by(&self, viewer: Option<Side>) -> Self {
        let mut seen = Self::new(*self.start(), self.rules);
        for &mv in &self.moves {
            let mover = seen.position().turn();
            seen.push(if viewer == Some(mover) { mv } else { mv.concealing(!mover) });
        }
        seen
    }

    /// The moves up to the last that turned over or took a covered piece.
    pub fn revealing_plies(&self) -> usize {
        let mut played = self.positions.iter().zip(&self.moves);
        played.rposition(|(position, &mv)| position.is_revealing(mv)).map_or(0, |ply| ply + 1)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        self.limits.pop();
        self.blame.take();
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
        let arbiter = self.rules.arbiter()?;
        if let Some(forfeit) = self.forfeit() {
            Some(forfeit.outcome())
        } else if self.cycles() >= arbiter.cycles_allowed(None) {
            Some(Outcome::draw(Ending::Repetition))
        } else if self.move_limit().is_reached() {
            Some(Outcome::draw(Ending::MoveLimit))
        } else if self.rules.variant().lacks_attackers(position) {
            Some(Outcome::draw(Ending::InsufficientMaterial))
        } else {
            None
        }
    }

    /// The evidence, if the game has just been lost by a repetition.
    pub fn forfeit(&self) -> Option<Forfeit> {
        let (arbiter, cycles) = (self.rules.arbiter()?, self.cycles());
        if cycles < arbiter.cycles_allowed(Some(Offence::PerpetualCheck)) {
            return None;
        }
        self.blame().filter(|forfeit| cycles >= arbiter.cycles_allowed(Some(forfeit.offence)))
    }

    /// The forfeit that follows if the cycle just completed goes on, and after how many more cycles.
    pub fn looming_forfeit(&self) -> Option<(Forfeit, usize)> {
        let (forfeit, arbiter) = self.blame().zip(self.rules.arbiter())?;
        let left = arbiter.cycles_allowed(Some(forfeit.offence)).saturating_sub(self.cycles());
        (left > 0).then_some((forfeit, left))
    }

    /// The positions of the latest cycle, from the present position's last occurrence to this one.
    pub fn last_cycle(&self) -> Option<&[Position]> {
        self.earlier_occurrences().next().map(|first| &self.positions[first..])
    }

    /// Who would lose under `arbiter` if the present repetition went on. None for a draw, and if the
    /// position is new.
    pub fn judge_under(&self, arbiter: Arbiter) -> Option<Forfeit> {
        let first = self.earlier_occurrences().take(arbiter.cycles_allowed(None)).last()?;
        arbiter.judge_in_game(self.start(), &self.positions[first..])
    }

    fn blame(&self) -> Option<Forfeit> {
        self.blame.get_or_init(|| self.judge_under(self.rules.arbiter()?)).clone()
    }

    /// How often the present position stood before.
    fn cycles(&self) -> usize {
        self.earlier_occurrences().count()
    }

    /// The plies at which the present position stood before, latest first.
    fn earlier_occurrences(&self) -> impl Iterator<Item = usize> {
        let (now, position) = (self.moves.len(), self.position());
        let reach = position.quiet_plies() as usize;
        (now.saturating_sub(reach)..now).rev().filter(|&ply| self.positions[ply].repeats(position))
    }
}
