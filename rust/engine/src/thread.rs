//! An engine on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread::JoinHandle;

use xiangqi_rules::Game;

use crate::{Engine, EngineError, EngineOption, Limits, Report};

/// News from a [`SearchThread`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The engine has started.
    #[non_exhaustive]
    Ready {
        /// Its [`Engine::name`].
        name: String,
        /// Its [`Engine::options`].
        options: Vec<EngineOption>,
    },
    /// The present search has got further.
    Progress(Report),
    /// The present search is over.
    Done(Report),
    /// The engine did not start, refused an option, or failed in the present search.
    Failed(EngineError),
}

enum Order {
    NewGame,
    SetOption { name: String, value: String },
    Search { request: u64, game: Game, limits: Limits, stop: Arc<AtomicBool> },
}

/// An event and the request that it answers, if any.
type News = (Option<u64>, Event);

/// Runs an engine without ever blocking the caller. Dropping it stops and joins the thread.
///
/// ```
/// use xiangqi_engine::{BuiltIn, Event, Limits, SearchThread};
///
/// let mut thread = SearchThread::spawn(|_| Ok(Box::new(BuiltIn::new())));
/// thread.search(Default::default(), Limits::default().depth(3));
/// let report = loop {
///     match thread.poll() {
///         Some(Event::Done(report)) => break report,
///         Some(Event::Failed(error)) => panic!("{error}"),
///         _ => std::thread::yield_now(), // or draw a frame
///     }
/// };
/// assert_eq!(report.depth, 3);
/// ```
pub struct SearchThread {
    orders: Option<Sender<Order>>,
    news: Receiver<News>,
    handle: Option<JoinHandle<()>>,
    closing: Arc<AtomicBool>,
    requests: u64,
    /// The stop flag of the latest request, while its answer is awaited.
    awaited: Option<Arc<AtomicBool>>,
    /// Why the thread is gone, once it is.
    failure: Option<EngineError>,
}

impl SearchThread {
    /// Starts a thread that calls `make` for its engine. The flag that `make` gets is set on drop:
    /// hand it to [`Launch::start`](crate::Launch::start).
    pub fn spawn(
        make: impl FnOnce(&AtomicBool) -> Result<Box<dyn Engine>, EngineError> + Send + 'static,
    ) -> Self {
        let ((orders, inbox), (outbox, news)) = (channel(), channel());
        let closing = Arc::new(AtomicBool::new(false));
        let (flag, spare) = (Arc::clone(&closing), outbox.clone());
        let work = move || match make(&flag) {
            Ok(engine) => serve(engine, &inbox, &outbox, &flag),
            Err(error) => _ = outbox.send((Some(0), Event::Failed(error))),
        };
        let refused = |error: std::io::Error| {
            let error =
                EngineError::Start { program: "a thread".into(), reason: error.to_string() };
            _ = spare.send((Some(0), Event::Failed(error)));
        };
        let builder = std::thread::Builder::new().name("xiangqi search".into()).stack_size(8 << 20);
        let handle = builder.spawn(work).map_err(refused).ok();
        Self {
            orders: Some(orders),
            news,
            handle,
            closing,
            requests: 0,
            awaited: None,
            failure: None,
        }
    }

    /// Cancels the present search and starts another. Returns its number, from 1.
    pub fn search(&mut self, game: Game, limits: Limits) -> u64 {
        self.cancel();
        self.requests += 1;
        let stop = Arc::clone(self.awaited.insert(Arc::default()));
        self.order(Order::Search { request: self.requests, game, limits, stop });
        self.requests
    }

    /// Cancels the present search and has the engine forget the game.
    pub fn new_game(&mut self) {
        self.cancel();
        self.order(Order::NewGame);
    }

    /// Cancels the present search and sets an option.
    pub fn set_option(&mut self, name: &str, value: &str) {
        self.cancel();
        self.order(Order::SetOption { name: name.to_owned(), value: value.to_owned() });
    }

    /// Has the present search answer now, with its best move so far.
    pub fn finish(&self) {
        if let Some(stop) = &self.awaited {
            stop.store(true, Ordering::Relaxed);
        }
    }

    /// Stops the present search. Nothing more is heard of it.
    pub fn cancel(&mut self) {
        self.finish();
        self.awaited = None;
    }

    /// Whether a search has yet to end in [`Event::Done`] or [`Event::Failed`].
    pub fn is_searching(&self) -> bool {
        self.awaited.is_some()
    }

    /// The next event, if one is waiting. An engine that did not start fails every search.
    pub fn poll(&mut self) -> Option<Event> {
        loop {
            match self.news.try_recv() {
                Ok((None, event)) => return Some(event),
                Ok((Some(0), Event::Failed(error))) => {
                    (self.awaited, self.failure) = (None, Some(error.clone()));
                    return Some(Event::Failed(error));
                }
                Ok((Some(request), event)) if request == self.requests && self.is_searching() => {
                    self.awaited.take_if(|_| !matches!(event, Event::Progress(_)));
                    return Some(event);
                }
                Ok(_) => {}
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => {
                    let (engine, reason) = ("the engine".into(), "its thread panicked".into());
                    let failure =
                        self.failure.get_or_insert(EngineError::Crashed { engine, reason });
                    return self.awaited.take().map(|_| Event::Failed(failure.clone()));
                }
            }
        }
    }

    fn order(&self, order: Order) {
        // If the thread is gone, `poll` says so.
        if let Some(orders) = &self.orders {
            _ = orders.send(order);
        }
    }
}

impl Drop for SearchThread {
    fn drop(&mut self) {
        self.closing.store(true, Ordering::Relaxed);
        self.cancel();
        self.orders = None;
        _ = self.handle.take().map(JoinHandle::join);
    }
}

fn serve(
    mut engine: Box<dyn Engine>,
    inbox: &Receiver<Order>,
    outbox: &Sender<News>,
    closing: &AtomicBool,
) {
    let tell = |request, event| _ = outbox.send((request, event));
    tell(None, Event::Ready { name: engine.name().to_owned(), options: engine.options().to_vec() });
    for order in inbox.iter().take_while(|_| !closing.load(Ordering::Relaxed)) {
        let result = match order {
            Order::NewGame => engine.new_game(),
            Order::SetOption { name, value } => engine.set_option(&name, &value),
            // The caller keeps its end of the flag for as long as it wants an answer.
            Order::Search { stop, .. } if Arc::strong_count(&stop) == 1 => continue,
            Order::Search { request, game, limits, stop } => {
                let mut progress =
                    |report: &Report| tell(Some(request), Event::Progress(report.clone()));
                let result = engine.search(&game, &limits, &stop, &mut progress);
                tell(Some(request), result.map_or_else(Event::Failed, Event::Done));
                continue;
            }
        };
        if let Err(error) = result {
            tell(None, Event::Failed(error));
        }
    }
}
