//! Surviving a write to an outside engine that has died.

/// Rust programs start with SIGPIPE ignored, so that such a write is an error to report. Godot
/// does not, and would be killed. A handler that the project has installed is left alone.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot set a signal's disposition")]
pub(crate) fn survive() {
    // SAFETY: all zeroes is a valid `sigaction` to read into, and ignoring a signal runs no code.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGPIPE, std::ptr::null(), &raw mut action);
        if action.sa_sigaction == libc::SIG_DFL {
            libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        }
    }
}

#[cfg(not(unix))]
pub(crate) fn survive() {}
