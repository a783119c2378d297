//! The real binary's commands, run as a script would run them.

mod general;
mod help;
mod huarong;
mod inputs;
mod jigsaw;
mod lanterns;
mod snake;
mod sokoban;
mod solutions;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq)]
struct Outcome {
    status: i32,
    output: String,
    complaints: String,
}

impl Outcome {
    /// Of the table that was printed, without its heading.
    fn column(&self, index: usize) -> Vec<&str> {
        self.output.lines().skip(1).map(|row| row.split('\t').nth(index).unwrap()).collect()
    }

    /// It printed nothing but one line of complaint.
    #[track_caller]
    fn assert_refused(&self, status: i32, cause: &str) {
        let is_one_line = self.output.is_empty() && self.complaints.lines().count() == 1;
        assert!(self.status == status && is_one_line && self.complaints.contains(cause), "{cause}: {self:?}");
    }
}

/// In English, and away from the player's own save.
fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fangge"));
    command.env_clear().env("HOME", env!("CARGO_TARGET_TMPDIR")).args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Outcome {
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let ended = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: ended.status.code().unwrap(),
        output: text(ended.stdout),
        complaints: text(ended.stderr),
    }
}

fn run(arguments: &[&str]) -> Outcome {
    finish(&mut command(arguments), "")
}

fn words(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// For arguments that have no space in them.
fn run_line(line: &str) -> Outcome {
    run(&words(line))
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}
