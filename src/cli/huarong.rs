//! `fangge solve huarong` and `fangge generate huarong`.

use super::args::Args;
use super::output::{Outcome, print};
use super::solve::{Solution, print_table};
use crate::rules::huarong::generator::{Generator, LENGTHS};
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::huarong::solver::{Metric, Search};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::Task;

pub fn solve(mut args: Args) -> Outcome {
    let metric = if args.flag("--steps") { Metric::Steps } else { Metric::Moves };
    let time_limit = args.time_limit()?;
    let boards = args.operands("BOARD")?;
    print_table(
        (1..).zip(boards.iter().map(|board| LetteredBoard::parse(&board.to_string_lossy()))),
        time_limit,
        |board| Box::new(Search::new(&board.position, metric)),
        |board, moves| Solution { cost: moves.len(), notation: board.spell(moves) },
    )
}

pub fn generate(mut args: Args) -> Outcome {
    let moves = args.required_number("--moves", LENGTHS)?;
    let random = args.random()?;
    let count = args.count("--count")?;
    args.finish()?;
    let mut deck = Generator::new(moves, random).finish();
    (0..count).try_for_each(|_| print(deck.deal().id().board))
}
