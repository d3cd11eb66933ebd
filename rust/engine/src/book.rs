//! Opening moves drawn from what masters played.

use xiangqi_rules::{Game, Move};

use crate::{Level, Limits, MasterMove, masters};

/// A move with fewer games may be a slip, of the player or of whoever typed the record.
const LEAST_GAMES: u32 = 3;
/// Level 1 knows four moves of an opening, and each level one more.
const MOVES_BEYOND_LEVEL: u32 = 3;

/// A sound master move, each as likely as it is popular, unless a search is called for.
pub(crate) fn choose(
    game: &Game,
    limits: &Limits,
    level: Option<Level>,
    random: &mut fastrand::Rng,
) -> Option<Move> {
    let position = game.position();
    let knows =
        |level: Level| position.move_number() <= u32::from(level.number()) + MOVES_BEYOND_LEVEL;
    if limits.lines > 1 || !level.map_or(!limits.is_infinite(), knows) {
        return None;
    }
    let is_wanted = |mv| limits.root_moves.is_empty() || limits.root_moves.contains(&mv);
    // Only a search knows who would lose by a repetition.
    let is_new = |mv| game.positions().iter().all(|it| it.key() != position.key_after(mv));
    let scores_a_quarter = |it: &MasterMove| 2 * it.half_points(position.turn()) >= it.games();
    let mut moves = masters(position);
    moves.retain(|it| {
        it.games() >= LEAST_GAMES && scores_a_quarter(it) && is_wanted(it.mv) && is_new(it.mv)
    });
    let games: u32 = moves.iter().map(MasterMove::games).sum();
    let mut drawn = random.choice(0..games)?;
    let chosen = moves.iter().find(|it| {
        let is_drawn = drawn < it.games();
        drawn = drawn.saturating_sub(it.games());
        is_drawn
    });
    chosen.map(|it| it.mv)
}
