//! Fetching the files of an import, some of which only Godot can open.
//!
//! Those are read on one of Godot's worker threads. An Android URI is read through Java, to which
//! Godot attaches its own threads and detaches them again.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, WorkerThreadPool};
use godot::global::{Error, error_string};
use godot::obj::EngineEnum;
use godot::prelude::*;
use xiangqi_play::{Fetched, Problem, Source};
use xiangqi_records::OpenError;
use xiangqi_records::limits::FILE_BYTES;

use crate::convert;
use crate::wording::tr;

const PIECE_BYTES: i64 = 1 << 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Godot's task, which must be waited for. Keep it until the import is over, so that takes no time.
pub(crate) struct Reader(Option<i64>);

impl Drop for Reader {
    fn drop(&mut self) {
        if let Some(task) = self.0 {
            _ = WorkerThreadPool::singleton().wait_for_task_completion(task);
        }
    }
}

/// Starts reading. The closure is for `Librarian::import_fetched`, and does not touch Godot.
pub(crate) fn fetch(
    paths: &PackedStringArray,
) -> (Reader, impl FnOnce(&dyn Fn() -> bool) -> Vec<Fetched> + Send + use<>) {
    let (mut fetched, mut uris) = (Vec::new(), Vec::new());
    for path in paths.as_slice() {
        if convert::is_virtual(path) {
            uris.push((path.to_string(), name_of(path)));
        } else {
            fetched.push(Ok(Source::Path(convert::path(path))));
        }
    }
    let (sender, receiver) = mpsc::channel();
    let stop = Arc::new(AtomicBool::new(false));
    let reader = start_reading(uris, sender, Arc::clone(&stop));
    let wait = move |go_on: &dyn Fn() -> bool| loop {
        match receiver.recv_timeout(BETWEEN_LOOKS) {
            Ok(file) => fetched.push(file),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return fetched,
        }
        stop.store(!go_on(), Ordering::Relaxed);
    };
    (reader, wait)
}

/// Each URI comes with its name. The channel closes when the last is read.
fn start_reading(
    uris: Vec<(String, String)>,
    sender: mpsc::Sender<Fetched>,
    stop: Arc<AtomicBool>,
) -> Reader {
    if uris.is_empty() {
        return Reader(None);
    }
    let mut sender = Some(sender);
    let work = Callable::from_sync_fn("read files", move |_| {
        let Some(sender) = sender.take() else { return };
        for (uri, name) in &uris {
            let file = match read(uri, &stop) {
                Ok(Some(bytes)) => Ok(Source::Bytes(name.clone(), bytes)),
                Ok(None) => return,
                Err(problem) => Err((name.clone(), problem)),
            };
            if sender.send(file).is_err() {
                return;
            }
        }
    });
    Reader(Some(WorkerThreadPool::singleton().add_task(&work)))
}

/// `None` if it was stopped.
fn read(uri: &str, stop: &AtomicBool) -> Result<Option<Vec<u8>>, Problem> {
    let unreadable =
        |error: Error| Problem::Unreadable(error_string(error.ord().into()).to_string());
    let too_large = Problem::NotRecords(OpenError::TooLarge);
    let Some(mut file) = FileAccess::open(uri, ModeFlags::READ) else {
        return Err(unreadable(FileAccess::get_open_error()));
    };
    // A file that is streamed from another app has the length 0, so this may be too little.
    let length = file.get_length();
    if length > FILE_BYTES as u64 {
        return Err(too_large);
    }
    let mut bytes = Vec::new();
    while !stop.load(Ordering::Relaxed) {
        let piece = file.get_buffer(PIECE_BYTES);
        if piece.is_empty() {
            // A read that fails gives nothing too, but does not reach the end.
            let is_whole = file.eof_reached() && bytes.len() as u64 >= length;
            return if is_whole {
                Ok(Some(bytes))
            } else {
                Err(unreadable(Error::ERR_FILE_CANT_READ))
            };
        }
        // A phone may have less memory to give than the limit allows.
        if bytes.len() + piece.len() > FILE_BYTES || bytes.try_reserve(piece.len()).is_err() {
            return Err(too_large);
        }
        bytes.extend_from_slice(piece.as_slice());
    }
    Ok(None)
}

/// The tail of an Android URI is often a number, and no name.
fn name_of(uri: &GString) -> String {
    let tail = uri.uri_decode().get_file().to_string();
    let name = tail.rsplit(':').next().filter(|name| name.contains('.'));
    name.map_or_else(|| tr!("Opened file"), str::to_owned)
}
