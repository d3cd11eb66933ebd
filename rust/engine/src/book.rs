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
    if position.covers().is_some()
        || limits.lines > 1
        || !level.map_or(!limits.is_infinite(), knows)
    {
        return None;
    }
    let is_wanted = |mv| limits.root_moves.is_empty() || limits.root_moves.contains(&mv);
    // Only a search knows who would lose by a repetition.
    let is_new =
        |mv| game.positions().iter().all(|earlier| earlier.key() != position.key_after(mv));
    let scores_a_quarter =
        |known: &MasterMove| 2 * known.half_points(position.turn()) >= known.games();
    let mut moves = masters(position);
    moves.retain(|known| {
        known.games() >= LEAST_GAMES
            && scores_a_quarter(known)
            && is_wanted(known.mv)
            && is_new(known.mv)
    });
    let games: u32 = moves.iter().map(MasterMove::games).sum();
    let mut drawn = random.choice(0..games)?;
    for known in moves {
        if drawn < known.games() {
            return Some(known.mv);
        }
        drawn -= known.games();
    }
    None
}
