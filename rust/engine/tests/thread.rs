//! The search thread.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use xiangqi_engine::{BuiltIn, EngineError, Event, Limits, Report, SearchThread};
use xiangqi_rules::Game;

fn built_in() -> SearchThread {
    SearchThread::spawn(|_| Ok(Box::new(BuiltIn::new().with_table_megabytes(1))))
}

fn next(thread: &mut SearchThread) -> Event {
    let started = Instant::now();
    loop {
        if let Some(event) = thread.poll() {
            return event;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "no event came");
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn result(thread: &mut SearchThread) -> Result<Report, EngineError> {
    loop {
        match next(thread) {
            Event::Done(report) => return Ok(report),
            Event::Failed(error) => return Err(error),
            _ => {}
        }
    }
}

fn analysing() -> SearchThread {
    let mut thread = built_in();
    thread.search(Game::default(), Limits::default());
    assert!(matches!(next(&mut thread), Event::Ready { name, .. } if name.starts_with("Xiangqi")));
    assert!(matches!(next(&mut thread), Event::Progress(_)));
    thread
}

#[test]
fn nothing_is_heard_of_an_earlier_search() {
    let mut thread = analysing();
    let only = "a0a1".parse().unwrap();
    assert_eq!(thread.search(Game::default(), Limits::default().depth(3).root_moves([only])), 2);
    let mut depths = Vec::new();
    while thread.is_searching() {
        let (Event::Progress(report) | Event::Done(report)) = next(&mut thread) else { panic!() };
        assert_eq!(report.best, only);
        depths.push(report.depth);
    }
    assert_eq!(depths, [1, 2, 3, 3]);
}

#[test]
fn finish_ends_an_endless_search_with_a_move() {
    let mut thread = analysing();
    thread.finish();
    assert!(Game::default().play(result(&mut thread).unwrap().best).is_ok());
}

#[test]
fn a_cancelled_search_frees_the_thread() {
    let mut thread = analysing();
    thread.cancel();
    assert!(!thread.is_searching());
    thread.set_option("Hush", "1");
    assert!(matches!(next(&mut thread), Event::Failed(EngineError::UnknownOption { .. })));
}

#[test]
fn dropping_ends_a_search_and_a_slow_start() {
    drop(analysing());
    let (ended, has_ended) = std::sync::mpsc::channel();
    drop(SearchThread::spawn(move |closing| {
        while !closing.load(Ordering::Relaxed) {
            std::thread::yield_now();
        }
        ended.send(()).unwrap();
        Err(EngineError::NoLegalMove)
    }));
    assert!(has_ended.try_recv().is_ok(), "the thread was not joined");
}

#[test]
fn an_engine_that_did_not_start_fails_every_search() {
    let error = EngineError::Start { program: "x".into(), reason: "y".into() };
    let copy = error.clone();
    let mut thread = SearchThread::spawn(|_| Err(copy));
    for _ in 0..2 {
        thread.search(Game::default(), Limits::default());
        assert_eq!(result(&mut thread), Err(error.clone()));
    }
}

#[test]
fn a_panic_on_the_thread_is_an_error() {
    let mut thread = SearchThread::spawn(|_| panic!("on purpose"));
    thread.search(Game::default(), Limits::default());
    assert!(matches!(result(&mut thread), Err(EngineError::Crashed { .. })));
}
