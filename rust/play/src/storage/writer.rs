//! Writing files so that a kill at any instant leaves the old content or the new, never a mix.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

/// Replaces the file at `path` in one step.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

type Content = Box<dyn FnOnce() -> Vec<u8> + Send>;

enum Order {
    Write(PathBuf, Content),
    /// Answered, by dropping the sender, once all earlier orders are carried out.
    Flush(Sender<()>),
}

/// How a write went.
pub(super) type Receipt = (PathBuf, io::Result<()>);

/// Writes files in order on a thread of its own. Dropping it finishes what is queued.
pub(super) struct Writer {
    orders: Option<Sender<Order>>,
    receipts: Receiver<Receipt>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub(super) fn new() -> Self {
        let ((orders, inbox), (outbox, receipts)) = (channel(), channel());
        let builder = std::thread::Builder::new().name("xiangqi writer".into());
        let thread = builder.spawn(move || serve(&inbox, &outbox)).ok();
        Self { orders: Some(orders), receipts, thread }
    }

    /// `content` runs on the writer's thread, and not at all if a later write replaces this one.
    pub(super) fn write(&self, path: PathBuf, content: impl FnOnce() -> Vec<u8> + Send + 'static) {
        self.order(Order::Write(path, Box::new(content)));
    }

    pub(super) fn flush(&self) {
        let (done, wait) = channel();
        self.order(Order::Flush(done));
        _ = wait.recv();
    }

    pub(super) fn receipts(&self) -> Vec<Receipt> {
        self.receipts.try_iter().collect()
    }

    fn order(&self, order: Order) {
        _ = self.orders.as_ref().map(|orders| orders.send(order));
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.orders = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(inbox: &Receiver<Order>, outbox: &Sender<Receipt>) {
    while let Ok(first) = inbox.recv() {
        let (mut writes, mut flushes) = (Vec::<(PathBuf, Content)>::new(), Vec::new());
        for order in [first].into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Write(path, content) => {
                    writes.retain(|(earlier, _)| *earlier != path);
                    writes.push((path, content));
                }
                Order::Flush(done) => flushes.push(done),
            }
        }
        for (path, content) in writes {
            let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
            let result = folder.and_then(|()| write_atomically(&path, &content()));
            _ = outbox.send((path, result));
        }
    }
}
