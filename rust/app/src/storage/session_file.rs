//! The file of a game with another device, which must be on disk before that device hears of a change.

use std::io;
use std::path::PathBuf;
use std::time::Instant;

use xiangqi_play::{Job, Session};

use super::files;

/// Writes and removes one session's file after another's, in order and in the background. Dropping
/// it waits for the last change.
#[derive(Default)]
pub struct SessionFile {
    job: Option<Job<io::Result<()>>>,
    /// Whether the job saves the present session, which is then owed its outcome.
    is_saving: bool,
}

impl SessionFile {
    /// Call it each frame. Gives the error of a write that has failed, the first time.
    pub fn keep(
        &mut self,
        session: &mut Session,
        path: PathBuf,
        now: Instant,
    ) -> Option<io::Error> {
        let mut error = None;
        if let Some(job) = self.job.take_if(|job| job.is_finished())
            && std::mem::take(&mut self.is_saving)
        {
            let result = job.finish().unwrap_or_else(|| Err(io::ErrorKind::Interrupted.into()));
            if session.note_save(result.is_ok(), now) {
                error = result.err();
            }
        }
        if !self.is_saving
            && let Some(bytes) = session.take_save(now)
        {
            self.start(move || files::write_atomically(&path, &bytes));
            self.is_saving = true;
        }
        error
    }

    /// Whether the session's packets must wait.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// Removes the file of a session that has ended.
    pub fn remove(&mut self, path: PathBuf) {
        self.start(move || files::remove(&path));
        self.is_saving = false;
    }

    fn start(&mut self, change: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let earlier = self.job.take();
        self.job = Some(Job::start(move |_| {
            earlier.and_then(Job::finish);
            change()
        }));
    }
}

impl Drop for SessionFile {
    fn drop(&mut self) {
        self.job.take().and_then(Job::finish);
    }
}
