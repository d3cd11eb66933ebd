//! How commands and moves are written for one engine.

use std::time::Duration;

use xiangqi_rules::{Game, Move, Side, Square, Variant};

use crate::search::time_shares;
use crate::{Clock, Limits};

/// The language of an outside engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// The Universal Chess Interface, as Pikafish and Fairy-Stockfish speak it.
    Uci,
    /// The Universal Chinese Chess Interface, as ElephantEye speaks it.
    Ucci,
}

/// Stands for "until stopped" in UCCI, where not every engine reads `infinite`.
const ENDLESS_DEPTH: u32 = 60;

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) protocol: Protocol,
    /// The number of Red's back rank: 0 or 1.
    pub(super) first_rank: u8,
    /// UCCI engines disagree on the unit of time unless they offer `usemillisec`.
    pub(super) reads_clocks: bool,
}

impl Dialect {
    pub(super) fn parse_move(self, text: &str) -> Option<Move> {
        let square = |text: &str| {
            let file = text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
            Square::new(file, text.get(1..)?.parse::<u8>().ok()?.checked_sub(self.first_rank)?)
        };
        let (from, to) = text.split_at(text.rfind(|c: char| c.is_ascii_alphabetic())?);
        Some(Move::new(square(from)?, square(to)?))
    }

    fn list(self, keyword: &str, moves: &[Move]) -> String {
        let square = |point: Square| {
            format!("{}{}", char::from(b'a' + point.file()), point.rank() + self.first_rank)
        };
        let name = |mv: &Move| {
            let reveals = mv.to_string().split_off("a0a0".len());
            format!(" {}{}{reveals}", square(mv.from), square(mv.to))
        };
        let names = moves.iter().map(name);
        [keyword.to_owned()].into_iter().chain(names).collect()
    }

    pub(super) fn set_option(self, name: &str, value: &str) -> String {
        match self.protocol {
            Protocol::Uci if value.is_empty() => format!("setoption name {name}"),
            Protocol::Uci => format!("setoption name {name} value {value}"),
            Protocol::Ucci => format!("setoption {name} {value}").trim_end().to_owned(),
        }
    }

    /// The position at the last capture and the moves since, so that the engine sees repetitions.
    /// Moves made under the capture rules are not sent, as they may be illegal to it. A game of
    /// Jieqi is sent whole, since only its covered pieces tell it from Xiangqi.
    pub(super) fn position(self, game: &Game) -> String {
        let recent = match game.rules().variant() {
            Variant::Xiangqi => game.position().quiet_plies() as usize,
            Variant::Capture => 0,
            Variant::Jieqi => game.moves().len(),
        };
        let first = game.moves().len().saturating_sub(recent);
        let moves = if first < game.moves().len() {
            self.list(" moves", &game.moves()[first..])
        } else {
            String::new()
        };
        format!("position fen {}{moves}", game.positions()[first])
    }

    /// The commands that start a search, and the time after which it must be told to stop.
    pub(super) fn go(
        self,
        game: &Game,
        limits: &Limits,
        allowed: &[Move],
    ) -> (Vec<String>, Option<Duration>) {
        let mut banned = game.position().legal_moves();
        banned.retain(|mv| !allowed.contains(mv));
        let mut commands = Vec::new();
        let mut time =
            limits.move_time.into_iter().chain(limits.clocks.map(|(own, _)| own.remaining)).min();
        let to_go = limits.moves_to_go.map_or(String::new(), |moves| format!(" movestogo {moves}"));
        let (nodes, depth) =
            (limits.nodes.map(|nodes| nodes.max(1)), limits.depth.map(|depth| depth.max(1)));
        let mut go = "go".to_owned();
        if self.protocol == Protocol::Uci {
            let move_time = limits.move_time.map(|time| time.as_millis().max(1) as u64);
            for (name, limit) in
                [("nodes", nodes), ("depth", depth.map(u64::from)), ("movetime", move_time)]
            {
                go.extend(limit.map(|limit| format!(" {name} {limit}")));
            }
            if let Some((own, other)) = limits.clocks {
                let (red, black) =
                    if game.position().turn() == Side::Red { (own, other) } else { (other, own) };
                go += &(clock("wtime", "winc", red) + &clock("btime", "binc", black) + &to_go);
            }
            if limits.is_infinite() {
                go += " infinite";
            }
            if !banned.is_empty() {
                go += &self.list(" searchmoves", allowed);
            }
        } else {
            if !banned.is_empty() {
                commands.push(self.list("banmoves", &banned));
            }
            // A UCCI search takes a single limit.
            go += &match (limits.clocks, nodes, depth) {
                (Some((own, other)), None, None) if self.reads_clocks && to_go.is_empty() => {
                    clock("time", "increment", own) + &clock("opptime", "oppincrement", other)
                }
                (clocks, ..) => {
                    let share = clocks.map(|(own, _)| time_shares(own, limits.moves_to_go).0);
                    time = time.into_iter().chain(share).min();
                    nodes.map_or(format!(" depth {}", depth.unwrap_or(ENDLESS_DEPTH)), |nodes| {
                        format!(" nodes {nodes}")
                    })
                }
            };
        }
        commands.push(go);
        (commands, time)
    }
}

/// Engines take a time of zero for no clock at all.
fn clock(time: &str, increment: &str, clock: Clock) -> String {
    format!(
        " {time} {} {increment} {}",
        clock.remaining.as_millis().max(1),
        clock.increment.as_millis()
    )
}
