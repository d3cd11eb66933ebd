//! The line being searched, behind it the game's moves since the last capture, and the rules that
//! depend on both.

use xiangqi_rules::{Arbiter, Bitboard, Game, Move, MoveLimit, Position, attacks};

use super::value::{FORFEIT, mate_at};

#[derive(Clone, Copy)]
struct Step {
    /// The move that led here, or none after a pass.
    mv: Option<Move>,
    key: u64,
    is_check: bool,
    limit: MoveLimit,
    /// How many steps back an equal position can lie.
    reversible: usize,
}

pub(super) struct Path {
    steps: Vec<Step>,
    /// By step. Those past the last step are kept only for their room.
    positions: Vec<Position>,
    root: usize,
    arbiter: Option<Arbiter>,
    /// By key, the moves of a cycle that somebody is about to forfeit by. Mostly there are none.
    cycle: Vec<(u64, Move)>,
}

impl Path {
    pub(super) fn new(game: &Game) -> Self {
        let played = game.moves().len();
        let root = played.min(game.position().quiet_plies() as usize);
        let positions = game.positions()[played - root..].to_vec();
        let (arbiter, limit) = (game.rules().arbiter(), game.move_limit());
        // Players who went on past the move limit still want to hear more than "drawn".
        let limit = if arbiter.is_none() || limit.is_reached() { limit.restarted() } else { limit };
        let step = |(index, position): (usize, &Position)| Step {
            mv: (played - root + index).checked_sub(1).map(|ply| game.moves()[ply]),
            key: position.key(),
            is_check: position.is_check(),
            limit,
            reversible: index,
        };
        Self {
            steps: positions.iter().enumerate().map(step).collect(),
            positions,
            root,
            arbiter,
            cycle: forbidden_cycle(game),
        }
    }

    #[inline]
    fn now(&self) -> usize {
        self.steps.len() - 1
    }

    #[inline]
    pub(super) fn ply(&self) -> usize {
        self.now() - self.root
    }

    #[inline]
    pub(super) fn position(&self) -> &Position {
        &self.positions[self.now()]
    }

    /// The position before the last move. There must be one.
    #[inline]
    pub(super) fn position_before(&self) -> &Position {
        &self.positions[self.now() - 1]
    }

    #[inline]
    pub(super) fn is_check(&self) -> bool {
        self.steps[self.now()].is_check
    }

    #[inline]
    pub(super) fn last_move(&self) -> Option<Move> {
        self.steps[self.now()].mv
    }

    /// The move that goes on from here along a cycle that loses for one side.
    #[inline]
    pub(super) fn move_along_cycle(&self) -> Option<Move> {
        let key = self.position().key();
        self.cycle.iter().find(|step| step.0 == key).map(|step| step.1)
    }

    /// The plies counted toward the move limit.
    #[inline]
    pub(super) fn counted(&self) -> i32 {
        self.steps[self.now()].limit.counted() as i32
    }

    /// Whether the move limit is so near that it may decide a position's value.
    #[inline]
    pub(super) fn is_near_move_limit(&self) -> bool {
        self.steps[self.now()].limit.remaining() <= 10
    }

    /// Plays a legal move, or passes.
    #[inline]
    pub(super) fn push(&mut self, mv: Option<Move>) {
        let now = self.now();
        let last = self.steps[now];
        if self.positions.len() == now + 1 {
            self.positions.push(self.positions[now]);
        } else {
            self.positions.copy_within(now..=now, now + 1);
        }
        let position = &mut self.positions[now + 1];
        let step = if let Some(played) = mv {
            position.play(played);
            let is_check = position.is_check();
            let reversible = if position.quiet_plies() == 0 { 0 } else { last.reversible + 1 };
            let limit = last.limit.after(position, is_check);
            Step { mv, key: position.key(), is_check, limit, reversible }
        } else {
            position.pass();
            Step { mv, key: position.key(), is_check: false, limit: last.limit, reversible: 0 }
        };
        self.steps.push(step);
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        self.steps.pop();
    }

    #[inline]
    pub(super) fn gives_check(&self, mv: Move) -> bool {
        let position = self.position();
        let general = position.general(!position.turn());
        let ends = Bitboard::of(mv.from) | Bitboard::of(mv.to);
        let frees_a_leg = mv.from.file().abs_diff(general.file()) == 1
            && mv.from.rank().abs_diff(general.rank()) == 1;
        let may_check = attacks::lines(general).intersects(ends)
            || attacks::horse_unblocked(general).contains(mv.to)
            || frees_a_leg;
        may_check && position.after(mv).is_check()
    }

