//! Measures the coach on a file of games: `cargo run --release -p xiangqi-coach --example accuracy
//! -- FILE ENGINE`. The rules decide what it should have named, and the outside engine whether a
//! piece that can be taken is really lost. Each miss is printed.

use std::sync::atomic::AtomicBool;

use xiangqi_coach::{Coach, Explanation, Finding, Voice};
use xiangqi_engine::{Engine, EngineError, Launch, Limits, Score};
use xiangqi_records::Collection;
use xiangqi_rules::{Game, Kind, Move, Position, Side};

#[derive(Default)]
struct Share {
    part: usize,
    whole: usize,
}

impl Share {
    fn count(&mut self, is_part: bool) {
        self.part += usize::from(is_part);
        self.whole += 1;
    }

    fn print(&self, name: &str) {
        let percent = 100.0 * self.part as f64 / self.whole.max(1) as f64;
        println!("{name}: {} of {} ({percent:.1}%)", self.part, self.whole);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = std::env::args().nth(1).ok_or("name a file of games")?;
    let [mut mates, mut hung, mut blamed, mut marked] = <[Share; 4]>::default();
    let (mut coach, stop) = (Coach::new(), AtomicBool::new(false));
    let mut judge = Launch::new(std::env::args().nth(2).ok_or("name an engine")?).start(&stop)?;
    for entry in Collection::open(std::fs::read(file)?)?.games() {
        let record = entry?.record;
        let winner = match record.tags().get("Result") {
            Some("1-0") => Some(Side::Red),
            Some("0-1") => Some(Side::Black),
            _ => None,
        };
        let mut game = Game::new(record.start_position()?, record.rules());
        for mv in record.main_line().filter_map(|node| record.move_at(node)) {
            let position = *game.position();
            let is_fatal = is_avoidable(&position, mv, allows_mate);
            let hangs = !is_fatal
                && is_avoidable(&position, mv, hangs_a_piece)
                && is_punished(&mut judge, &game, mv)?;
            let is_winners = winner == Some(position.turn());
            if is_fatal || hangs || is_winners {
                let why = coach.explain(&game, mv, &stop)?;
                if is_fatal {
                    mates.count(names(&why, &["allows-mate"]));
                } else if hangs {
                    hung.count(names(&why, &["loses-material", "allows-mate"]));
                }
                if is_winners {
                    blamed.count(why.findings.iter().any(is_a_fault));
                    marked.count(why.lapse.is_some());
                }
            }
            game.play_on(mv)?;
        }
    }
    mates.print("allowed mates in one that are named");
    hung.print("hung pieces that are named");
    blamed.print("winners' moves said to allow or miss a mate, a piece or an ending");
    marked.print("winners' moves marked, if only as inaccurate");
    Ok(())
}

fn is_a_fault(finding: &Finding) -> bool {
    let kinds = [
        "allows-mate",
        "misses-mate",
        "loses-material",
        "misses-material",
        "spoils-win",
        "spoils-draw",
    ];
    kinds.contains(&finding.kind())
}

fn names(why: &Explanation, kinds: &[&str]) -> bool {
    let is_named = why.findings.iter().any(|finding| kinds.contains(&finding.kind()));
    if !is_named {
        println!("{}\t{}\t{}", why.position, why.mv, Voice::ENGLISH.explanation(why));
    }
    is_named
}

fn is_avoidable(position: &Position, mv: Move, errs: fn(&Position, Move) -> bool) -> bool {
    let is_sound = |&other: &Move| !errs(position, other) && !allows_mate(position, other);
    errs(position, mv) && position.legal_moves().iter().any(is_sound)
}

fn allows_mate(position: &Position, mv: Move) -> bool {
    let after = position.after(mv);
    after.legal_moves().iter().any(|&reply| !after.after(reply).has_legal_move())
}

/// The move takes no chariot, horse or cannon. The reply takes one, and none can be taken back.
fn hangs_a_piece(position: &Position, mv: Move) -> bool {
    let after = position.after(mv);
    let is_free = |&reply: &Move| {
        let next = after.after(reply);
        let answers = |&mv: &Move| mv.to == reply.to || takes_a_piece(&next, mv);
        takes_a_piece(&after, reply) && !next.legal_moves().iter().any(answers)
    };
    !takes_a_piece(position, mv) && after.legal_moves().iter().any(is_free)
}

fn takes_a_piece(position: &Position, mv: Move) -> bool {
    let kind = position.piece_at(mv.to).map(|piece| piece.kind);
    matches!(kind, Some(Kind::Chariot | Kind::Horse | Kind::Cannon))
}

/// The judge's reply takes a piece, and it thinks the move a soldier worse than its own.
fn is_punished(judge: &mut impl Engine, game: &Game, mv: Move) -> Result<bool, EngineError> {
    let mut search = |position: Position| {
        let (game, limits) = (Game::new(position, game.rules()), Limits::default().nodes(50_000));
        judge.search(&game, &limits, &AtomicBool::new(false), &mut |_| {})
    };
    let after = game.position().after(mv);
    let (best, reply) = (search(*game.position())?, search(after)?);
    let is_worse = match (best.score(), reply.score().map(|score| -score)) {
        (Some(Score::Centipawns(best)), Some(Score::Centipawns(played))) => best - played >= 100,
        (best, played) => best > played && !matches!(played, Some(Score::Mate(1..))),
    };
    Ok(is_worse && takes_a_piece(&after, reply.best))
}
