//! One search by an outside engine.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use xiangqi_rules::{Game, Move, Setup};

use super::{MOMENT, Outside, replies};
use crate::choices::Choices;
use crate::{EngineError, EngineOption, Limits, Line, OptionKind, Report, Score};

/// What engines say in place of a move.
const NO_MOVE: [&str; 4] = ["nobestmove", "(none)", "none", "0000"];

impl Outside {
    pub(super) fn best_move(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, EngineError> {
        let allowed = match Choices::of(game, limits)? {
            Choices::Open(moves) => moves,
            Choices::Decided(report) => return Ok(report),
        };
        if let Some(report) = self.ask(game, limits, &allowed, stop, progress)? {
            return Ok(report);
        }
        // ElephantEye has no move in a game that it holds drawn, by its own count of repetitions
        // and quiet moves. Without the history only bare material is such a draw.
        let position = game.position();
        if position.is_insufficient_material() {
            return Ok(Report::new(
                allowed[0],
                vec![Line::new(Score::Centipawns(0), vec![allowed[0]])],
            ));
        }
        let fresh = Setup { quiet_plies: 0, ..position.setup() }.diagram_position();
        let fresh = Game::new(fresh.unwrap_or(*position), game.rules());
        let report = self.ask(&fresh, limits, &allowed, stop, progress)?;
        report.ok_or_else(|| EngineError::NoMove { engine: self.name.clone() })
    }

    /// The result of one `go`, or none if the engine says that it has no move.
    fn ask(
        &mut self,
        game: &Game,
        limits: &Limits,
        allowed: &[Move],
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Option<Report>, EngineError> {
        let (started, mut heard) = (Instant::now(), Report::new(allowed[0], Vec::new()));
        if self.owes_ranks && !self.learn_ranks(stop)? {
            return Ok(Some(heard));
        }
        if !self.settle(self.patience, stop)? {
            let command = if self.owes_move { "stop" } else { "isready" };
            return if stop.load(Ordering::Relaxed) {
                Ok(Some(heard))
            } else {
                Err(self.hung(command))
            };
        }
        self.ask_for_lines(limits.lines);
        // A move from the book comes with no score and no line, which is of no use to an analysis.
        self.close_book(limits.lines > 1 || limits.is_infinite());
        let (dialect, lines) = (self.dialect, self.lines.min(allowed.len()));
        let (commands, time) = dialect.go(game, limits, allowed);
        self.process.send(&dialect.position(game));
        for command in commands.iter() {
            self.process.send(command);
        }
        (self.owes_move, self.answer) = (true, None);
        self.follow(time, stop, |words| {
            let line = replies::info(words, dialect, game.position(), &mut heard);
            heard.lines.truncate(lines);
            if line == Some(lines) {
                progress(&ranked(&heard, started));
            }
        })?;
        let mut report = ranked(&heard, started);
        let answer = self.answer.take();
        report.best = match answer.clone().filter(|answer| !NO_MOVE.contains(&answer.as_str())) {
            Some(answer) => self.checked_move(answer, game, allowed)?,
            None if answer.is_some() && !stop.load(Ordering::Relaxed) => return Ok(None),
            None => Some(report.best).filter(|mv| allowed.contains(mv)).unwrap_or(allowed[0]),
        };
        Ok(Some(report))
    }

    fn close_book(&mut self, closes: bool) {
        if let Some(name) = &self.book_option
            && std::mem::replace(&mut self.is_book_closed, closes) != closes
        {
            self.process.send(&self.dialect.set_option(name, &(!closes).to_string()));
        }
    }

    fn ask_for_lines(&mut self, wanted: usize) {
        let Some(EngineOption { name, kind: OptionKind::Spin { max, .. }, .. }) =
            &self.lines_option
        else {
            self.lines = 1;
            return;
        };
        let lines = wanted.min(usize::try_from(*max).unwrap_or(1)).max(1);
        if std::mem::replace(&mut self.lines, lines) != lines {
            self.process.send(&self.dialect.set_option(name, &lines.to_string()));
        }
    }

    /// Follows a search until its answer, or until a moment after `stop` is set.
    fn follow(
        &mut self,
        time: Option<Duration>,
        stop: &AtomicBool,
        mut on_info: impl FnMut(&[&str]),
    ) -> Result<(), EngineError> {
        let started = Instant::now();
        let (mut heard, mut stopped, mut cancelled) = (started, None::<Instant>, None);
        while self.owes_move {
            if let Some(line) = self.listen()? {
                heard = Instant::now();
                if let ["info", words @ ..] = &line.split_whitespace().collect::<Vec<_>>()[..] {
                    on_info(words);
                }
            }
            if stop.load(Ordering::Relaxed)
                && cancelled.get_or_insert_with(Instant::now).elapsed() > MOMENT
            {
                break;
            }
            let must_stop =
                cancelled.is_some() || time.is_some_and(|time| started.elapsed() >= time);
            match stopped {
                _ if !self.owes_move => {}
                None if must_stop => {
                    self.process.send("stop");
                    // A UCCI engine that had just finished says `nobestmove`. This collects it.
                    self.ask_ready();
                    stopped = Some(Instant::now());
                }
                Some(since) if since.elapsed() > self.patience => return Err(self.hung("stop")),
                // A long search may be silent, but a living engine still answers `isready`.
                _ if heard.elapsed() / 2 > self.patience && self.owes_ready > 0 => {
                    return Err(self.hung("go"));
                }
                None if heard.elapsed() > self.patience && self.owes_ready == 0 => self.ask_ready(),
                _ => {}
            }
        }
        Ok(())
    }

    fn checked_move(
        &self,
        answer: String,
        game: &Game,
        allowed: &[Move],
    ) -> Result<Move, EngineError> {
        let reason = match self.dialect.parse_move(&answer) {
            Some(mv) if allowed.contains(&mv) => return Ok(mv),
            Some(mv) => match game.position().check_move(mv) {
                Ok(()) => "it was told to choose among other moves".to_owned(),
                Err(refusal) => refusal.to_string(),
            },
            None => "it does not name two points".to_owned(),
        };
        Err(EngineError::IllegalMove { engine: self.name.clone(), answer, reason })
    }
}

/// The report with its lines best first and no move twice. As they were heard, some may be left
/// from an earlier depth.
fn ranked(heard: &Report, started: Instant) -> Report {
    let mut lines: Vec<Line> = Vec::new();
    for line in &heard.lines {
        if lines.iter().all(|kept| kept.moves[0] != line.moves[0]) {
            lines.push(line.clone());
        }
    }
    lines.sort_by_key(|line| std::cmp::Reverse(line.score));
    Report { lines, time: started.elapsed(), ..*heard }
}
