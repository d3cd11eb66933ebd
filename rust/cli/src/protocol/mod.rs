//! `xiangqi` as an engine for other programs, in UCI or UCCI. This thread reads commands, so that
//! `stop` is always heard, and a worker does what needs the engine.

mod commands;
mod replies;
mod worker;

use std::io::BufRead;

use anyhow::{Context, Result, bail};
use xiangqi_engine::{BuiltIn, Engine, EngineOption, Protocol};
use xiangqi_rules::{Arbiter, Game, Move, RuleSet, Variant};

use replies::{complain, say};
use worker::Worker;

const MOST_LINES: usize = 128;

struct Session {
    protocol: Protocol,
    name: String,
    options: Vec<EngineOption>,
    /// None after a position that was refused.
    game: Option<Game>,
    variant: Variant,
    arbiter: Arbiter,
    banned: Vec<Move>,
    lines: usize,
    /// Whether UCCI's times are in milliseconds instead of seconds.
    uses_milliseconds: bool,
    worker: Worker,
}

pub(crate) fn run() -> Result<()> {
    let engine = BuiltIn::new();
    let mut session = Session {
        protocol: Protocol::Uci,
        name: engine.name().to_owned(),
        options: engine.options().to_vec(),
        game: Some(Game::default()),
        variant: Variant::default(),
        arbiter: Arbiter::default(),
        banned: Vec::new(),
        lines: 1,
        uses_milliseconds: false,
        worker: Worker::spawn(engine)?,
    };
    for line in std::io::stdin().lock().split(b'\n') {
        let line = line.context("cannot read standard input")?;
        let line = String::from_utf8_lossy(&line);
        match &line.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["quit", ..] => {
                session.worker.stop();
                session.worker.join();
                if session.protocol == Protocol::Ucci {
                    say("bye");
                }
                return Ok(());
            }
            [command, words @ ..] => {
                if let Err(error) = session.obey(command, words) {
                    complain(format_args!("{command}: {error:#}"));
                }
            }
        }
    }
    session.worker.join();
    Ok(())
}

impl Session {
    fn obey(&mut self, command: &str, words: &[&str]) -> Result<()> {
        match command {
            "uci" | "ucci" => {
                self.protocol = if command == "uci" { Protocol::Uci } else { Protocol::Ucci };
                say(replies::greeting(self.protocol, &self.name, &self.options));
            }
            "isready" => self.worker.answer_when_ready(),
            "ucinewgame" => self.worker.new_game(),
            "setoption" => self.set_option(words)?,
            "position" => self.set_position(words)?,
            // Some hosts leave the first word out.
            "fen" | "startpos" => self.set_position(&[&[command], words].concat())?,
            "banmoves" => {
                self.banned = words.iter().map(|word| word.parse()).collect::<Result<_, _>>()?
            }
            "go" => self.go(words),
            "stop" => self.worker.stop(),
            "ponderhit" => self.worker.end_pondering(),
            "debug" => {}
            _ => bail!("there is no such command"),
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        (self.game, self.banned) = (None, Vec::new());
        self.game = Some(commands::position(words, RuleSet::new(self.variant, self.arbiter))?);
        Ok(())
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        let (name, value) = commands::option(words)?;
        match name.to_ascii_lowercase().as_str() {
            "newgame" => self.worker.new_game(),
            // The GUI decides when to ponder.
            "ponder" => {}
            "usemillisec" => {
                self.uses_milliseconds = match value.to_ascii_lowercase().as_str() {
                    "true" | "on" => true,
                    "false" | "off" => false,
                    _ => bail!("option usemillisec cannot be {value:?}: it takes true or false"),
                }
            }
            "multipv" => {
                let lines = value.parse().ok().filter(|lines| (1..=MOST_LINES).contains(lines));
                self.lines = lines.with_context(|| {
                    format!("option MultiPV cannot be {value:?}: it takes a whole number from 1 to {MOST_LINES}")
                })?;
            }
            "uci_variant" => {
                let variant = value.to_ascii_lowercase().parse().ok();
                self.variant =
                    variant.filter(|&known| known != Variant::Capture).with_context(|| {
                        format!("option UCI_Variant cannot be {value:?}: it takes xiangqi or jieqi")
                    })?;
            }
            "rules" => {
                self.arbiter = value.to_ascii_lowercase().parse().ok().with_context(|| {
                    format!("option Rules cannot be {value:?}: it takes wxf or chinese")
                })?;
            }
            "hashsize" => self.worker.set_option("Hash".to_owned(), value),
            "usebook" => self.worker.set_option("OwnBook".to_owned(), value),
            _ => self.worker.set_option(name, value),
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        let Some(game) = &self.game else {
            complain("go: the last position was refused, so there is none to search");
            return self.worker.answer_without_move(self.protocol);
        };
        let position = game.position();
        let in_seconds = self.protocol == Protocol::Ucci && !self.uses_milliseconds;
        let (mut go, errors) = commands::go(words, position, in_seconds);
        for error in errors.iter() {
            complain(format_args!("go: {error:#}"));
        }
        go.limits.lines = self.lines;
        if go.limits.root_moves.is_empty() {
            // If every move is banned this is empty, which allows them all: a move is still owed.
            go.limits
                .root_moves
                .extend(position.legal_moves().into_iter().filter(|mv| !self.banned.contains(mv)));
        }
        self.worker.search(self.protocol, game.clone(), go);
    }
}
