//! The table that `fangge solve` prints for every game.

use std::time::{Duration, Instant};

use super::output::{Outcome, complain, print, show_progress};
use crate::rules::fault::Fault;
use crate::rules::task::{Solver, Verdict};
use crate::words::tr;

pub struct Solution {
    pub cost: usize,
    pub notation: String,
}

/// Prints a row for each numbered puzzle.
pub fn print_table<P, Move>(
    puzzles: impl IntoIterator<Item = (usize, Result<P, Fault>)>,
    time_limit: Duration,
    solver: impl Fn(&P) -> Solver<Move>,
    spell: impl Fn(&P, &[Move]) -> Solution,
) -> Outcome {
    print("puzzle\tstatus\tcost\tms\tsolution")?;
    for (number, puzzle) in puzzles {
        show_progress(tr!("cli.solving", number = number));
        let started = Instant::now();
        let (status, solution) = match puzzle {
            Ok(puzzle) => match solve_by(solver(&puzzle), started + time_limit) {
                Verdict::Optimal(moves) => ("optimal", Some(spell(&puzzle, &moves))),
                Verdict::Solved(moves) => ("solved", Some(spell(&puzzle, &moves))),
                Verdict::Unsolvable => ("unsolvable", None),
                Verdict::Unknown => ("unknown", None),
            },
            Err(fault) => {
                complain(tr!("cli.invalid", number = number, reason = fault));
                ("invalid", None)
            }
        };
        let cost = solution.as_ref().map(|solution| solution.cost.to_string()).unwrap_or_default();
        let notation = solution.map(|solution| solution.notation).unwrap_or_default();
        let ms = started.elapsed().as_secs_f64() * 1000.0;
        print(format_args!("{number}\t{status}\t{cost}\t{ms:.1}\t{notation}"))?;
    }
    Ok(())
}

fn solve_by<Move>(mut solver: Solver<Move>, deadline: Instant) -> Verdict<Move> {
    let answer = solver.run_while(&mut || Instant::now() < deadline);
    answer.or_else(|| solver.best_so_far()).unwrap_or(Verdict::Unknown)
}
