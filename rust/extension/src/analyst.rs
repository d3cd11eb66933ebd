//! Live analysis, for scripts.

use godot::prelude::*;
use xiangqi_engine::{Endgames, EngineOption, Line, OptionKind, Score};
use xiangqi_play::{Analyst, Finding, News};
use xiangqi_records::Notation;
use xiangqi_rules::{Position, Side};

use crate::convert::{self, dictionary, optional, string, strings};
use crate::game_main::GameMain;
use crate::wording;

/// An engine that finds the best lines in the background. Call `poll` each frame while `is_busy`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiAnalyst {
    analyst: Analyst,
}

#[godot_api]
impl XiangqiAnalyst {
    /// Starts the UCI or UCCI program at `path` with its `options`, or the built-in engine if `path`
    /// is empty. If the program fails, the built-in engine takes its place.
    #[func]
    fn start(path: GString, options: VarDictionary) -> Gd<Self> {
        let program = (!path.is_empty()).then(|| convert::program(&path, &options));
        Gd::from_object(Self { analyst: Analyst::new(program) })
    }

    /// Turns to the present position of the board's game, for twenty seconds at most.
    #[func]
    fn analyse(&mut self, board: Gd<GameMain>) {
        let node = board.bind();
        let board = node.board();
        self.analyst.look_at(board.diagram().is_none().then(|| board.table().game().clone()));
    }

    /// Goes on with the present position, without a limit on time.
    #[func]
    fn go_on(&mut self) {
        self.analyst.go_on();
    }

    /// Whether it is searching without a limit.
    #[func]
    fn is_going_on(&self) -> bool {
        self.analyst.is_going_on()
    }

    /// Stops searching, and keeps the lines.
    #[func]
    fn pause(&mut self) {
        self.analyst.pause();
    }

    /// Builds endgame tables as their positions come up, and keeps them in `folder`.
    #[func]
    fn use_endgames(&mut self, folder: GString) {
        self.analyst.use_endgames(Endgames::cached_in(convert::path(&folder)));
    }

    /// Empty unless a table covers the position. It has the `progress` of the table from 0 to 1 and,
    /// once that is built, the `moves` to mate (negative if the side to move is mated, 0 for a draw)
    /// and whether the move limit makes that `too_late`.
    #[func]
    fn get_endgame(&self) -> VarDictionary {
        self.analyst.endgame().map(describe_finding).unwrap_or_default()
    }

    /// Every move in a position that a table covers, the best first. Each has its `iccs`, its `name`
    /// in the notation, and what `get_endgame` would give if it were the only move.
    #[func]
    fn get_endgame_moves(&self, notation: GString) -> Array<VarDictionary> {
        let notation = convert::notation(&notation);
        let Some((_, position)) = self.analyst.findings() else { return Array::new() };
        let describe = |(mv, finding)| {
            let mut described = describe_finding(finding);
            described.set("iccs", &string(mv));
            described.set("name", &string(notation.name(position, mv)));
            described
        };
        self.analyst.endgame_moves().into_iter().map(describe).collect()
    }

    /// Stops searching and forgets the lines.
    #[func]
    fn stop(&mut self) {
        self.analyst.look_at(None);
    }

    /// Whether there is news still to come.
    #[func]
    fn is_busy(&self) -> bool {
        self.analyst.is_busy()
    }

    /// The news since the last call: `ready` once the engine has started, `lines` when there are new
    /// ones, and a sentence under `error` if it failed.
    #[func]
    fn poll(&mut self) -> VarDictionary {
        let mut all = VarDictionary::new();
        while let Some(news) = self.analyst.poll() {
            match news {
                News::Ready => all.set("ready", true),
                News::Lines => all.set("lines", true),
                News::Failed(error) => all.set("error", &string(wording::engine_error(&error))),
            }
        }
        all
    }

