//! Keeping a game with another device on disk, for the add-on's `XiangqiNetworkGame` node.

use std::time::Instant;

use godot::classes::FileAccess;
use godot::prelude::*;
use xiangqi_app::SessionFile;
use xiangqi_play::Session;

use super::session::XiangqiSession;
use crate::convert::{self, optional, string};
use crate::wording::{self, tr};

/// Saves one `XiangqiSession` after another, in the background.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub(crate) struct XiangqiSessionFile {
    /// Why the last `read` failed.
    #[var(no_set)]
    error: GString,
    file: SessionFile,
}

#[godot_api]
impl XiangqiSessionFile {
    /// Takes up a saved session; null if it cannot be read.
    #[func]
    fn read(&mut self, path: GString) -> Option<Gd<XiangqiSession>> {
        match Session::resume(FileAccess::get_file_as_bytes(&path).as_slice()) {
            Ok(session) => Some(XiangqiSession::of(session)),
            Err(cause) => {
                self.error = string(tr!("The file could not be read ({cause}).", cause = cause));
                None
            }
        }
    }

    /// Writes the session if it has changed. Call it each frame, and send no packet while it
    /// `is_saving`. A write that fails is tried again every two seconds, and its error is returned once.
    #[func]
    fn keep(&mut self, mut session: Gd<XiangqiSession>, path: GString) -> GString {
        let session = &mut session.bind_mut().session;
        let error = self.file.keep(session, convert::path(&path), Instant::now());
        optional(error.map(|error| wording::not_written(error.to_string())))
    }

    /// Whether the latest state has yet to reach the disk.
    #[func]
    fn is_saving(&self) -> bool {
        self.file.is_saving()
    }

    /// Removes the file of a session that has ended.
    #[func]
    fn remove(&mut self, path: GString) {
        self.file.remove(convert::path(&path));
    }
}
