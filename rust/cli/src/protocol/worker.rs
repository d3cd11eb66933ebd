//! The thread that owns the engine and does its jobs in order.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use xiangqi_engine::{BuiltIn, Engine, Limits, Protocol, Report};
use xiangqi_rules::Game;

use super::commands::Go;
use super::replies::{self, complain, say};

type Job = Box<dyn FnOnce(&mut BuiltIn) + Send>;

/// What the two threads tell each other about one search.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// Set by `ponderhit`, and with `stop`.
    stop_pondering: AtomicBool,
    is_answered: AtomicBool,
    /// Whether only a command can end the search.
    is_endless: bool,
}

pub(super) struct Worker {
    jobs: Sender<Job>,
    thread: JoinHandle<()>,
    searches: Vec<Arc<Signals>>,
}

impl Worker {
    pub(super) fn spawn(mut engine: BuiltIn) -> Result<Self> {
        let (jobs, inbox) = channel::<Job>();
        let work = move || {
            for job in inbox {
                job(&mut engine);
            }
        };
        let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(work);
        Ok(Self {
            jobs,
            thread: thread.context("cannot start the search thread")?,
            searches: Vec::new(),
        })
    }

    fn queue(&self, job: impl FnOnce(&mut BuiltIn) + Send + 'static) {
        if self.jobs.send(Box::new(job)).is_err() {
            complain("the search thread has ended");
        }
    }

    pub(super) fn new_game(&self) {
        self.queue(|engine| engine.new_game().unwrap_or_else(complain));
    }

    pub(super) fn set_option(&self, name: String, value: String) {
        self.queue(move |engine| engine.set_option(&name, &value).unwrap_or_else(complain));
    }

    /// At once during a search, and otherwise when the jobs so far are done.
    pub(super) fn answer_when_ready(&self) {
        if self.searches.iter().all(|search| search.is_answered.load(Relaxed)) {
            self.queue(|_| say("readyok"));
        } else {
            say("readyok");
        }
    }

    pub(super) fn search(&mut self, protocol: Protocol, game: Game, go: Go) {
        let is_endless = go.awaits_stop || go.limits.is_infinite();
        let signals = Arc::new(Signals { is_endless, ..Signals::default() });
        signals.stop_pondering.store(!go.ponders, Relaxed);
        self.searches.retain(|search| !search.is_answered.load(Relaxed));
        self.searches.push(Arc::clone(&signals));
        self.queue(move |engine| {
            let report = think(engine, protocol, &game, &go, &signals);
            say(replies::answer(protocol, report.as_ref()));
            signals.is_answered.store(true, Relaxed);
        });
    }

    pub(super) fn answer_without_move(&self, protocol: Protocol) {
        self.queue(move |_| say(replies::answer(protocol, None)));
    }

    pub(super) fn stop(&self) {
        for search in self.searches.iter() {
            search.stop.store(true, Relaxed);
        }
        self.end_pondering();
    }

    pub(super) fn end_pondering(&self) {
        for search in self.searches.iter() {
            search.stop_pondering.store(true, Relaxed);
        }
        self.thread.thread().unpark();
    }

    /// Finishes the jobs, but stops the searches that would wait for another command.
    pub(super) fn join(self) {
        for search in &self.searches {
            search
                .stop
                .fetch_or(search.is_endless || !search.stop_pondering.load(Relaxed), Relaxed);
        }
        self.end_pondering();
        drop(self.jobs);
        _ = self.thread.join();
    }
}

/// The result, or none without a legal move.
fn think(
    engine: &mut BuiltIn,
    protocol: Protocol,
    game: &Game,
    go: &Go,
    signals: &Signals,
) -> Option<Report> {
    let wait_for = |flag: &AtomicBool| {
        while !flag.load(Relaxed) {
            std::thread::park();
        }
    };
    let mut search = |limits: &Limits, stop| {
        let mut shown = Vec::new();
        let mut progress = |report: &Report| {
            replies::info(protocol, report);
            shown.clone_from(&report.lines);
        };
        let report = engine.search(game, limits, stop, &mut progress).ok()?;
        if report.lines != shown {
            replies::info(protocol, &report);
        }
        Some(report)
    };
    if go.ponders {
        let unlimited =
            Limits::default().lines(go.limits.lines).root_moves(go.limits.root_moves.clone());
        let report = search(&unlimited, &signals.stop_pondering);
        wait_for(&signals.stop_pondering);
        if signals.stop.load(Relaxed) {
            return report;
        }
    }
    // After pondering, the table brings this search quickly to where that one was.
    let report = search(&go.limits, &signals.stop);
    if go.awaits_stop {
        wait_for(&signals.stop);
    }
    report
}
