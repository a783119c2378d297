//! The commands that need no window.

mod args;
mod output;
mod solve;

mod huarong;
mod jigsaw;
mod snake;
mod sokoban;

use std::process::ExitCode;

use crate::rules::fault::Fault;
use crate::words;
use args::Args;
use output::{Outcome, Stop};

pub fn run() -> ExitCode {
    let (fault, status) = match dispatch(Args::new(std::env::args_os().skip(1))) {
        Ok(()) | Err(Stop::PipeClosed) => return ExitCode::SUCCESS,
        Err(Stop::Failed(fault)) => (fault, 1),
        Err(Stop::WrongArguments(fault)) => (fault, 2),
    };
    output::complain(fault);
    ExitCode::from(status)
}

fn dispatch(mut args: Args) -> Outcome {
    if let Some(language) = args.raw("--lang")? {
        words::set_language(&language.to_string_lossy());
    }
    let command = args.word().unwrap_or_default();
    if command == "levels" {
        return sokoban::levels(args);
    }
    match (command.as_str(), args.word().unwrap_or_default().as_str()) {
        ("solve", "sokoban") => sokoban::solve(args),
        ("solve", "huarong") => huarong::solve(args),
        ("solve", "jigsaw") => jigsaw::solve(args),
        ("generate", "sokoban") => sokoban::generate(args),
        ("generate", "huarong") => huarong::generate(args),
        ("generate", "jigsaw") => jigsaw::generate(args),
        ("autoplay", "snake") => snake::autoplay(args),
        _ => Err(Fault::new("cli.unexpected").with("word", command).into()),
    }
}
