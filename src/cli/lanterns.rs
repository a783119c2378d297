//! `fangge solve lanterns`.

use super::args::Args;
use super::output::{Outcome, Stop};
use super::solve::{Solution, print_table};
use crate::platform;
use crate::rules::fault::Fault;
use crate::rules::lanterns::chapters;
use crate::rules::lanterns::position::Position;
use crate::rules::puzzle::{Notation, Puzzle};

pub fn solve(mut args: Args) -> Outcome {
    let time_limit = args.time_limit()?;
    let only = args.number("--level", 1..=usize::from(u16::MAX))?;
    let file = platform::read_file(args.operand("FILE")?.as_ref()).map_err(Stop::Failed)?;
    let text = String::from_utf8_lossy(&file.bytes);
    let boards = chapters::blocks(&text).into_iter().filter(|block| !block.board.is_empty());
    let rooms: Vec<_> = boards.map(|block| Position::parse(&block.board)).collect();
    if !rooms.iter().any(Result::is_ok) {
        let reason = rooms.into_iter().find_map(Result::err).unwrap_or(Fault::new("lanterns.fault.grids"));
        return Err(Stop::Failed(Fault::new("lanterns.fault.no-level").because(reason)));
    }
    if let Some(number) = only.filter(|&number| number > rooms.len()) {
        let fault =
            Fault::new("lanterns.fault.no-such-level").with("number", number).with("count", rooms.len());
        return Err(fault.into());
    }
    print_table(
        (1..).zip(rooms).filter(|(number, _)| only.is_none_or(|only| only == *number)),
        time_limit,
        Position::solver,
        |start, moves| Solution {
            cost: moves.len(),
            notation: start.write_moves(&start.steps_for_all(moves)),
        },
    )
}
