//! Results go to standard output, complaints to standard error, and neither ever panics.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::rules::fault::Fault;

/// Why a command ended early.
pub enum Stop {
    /// Exit status 2.
    WrongArguments(Fault),
    /// Exit status 1.
    Failed(Fault),
    /// The reader closed the pipe, as `head` does. This is not an error.
    PipeClosed,
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Stop::WrongArguments(fault)
    }
}

pub type Outcome = Result<(), Stop>;

/// Prints `text` and a newline at once.
pub fn print(text: impl Display) -> Outcome {
    show_progress("");
    writeln!(io::stdout(), "{text}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::PipeClosed,
        _ => Stop::Failed(Fault::new("cli.cannot-print").with("reason", error)),
    })
}

pub fn complain(text: impl Display) {
    show_progress("");
    writeln!(io::stderr(), "fangge: {text}").ok();
}

/// A line that the next one replaces, for a person watching.
pub fn show_progress(text: impl Display) {
    if io::stderr().is_terminal() {
        write!(io::stderr(), "\r\x1b[K{text}").ok();
    }
}
