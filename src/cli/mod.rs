//! The commands that need no window.

mod args;
mod output;
mod packs;
mod records;
mod solve;
mod transfer;

mod huarong;
mod jigsaw;
mod lanterns;
mod snake;
mod sokoban;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::platform::{self, Storage};
use crate::rules::fault::Fault;
use crate::words::{self, LANGUAGES, tr};
use args::{Args, missing};
use output::print;
pub use output::{Outcome, Stop};

/// The options for a command that opens the window.
pub struct Launch {
    pub storage: Box<dyn Storage>,
    /// `--lang` was given, which overrides the setting.
    pub has_language: bool,
    /// An ID, a link or a file.
    pub target: Option<OsString>,
}

/// Runs the command, with `play` for those that open a window.
pub fn run(play: fn(Launch) -> Outcome) -> ExitCode {
    let (fault, status) = match dispatch(Args::new(std::env::args_os().skip(1)), play) {
        Ok(()) | Err(Stop::PipeClosed) => return ExitCode::SUCCESS,
        Err(Stop::Failed(fault)) => (fault, 1),
        Err(Stop::WrongArguments(fault)) => (fault, 2),
    };
    output::complain(fault);
    ExitCode::from(status)
}

fn dispatch(mut args: Args, play: fn(Launch) -> Outcome) -> Outcome {
    let language =
        args.value("--lang", &LANGUAGES.join("|"), |word| LANGUAGES.into_iter().find(|code| *code == word))?;
    if let Some(language) = language {
        words::set_language(language);
    }
    let storage = platform::storage(args.raw("--data-dir")?.map(PathBuf::from));
    let launch = Launch { storage, has_language: language.is_some(), target: None };
    if args.flag("--help") || args.flag("-h") {
        return print(tr!("cli.help", commands = COMMANDS));
    }
    if args.flag("--version") || args.flag("-V") {
        return print(concat!("fangge ", env!("CARGO_PKG_VERSION")));
    }
    match args.word().as_deref() {
        None => args.finish().map_err(Stop::from).and_then(|()| play(launch)),
        Some("play") => play(Launch { target: Some(args.operand("ID|FILE")?), ..launch }),
        Some("records") => records::print_table(args, launch.storage),
        Some("import") => transfer::import(args, launch.storage),
        Some("export") => transfer::export(args, launch.storage),
        Some("levels") => sokoban::levels(args),
        Some(command @ ("solve" | "improve" | "generate" | "autoplay")) => run_game_command(command, args),
        Some(word) => Err(Fault::new("cli.unexpected").with("word", word).into()),
    }
}

fn run_game_command(command: &str, mut args: Args) -> Outcome {
    let games = match command {
        "autoplay" => "snake",
        "improve" => "sokoban",
        "solve" => "sokoban|huarong|jigsaw|lanterns",
        _ => "sokoban|huarong|jigsaw",
    };
    let word = args.word().ok_or_else(|| missing(games))?;
    match (command, word.to_ascii_lowercase().as_str()) {
        ("solve", "sokoban") => sokoban::solve(args),
        ("solve", "huarong") => huarong::solve(args),
        ("solve", "jigsaw") => jigsaw::solve(args),
        ("solve", "lanterns") => lanterns::solve(args),
        ("improve", "sokoban") => sokoban::improve(args),
        ("generate", "sokoban") => sokoban::generate(args),
        ("generate", "huarong") => huarong::generate(args),
        ("generate", "jigsaw") => jigsaw::generate(args),
        ("autoplay", "snake") => snake::autoplay(args),
        _ => Err(Fault::new("cli.bad-value")
            .with("option", command)
            .with("expected", games)
            .with("value", word)
            .into()),
    }
}

const COMMANDS: &str = "  fangge
  fangge play ID|FILE
  fangge levels FILE
  fangge solve sokoban FILE [--level N] [--optimal] [--time-limit SECONDS]
  fangge solve huarong BOARD... [--steps] [--time-limit SECONDS]
  fangge solve jigsaw BOARD... [--optimal] [--hint] [--time-limit SECONDS]
  fangge solve lanterns FILE [--level N] [--time-limit SECONDS]
  fangge improve sokoban FILE [--level N] [--moves] [--time-limit SECONDS]
  fangge generate sokoban --size WxH --boxes N --difficulty D [--seed S] [--count K]
  fangge generate huarong --moves N [--seed S] [--count K]
  fangge generate jigsaw --size WxH [--missing last|random] [--seed S] [--count K]
  fangge autoplay snake --size WxH [--seed S] [--games K] [--trace] [--timing]
  fangge records
  fangge import FILE [--mine] [--replace]
  fangge export [--pack NAME]";