    /// The value for the side to move, if repetition, the move limit or material ends the line.
    #[inline]
    pub(super) fn verdict(&self) -> Option<i32> {
        let (step, position) = (&self.steps[self.now()], self.position());
        if step.reversible >= 4
            && let Some(value) = self.repetition()
        {
            return Some(value);
        }
        let is_drawn = step.limit.is_reached()
            || position.is_insufficient_material() && position.covers().is_none();
        if !is_drawn {
            return None;
        }
        Some(if position.has_legal_move() { 0 } else { -mate_at(self.ply()) })
    }

    /// A cycle within the search is judged at once, as either side could have left it. One that
    /// began earlier is judged at the third occurrence, which is the soonest that an arbiter rules.
    fn repetition(&self) -> Option<i32> {
        let (now, step) = (self.now(), &self.steps[self.now()]);
        let earlier = (2..=step.reversible / 2).map(|moves| now - 2 * moves);
        let mut occurrences = earlier.filter(|&index| self.steps[index].key == step.key);
        let second = occurrences.next()?;
        let first = match occurrences.next() {
            Some(first) => first,
            None if second >= self.root => second,
            None => return None,
        };
        let cycles = &self.positions[first..=now];
        Some(match self.arbiter.and_then(|arbiter| arbiter.foresee_offender(cycles)) {
            Some(offender) if offender == self.position().turn() => -FORFEIT,
            Some(_) => FORFEIT,
            None => 0,
        })
    }
}

/// The steps of a cycle that would lose if played once more, and that the last move closed or the
/// next one can.
fn forbidden_cycle(game: &Game) -> Vec<(u64, Move)> {
    let Some(arbiter) = game.rules().arbiter() else { return Vec::new() };
    let (position, played) = (game.position(), game.moves().len());
    let first = played - played.min(position.quiet_plies() as usize);
    let (positions, moves) = (&game.positions()[first..], &game.moves()[first..]);
    let next_moves = position.legal_moves().into_iter().map(Some);
    for next in [None].into_iter().chain(next_moves) {
        let key = next.map_or(position.key(), |mv| position.key_after(mv));
        let earlier = &positions[..moves.len()];
        let Some(start) = earlier.iter().rposition(|old| old.key() == key) else { continue };
        let mut cycle = positions[start..].to_vec();
        cycle.extend(next.map(|mv| position.after(mv)));
        if arbiter.foresee_offender(&cycle).is_some() {
            let cycle_moves = moves[start..].iter().copied().chain(next);
            return cycle.iter().map(Position::key).zip(cycle_moves).collect();
        }
    }
    Vec::new()
}

#[cfg(test)]
mod tests {
    use xiangqi_rules::{Game, Move, RuleSet};

    use super::{FORFEIT, Path};

    /// Forcing moves and their undoing are favoured, so that every kind of repetition comes up.
    #[test]
    fn verdicts_and_checks_are_the_arbiters() {
        let mut random = fastrand::Rng::with_seed(2);
        let start = "3k5/4a4/2n6/r5c2/9/9/1R4C2/9/4A4/5K3 w".parse().unwrap();
        let mut endings = std::collections::HashSet::new();
        for _ in 0..1500 {
            let mut game = Game::new(start, RuleSet::STANDARD);
            while game.outcome().is_none() {
                let (mut path, legal) = (Path::new(&game), game.legal_moves());
                let back = game.moves().iter().nth_back(1).map(|mv| Move::new(mv.to, mv.from));
                let any = legal[random.usize(..legal.len())];
                let mv = back.filter(|mv| legal.contains(mv) && random.u8(..8) > 0).unwrap_or(any);
                game.play(mv).unwrap();
                assert_eq!(path.gives_check(mv), game.position().is_check());
                path.push(Some(mv));
                let outcome = game.outcome().filter(|_| game.position().has_legal_move());
                let value = |side| if side == game.position().turn() { FORFEIT } else { -FORFEIT };
                assert_eq!(
                    path.verdict(),
                    outcome.map(|outcome| outcome.winner.map_or(0, value)),
                    "{game:?}"
                );
                endings.extend(outcome.map(|outcome| outcome.ending.name()));
            }
        }
        for ending in ["repetition", "perpetual-check", "perpetual-chase"] {
            assert!(endings.contains(ending), "{ending} never came up");
        }
    }
}
