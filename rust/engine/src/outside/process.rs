//! A child process that is spoken to in lines, and that can never block its parent.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::time::Duration;

use xiangqi_records::{Encoding, decode_text};

/// Longer lines are cut up, and a full queue holds the child back, so that memory is bounded.
const LONGEST_LINE: u64 = 1 << 16;
const QUEUED_LINES: usize = 256;
/// How many of an engine's last lines are kept, to explain a crash.
const KEPT_LINES: usize = 12;

pub(super) struct Process {
    child: Child,
    input: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
    last_lines: VecDeque<String>,
    /// The child is spoken to as it speaks, or it would not know its own options' names.
    encoding: Option<Encoding>,
}

impl Process {
    pub(super) fn spawn(program: &Path, arguments: &[OsString]) -> io::Result<Self> {
        // Engines look for their networks and books in the working directory.
        let has_folder = program.parent().is_some_and(|folder| !folder.as_os_str().is_empty());
        let program = if has_folder { std::path::absolute(program)? } else { program.to_owned() };
        let mut command = Command::new(&program);
        if let Some(folder) = program.parent().filter(|_| has_folder) {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        // One pipe for both streams, since an engine may give its reason for dying on either.
        let (reader, writer) = io::pipe()?;
        command.args(arguments).stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        let ((input, commands), (lines, output)) =
            (channel::<Vec<u8>>(), sync_channel(QUEUED_LINES));
        let mut process = Self {
            child: command.spawn()?,
            input,
            output,
            last_lines: VecDeque::new(),
            encoding: None,
        };
        let mut stdin = process.child.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let write = move || commands.iter().try_for_each(|line| stdin.write_all(&line));
        std::thread::Builder::new().spawn(write)?;
        std::thread::Builder::new().spawn(move || forward_lines(reader, &lines))?;
        Ok(process)
    }

    /// A child that has gone shows in [`Self::receive`].
    pub(super) fn send(&self, line: &str) {
        let encoding = self.encoding.unwrap_or(Encoding::UTF_8);
        _ = self.input.send(encoding.encode(&format!("{line}\n")));
    }

    /// Reads the child's introduction as one text, since a single name is too short to show its
    /// encoding, and keeps to that encoding from then on.
    pub(super) fn decode_introduction(&mut self, bytes: &[u8]) -> String {
        let decoded = decode_text(bytes, None);
        self.encoding = (!bytes.is_ascii()).then_some(decoded.encoding);
        decoded.text
    }

    /// The next line if one comes within `wait`, or how the child ended.
    pub(super) fn receive(&mut self, wait: Duration) -> Result<Option<String>, String> {
        Ok(self.receive_with_bytes(wait)?.map(|(line, _)| line))
    }

    pub(super) fn receive_with_bytes(
        &mut self,
        wait: Duration,
    ) -> Result<Option<(String, Vec<u8>)>, String> {
        match self.output.recv_timeout(wait) {
            Ok(bytes) => {
                let line = decode_text(&bytes, self.encoding).text.trim().to_owned();
                if self.last_lines.len() == KEPT_LINES {
                    self.last_lines.pop_front();
                }
                self.last_lines.push_back(line.chars().take(200).collect());
                Ok(Some((line, bytes)))
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.obituary()),
        }
    }

    fn obituary(&mut self) -> String {
        // The pipe closes a moment before the exit status is there.
        let status = (0..20).find_map(|_| {
            std::thread::sleep(Duration::from_millis(5));
            self.child.try_wait().ok().flatten()
        });
        let how = status.map_or("it closed its output".to_owned(), |status| status.to_string());
        let words = self.last_words();
        if words.is_empty() { how } else { format!("{how}, after saying {words:?}") }
    }

    /// The first lines that report an error, since the last one tends to be a farewell.
    fn last_words(&self) -> String {
        let lines = self.last_lines.iter().map(|line| line.trim_start_matches("info string "));
        let is_error = |line: &&str| line.to_ascii_lowercase().contains("error");
        let errors: Vec<&str> = lines.clone().filter(is_error).take(3).collect();
        if errors.is_empty() { lines.rev().take(1).collect() } else { errors.join(" ") }
    }

    pub(super) fn kill(&mut self) {
        // Fails only if the child has already gone.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn forward_lines(pipe: impl Read, lines: &SyncSender<Vec<u8>>) {
    let (mut reader, mut bytes) = (BufReader::new(pipe), Vec::new());
    while reader
        .by_ref()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .is_ok_and(|read| read > 0)
    {
        if !bytes.trim_ascii().is_empty() && lines.send(std::mem::take(&mut bytes)).is_err() {
            return;
        }
        bytes.clear();
    }
}