    /// The best lines so far. Each has its first move as `iccs`, its `moves` in the notation, those
    /// as `text` with move numbers, the same `line` in ICCS, and from Red's view a `score` as text,
    /// the winning `chances` from 0 to 1, the moves to `mate` or else 0, whether it ends in a
    /// `forfeit`, and whether an endgame table has made it `exact`.
    #[func]
    fn get_lines(&self, notation: GString) -> Array<VarDictionary> {
        let notation = convert::notation(&notation);
        let Some((report, position)) = self.analyst.findings() else { return Array::new() };
        let describe = |line: &Line| {
            let exact = line.moves.first().and_then(|&mv| self.analyst.exact_after(mv));
            let score = exact.map_or(line.score, |it| it.one_ply_earlier().score());
            let mut described =
                describe_line(&Line::new(score, line.moves.clone()), position, notation);
            described.set("exact", exact.is_some());
            described
        };
        report.lines.iter().map(describe).collect()
    }

    /// The depth reached, in plies.
    #[func]
    fn get_depth(&self) -> u32 {
        self.analyst.findings().map_or(0, |(report, _)| report.depth)
    }

    /// The engine's name, once it has started.
    #[func]
    fn get_engine_name(&self) -> GString {
        self.analyst.name().into()
    }

    /// The engine's options, once it has started. Each has a `name`, a `default` and a `kind`:
    /// `"check"`, `"spin"` with `min` and `max`, `"combo"` with `choices`, or `"text"`.
    #[func]
    fn get_options(&self) -> Array<VarDictionary> {
        self.analyst.options().iter().filter_map(describe_option).collect()
    }
}

fn moves_to_mate(score: Score) -> i32 {
    if let Score::Mate(moves) = score { moves } else { 0 }
}

fn describe_finding(finding: Finding) -> VarDictionary {
    let (exact, too_late) = match finding {
        Finding::Building(share) => return dictionary! { "progress": share },
        Finding::Known(exact) => (exact, false),
        Finding::TooLate(exact) => (exact, true),
        _ => return VarDictionary::new(),
    };
    dictionary! { "progress": 1.0, "moves": moves_to_mate(exact.score()), "too_late": too_late }
}

/// Like `3… H8+7  4. R1.2 R9.8`.
fn numbered(start: &Position, names: &[String]) -> String {
    let first = u64::from(start.move_number()) * 2 + u64::from(start.turn() == Side::Black);
    let word = |(ply, name): (u64, &String)| match ply % 2 {
        0 => format!("  {}. {name}", ply / 2),
        _ if ply == first => format!("{}… {name}", ply / 2),
        _ => format!(" {name}"),
    };
    (first..).zip(names).map(word).collect::<String>().trim_start().to_owned()
}

fn describe_line(line: &Line, start: &Position, notation: Notation) -> VarDictionary {
    let score = if start.turn() == Side::Red { line.score } else { -line.score };
    let names = line.moves.iter().scan(*start, |position, &mv| {
        Some(notation.name(&std::mem::replace(position, position.after(mv)), mv))
    });
    let names = Vec::from_iter(names);
    dictionary! {
        "iccs": optional(line.moves.first()),
        "moves": strings(&names),
        "text": string(numbered(start, &names)),
        "line": strings(&line.moves),
        "score": string(score),
        "chances": score.winning_chances(),
        "mate": moves_to_mate(score),
        "forfeit": score.is_forfeit(),
    }
}

fn describe_option(option: &EngineOption) -> Option<VarDictionary> {
    let mut described = match &option.kind {
        OptionKind::Check => dictionary! { "kind": "check" },
        OptionKind::Spin { min, max } => dictionary! { "kind": "spin", "min": min, "max": max },
        OptionKind::Combo(choices) => dictionary! { "kind": "combo", "choices": strings(choices) },
        OptionKind::Text => dictionary! { "kind": "text" },
        _ => return None,
    };
    described.set("name", option.name.as_str());
    described.set("default", option.default.as_str());
    Some(described)
}
