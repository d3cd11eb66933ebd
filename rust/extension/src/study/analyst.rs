//! Live analysis, for scripts.

use godot::prelude::*;
use xiangqi_app::{Analyst, EndgameValue, News};
use xiangqi_engine::{Endgames, EngineOption, Exact, Line, OptionKind, Score};
use xiangqi_records::Notation;
use xiangqi_rules::{Move, Position, Side};

use crate::board::GameMain;
use crate::convert::{self, optional, result_classes, string, strings};
use crate::wording;

result_classes! {
    /// One of an engine's best lines. Its figures are from Red's view.
    XiangqiLine {
        /// Its first move.
        iccs: GString,
        /// All its moves, in ICCS.
        line: PackedStringArray,
        /// The same in the notation that was asked for.
        moves: PackedStringArray,
        /// Those with their move numbers.
        text: GString,
        /// Like `"+0.35"`.
        score: GString,
        /// The winning chances, from 0 to 1.
        chances: f32,
        /// The moves to mate, negative if Red is mated; or 0.
        mate: i32,
        /// Whether it ends in a forfeit by repetition.
        forfeit: bool,
        /// Whether an endgame table has given its value.
        exact: bool,
        /// Whether that value is a win that the move limit would overturn. Its `chances` are then even.
        too_late: bool,
    }
    /// What an endgame table says of a position, or of one move in it.
    XiangqiEndgame {
        /// How far the table is built, from 0 to 1.
        progress: f32,
        /// Whether it is built, so that the rest is known.
        is_known: bool,
        /// Whether its build waits for `build_endgame`.
        is_offered: bool,
        /// 1 if the side to move wins, -1 if it loses, and 0 for a draw.
        result: i32,
        /// The moves to mate: negative if the side to move is mated. It is 0 for a draw, and for a win
        /// that rests on the ban on perpetual check and chase.
        moves: i32,
        /// Whether the move limit would come before that win.
        too_late: bool,
        /// Whether it would not along the best line, but might against another defence.
        at_risk: bool,
        /// The move, if this is about one.
        iccs: GString,
        /// The same in the notation that was asked for.
        name: GString,
    }
    /// Something that can be set in an engine.
    XiangqiEngineOption {
        /// What the engine calls it.
        name: GString,
        /// `"check"`, `"spin"`, `"combo"` or `"text"`.
        kind: GString,
        /// Its value until it is set.
        default: GString,
        /// The least value of a `"spin"`.
        min: i64,
        /// Its greatest.
        max: i64,
        /// The values of a `"combo"`.
        choices: PackedStringArray,
    }
}

/// An engine that finds the best lines in the background. Call `poll` each frame while `is_busy`.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiAnalyst {
    analyst: Analyst,
    base: Base<RefCounted>,
}

#[godot_api]
impl XiangqiAnalyst {
    /// The engine has started, so its name and options are known.
    #[signal]
    fn started();

    /// There are new lines.
    #[signal]
    fn lines_changed();

    /// The engine has failed, and the built-in one has taken an outside one's place.
    #[signal]
    fn failed(message: GString);

