//! Running other programs, with errors that name them.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub(crate) trait Run {
    /// Runs to a successful end, with the output on the terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs to a successful end, and returns the standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit());
        finish(self).map(drop)
    }

    fn read(&mut self) -> Result<String> {
        self.stdout(Stdio::piped());
        finish(self)
    }
}

fn finish(command: &mut Command) -> Result<String> {
    let output = command
        .spawn()
        .and_then(|child| child.wait_with_output())
        .with_context(|| format!("cannot run `{}`", describe(command)))?;
    ensure!(output.status.success(), "`{}` failed ({})", describe(command), output.status);
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The program's name and its first arguments.
fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = std::iter::once(program).chain(command.get_args().take(6));
    let text = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    if command.get_args().len() > 6 { text + " ..." } else { text }
}

/// The value of an environment variable, unless it is unset or empty.
pub(crate) fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}
