//! Reading and writing the player's files from a job, some of which only Godot can open.
//!
//! Those are handled on one of Godot's worker threads. An Android URI is reached through Java, to
//! which Godot attaches its own threads and detaches them again.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, WorkerThreadPool};
use godot::global::{Error, error_string};
use godot::obj::EngineEnum;
use godot::prelude::*;
use xiangqi_app::{Fetched, write_atomically};
use xiangqi_library::{Problem, Source};
use xiangqi_play::Job;
use xiangqi_records::OpenError;
use xiangqi_records::limits::FILE_BYTES;

use crate::convert;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

const PIECE_BYTES: i64 = 1 << 20;
const NO_THREAD: &str = "no thread would run";
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Where a file is, in a form that a job can take with it.
pub(crate) enum Place {
    Path(PathBuf),
    /// Only Godot can open it, as with `res://` and Android's `content://`.
    Uri {
        uri: String,
        name: String,
    },
}

impl Place {
    pub(crate) fn of(path: &GString) -> Self {
        if path.contains("://") && !path.begins_with("user://") {
            Self::Uri { uri: path.to_string(), name: name_of(path) }
        } else {
            Self::Path(convert::path(path))
        }
    }

    /// Makes a source for an import. None if `go_on` said to stop.
    pub(crate) fn fetch(self, go_on: &dyn Fn() -> bool) -> Option<Fetched> {
        match self {
            Self::Path(path) => Some(Ok(Source::Path(path))),
            Self::Uri { uri, name } => {
                match on_godots_thread(go_on, move |stop| read(&uri, FILE_BYTES, stop))? {
                    Ok(bytes) => Some(Ok(Source::Bytes(name, bytes?))),
                    Err(problem) => Some(Err((name, problem))),
                }
            }
        }
    }

    /// The whole file, unless it is larger than `most_bytes`.
    pub(crate) fn read(self, most_bytes: usize) -> Result<Vec<u8>, Problem> {
        let uri = match self {
            // In a browser Godot has no worker threads, so this must not wait for one.
            Self::Path(path) => return read_plain(&path, most_bytes),
            Self::Uri { uri, .. } => uri,
        };
        let bytes = on_godots_thread(&|| true, move |stop| read(&uri, most_bytes, stop));
        bytes
            .and_then(Result::transpose)
            .unwrap_or_else(|| Err(Problem::Unreadable(NO_THREAD.into())))
    }

    /// A failure leaves an ordinary file as it was.
    pub(crate) fn write(self, bytes: Vec<u8>) -> Result<(), String> {
        let uri = match self {
            Self::Path(path) => {
                return write_atomically(&path, &bytes).map_err(|error| error.to_string());
            }
            Self::Uri { uri, .. } => uri,
        };
        let write = move |_: &AtomicBool| {
            let mut file = FileAccess::open(&uri, ModeFlags::WRITE)
                .ok_or_else(|| cause(FileAccess::get_open_error()))?;
            if file.store_buffer(&bytes.into()) { Ok(()) } else { Err(cause(file.get_error())) }
        };
        on_godots_thread(&|| true, write).unwrap_or_else(|| Err(NO_THREAD.into()))
    }
}

/// Writes what `content` makes, in the background. The task's result is true.
pub(crate) fn write(
    path: &GString,
    content: impl FnOnce() -> Result<Vec<u8>, String> + Send + 'static,
) -> Gd<XiangqiTask> {
    let place = Place::of(path);
    XiangqiTask::of(Job::start(|_| place.write(content()?)), |written| {
        written.map(|()| true).map_err(wording::not_written)
    })
}

/// Waits for `work`, whose flag is raised once `go_on` says no.
fn on_godots_thread<T: Send + 'static>(
    go_on: &dyn Fn() -> bool,
    work: impl FnOnce(&AtomicBool) -> T + Send + Sync + 'static,
) -> Option<T> {
    let ((sender, receiver), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
    let mut waiting = Some((work, sender, Arc::clone(&stop)));
    let task = WorkerThreadPool::singleton().add_task(&Callable::from_sync_fn("file", move |_| {
        if let Some((work, sender, stop)) = waiting.take() {
            _ = sender.send(work(&stop));
        }
    }));
    let result = loop {
        stop.store(!go_on(), Ordering::Relaxed);
        match receiver.recv_timeout(BETWEEN_LOOKS) {
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            ended => break ended.ok(),
        }
    };
    _ = WorkerThreadPool::singleton().wait_for_task_completion(task);
    result
}

fn cause(error: Error) -> String {
    error_string(error.ord().into()).to_string()
}

fn read_plain(path: &Path, most_bytes: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(most_bytes as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length > most_bytes => Err(Problem::NotRecords(OpenError::TooLarge)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(Problem::Unreadable(error.to_string())),
    }
}

/// `None` if it was stopped.
fn read(uri: &str, most_bytes: usize, stop: &AtomicBool) -> Result<Option<Vec<u8>>, Problem> {
    let unreadable = |error: Error| Problem::Unreadable(cause(error));
    let too_large = Problem::NotRecords(OpenError::TooLarge);
    let Some(mut file) = FileAccess::open(uri, ModeFlags::READ) else {
        return Err(unreadable(FileAccess::get_open_error()));
    };
    // A file that is streamed from another app has the length 0, so this may be too little.
    let length = file.get_length();
    if length > most_bytes as u64 {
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
        if bytes.len() + piece.len() > most_bytes || bytes.try_reserve(piece.len()).is_err() {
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