    /// Starts the UCI or UCCI program at `path` with its `options`, or the built-in engine if `path`
    /// is empty. If the program fails, the built-in engine takes its place.
    #[func]
    fn start(path: GString, options: VarDictionary) -> Gd<Self> {
        let program = (!path.is_empty()).then(|| convert::program(&path, &options));
        Gd::from_init_fn(|base| Self { analyst: Analyst::new(program), base })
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

    /// After `use_endgames`, has a table that takes long wait for `build_endgame`.
    #[func]
    fn ask_before_long_builds(&mut self) {
        self.analyst.ask_before_long_builds();
    }

    /// Starts on the table that `get_endgame` says is offered.
    #[func]
    fn build_endgame(&mut self) {
        self.analyst.build_endgame();
    }

    /// What the endgame tables say of the position; null unless one covers it.
    #[func]
    fn get_endgame(&self) -> Option<Gd<XiangqiEndgame>> {
        self.analyst.endgame().map(|value| Gd::from_object(describe_endgame(value)))
    }

    /// The same for every move in it, the best first.
    #[func]
    fn get_endgame_moves(&self, notation: GString) -> Array<Gd<XiangqiEndgame>> {
        let notation = convert::notation(&notation);
        let Some((_, position)) = self.analyst.report() else { return Array::new() };
        let describe = |(mv, value)| {
            let (iccs, name) = (string(mv), string(notation.name(position, mv)));
            Gd::from_object(XiangqiEndgame { iccs, name, ..describe_endgame(value) })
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

    /// Emits the signals for what has happened since the last call.
    #[func]
    fn poll(&mut self) {
        while let Some(news) = self.analyst.poll() {
            match news {
                News::Ready => self.signals().started().emit(),
                News::Lines => self.signals().lines_changed().emit(),
                News::Failed(error) => self.signals().failed().emit(&wording::engine_error(&error)),
            }
        }
    }

    /// The best lines so far.
    #[func]
    fn get_lines(&self, notation: GString) -> Array<Gd<XiangqiLine>> {
        let notation = convert::notation(&notation);
        let Some((report, position)) = self.analyst.report() else { return Array::new() };
        let describe = |line: &Line| {
            let value = line.moves.first().and_then(|&mv| self.analyst.endgame_move(mv));
            let exact = value.and_then(EndgameValue::exact);
            let too_late = matches!(value, Some(EndgameValue::TooLate(_)));
            let score = exact.map_or(line.score, Exact::score);
            let score = if position.turn() == Side::Red { score } else { -score };
            let names = names(position, &line.moves, notation);
            Gd::from_object(XiangqiLine {
                iccs: optional(line.moves.first()),
                line: strings(&line.moves),
                moves: strings(&names),
                text: string(numbered(position, &names)),
                score: string(score),
                chances: if too_late { 0.5 } else { score.winning_chances() },
                mate: moves_to_mate(score),
                forfeit: score.is_forfeit(),
                exact: exact.is_some(),
                too_late,
            })
        };
        report.lines.iter().map(describe).collect()
    }

    /// The depth reached, in plies.
    #[func]
    fn get_depth(&self) -> u32 {
        self.analyst.report().map_or(0, |(report, _)| report.depth)
    }

    /// The engine's name, once it has started.
    #[func]
    fn get_engine_name(&self) -> GString {
        self.analyst.name().into()
    }

    /// The engine's options, once it has started.
    #[func]
    fn get_options(&self) -> Array<Gd<XiangqiEngineOption>> {
        self.analyst.options().iter().filter_map(describe_option).collect()
    }
}

fn moves_to_mate(score: Score) -> i32 {
    if let Score::Mate(moves) = score { moves } else { 0 }
}

fn describe_endgame(value: EndgameValue) -> XiangqiEndgame {
    let exact = value.exact();
    let progress = match value {
        EndgameValue::Building(share) => share,
        _ => f32::from(exact.is_some()),
    };
    XiangqiEndgame {
        progress,
        is_known: exact.is_some(),
        is_offered: value == EndgameValue::Offered,
        result: exact.map_or(0, |exact| i32::from(exact.is_win()) - i32::from(exact.is_loss())),
        at_risk: matches!(value, EndgameValue::AtRisk(_)),
        moves: exact.map_or(0, |exact| moves_to_mate(exact.score())),
        too_late: matches!(value, EndgameValue::TooLate(_)),
        iccs: GString::new(),
        name: GString::new(),
    }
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

fn names(start: &Position, moves: &[Move], notation: Notation) -> Vec<String> {
    let (mut position, mut names) = (*start, Vec::new());
    for &mv in moves {
        names.push(notation.name(&position, mv));
        position = position.after(mv);
    }
    names
}

fn describe_option(option: &EngineOption) -> Option<Gd<XiangqiEngineOption>> {
    let (kind, [min, max], choices) = match &option.kind {
        OptionKind::Check => ("check", [0; 2], &[][..]),
        OptionKind::Spin { min, max } => ("spin", [*min, *max], &[][..]),
        OptionKind::Combo(choices) => ("combo", [0; 2], &choices[..]),
        OptionKind::Text => ("text", [0; 2], &[][..]),
        _ => return None,
    };
    let (name, default) = (string(&option.name), string(&option.default));
    let (kind, choices) = (kind.into(), strings(choices));
    Some(Gd::from_object(XiangqiEngineOption { name, kind, default, min, max, choices }))
}
