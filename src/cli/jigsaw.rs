//! The jigsaw commands.

use super::args::Args;
use super::output::{Outcome, print};
use super::solve::{Solution, print_table};
use crate::rules::grid::Dir;
use crate::rules::jigsaw::{Board, Effort, Missing, check_size, shuffle, solver};
use crate::rules::puzzle::Step;

/// `--hint` searches only as hard as the game does for a hint.
pub fn solve(mut args: Args) -> Outcome {
    let effort = if args.flag("--optimal") {
        Effort::Optimal
    } else if args.flag("--hint") {
        Effort::Hint
    } else {
        Effort::Thorough
    };
    let time_limit = args.time_limit()?;
    let boards = args.operands("BOARD")?;
    print_table(
        (1..).zip(boards.iter().map(|board| Board::parse(&board.to_string_lossy()))),
        time_limit,
        |board| solver(board, effort),
        |_, moves| Solution { cost: moves.len(), notation: Dir::write_all(moves) },
    )
}

pub fn generate(mut args: Args) -> Outcome {
    let size = check_size(args.size()?)?;
    let missing = args.value("--missing", "last|random", Missing::from_keyword)?.unwrap_or(Missing::Last);
    let mut random = args.random()?;
    let count = args.count("--count")?;
    args.finish()?;
    (0..count).try_for_each(|_| print(shuffle(size, missing, &mut random)))
}
