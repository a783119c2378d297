//! The sokoban commands.

use std::ffi::OsStr;
use std::io::Read;

use super::args::Args;
use super::output::{Outcome, Stop};
use super::solve::print_table;
use crate::rules::fault::Fault;
use crate::rules::sokoban::solver::{Aim, solver};
use crate::rules::sokoban::{Level, Push, notation, xsb};

pub fn levels(args: Args) -> Outcome {
    Ok(args.finish()?)
}

pub fn solve(mut args: Args) -> Outcome {
    let only = args.number("--level", 1..=usize::MAX)?;
    let aim = if args.flag("--optimal") { Aim::FewestPushes } else { Aim::Any };
    let time_limit = args.time_limit()?;
    let levels = read_levels(&args.operand("FILE")?)?;
    let chosen = (1..).zip(levels).filter(|(number, _)| only.is_none_or(|only| only == *number));
    let spell =
        |level: &Level, pushes: &[Push]| (pushes.len(), notation::write(level, &level.steps_for_all(pushes)));
    print_table(chosen, time_limit, |level| solver(level, aim), spell)
}

pub fn generate(args: Args) -> Outcome {
    Ok(args.finish()?)
}

fn read_levels(path: &OsStr) -> Result<Vec<Result<Level, Fault>>, Stop> {
    let mut text = String::new();
    let read = match path.to_str() {
        Some("-") => std::io::stdin().read_to_string(&mut text),
        _ => std::fs::File::open(path).and_then(|mut file| file.read_to_string(&mut text)),
    };
    let unreadable = Fault::new("sokoban.unreadable").with("file", path.display());
    read.map_err(|error| Stop::Failed(unreadable.with("reason", error)))?;
    let is_row = |line: &str| line.contains('#') && line.chars().all(|letter| " #.$*@+".contains(letter));
    let lines: Vec<&str> = text.lines().collect();
    let boards = lines.split(|line| !is_row(line)).filter(|rows| !rows.is_empty());
    Ok(boards.map(|rows| xsb::read(&rows.join("\n"))).collect())
}
