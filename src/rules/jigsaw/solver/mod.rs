//! Solving: first find some line quickly, then better ones, then try to prove one the shortest.

mod beam;
mod deepening;
mod movers;
mod patterns;
mod peeling;
mod shapes;
mod table;

#[cfg(test)]
mod tests;

use super::board::Board;
use crate::rules::grid::{Dir, Size};
use crate::rules::task::{Solver, Task, Verdict};
use deepening::{Deepening, Distances};
use patterns::PatternSearch;
use peeling::Peeling;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    /// What a player will wait for, even on a slow device.
    Hint,
    /// A few seconds at most, while the player is busy with the board.
    Par,
    /// A good line at any size, and the shortest wherever the pattern tables reach.
    Thorough,
    /// The shortest line or none, however long it takes.
    Optimal,
}

pub fn solver(board: &Board, effort: Effort) -> Solver<Dir> {
    let mut attempts = plan(board.size(), effort);
    attempts.reverse();
    Box::new(Attempts {
        board: board.clone(),
        effort,
        waiting: attempts,
        running: None,
        best: None,
        early_verdict: None,
    })
}

#[derive(Clone, Copy)]
enum Attempt {
    /// A beam search that keeps so many boards.
    Beam(usize),
    /// An exact search by the tiles' distances from home, given up after so many slices.
    Distances(u32),
    /// The same by pattern tables. Their building counts, and is taken up again by the next search.
    Patterns(u32),
}

const UNLIMITED: u32 = u32::MAX;
const NARROW_BEAM: usize = 32;
const MIDDLE_BEAM: usize = 512;
const WIDE_BEAM: usize = 3000;
/// Larger boards have longer lines and cost more at each move, so a hint's beam is this over their
/// area squared: a thousand boards at 5×5.
const HINT_BEAM_WORK: usize = 625_000;
const NARROWEST_HINT_BEAM: usize = 128;
const GLANCE_SLICES: u32 = 20;
const HINT_PATTERN_SLICES: u32 = 150;
const PAR_PATTERN_SLICES: u32 = 4000;
const THOROUGH_DISTANCE_SLICES: u32 = 200;

fn plan(size: Size, effort: Effort) -> Vec<Attempt> {
    use Attempt::{Beam, Distances, Patterns};
    let narrow = Beam(NARROW_BEAM);
    let middle = Beam(MIDDLE_BEAM);
    let glance = Distances(GLANCE_SLICES);
    let hint_beam = (HINT_BEAM_WORK / size.area().pow(2)).max(NARROWEST_HINT_BEAM);
    match (effort, size.area() <= shapes::MOST_CELLS) {
        (Effort::Hint, true) => vec![narrow, middle, glance, Patterns(HINT_PATTERN_SLICES)],
        (Effort::Par, true) => vec![narrow, middle, glance, Patterns(PAR_PATTERN_SLICES)],
        (Effort::Hint | Effort::Par, false) => vec![narrow, Beam(hint_beam), glance],
        (Effort::Thorough | Effort::Optimal, true) => vec![narrow, middle, glance, Patterns(UNLIMITED)],
        (Effort::Thorough, false) => {
            vec![narrow, middle, Beam(WIDE_BEAM), Distances(THOROUGH_DISTANCE_SLICES)]
        }
        (Effort::Optimal, false) => vec![Distances(UNLIMITED)],
    }
}

/// Looks for a line of fewer moves than it was told to beat.
type Search = Box<dyn Task<Output = Option<Vec<Dir>>>>;

struct Running {
    search: Search,
    slices_left: u32,
    /// Whether it finds the shortest line, and finds nothing only if there is nothing.
    is_exact: bool,
}

struct Attempts {
    board: Board,
    effort: Effort,
    /// The next is last.
    waiting: Vec<Attempt>,
    running: Option<Running>,
    best: Option<Vec<Dir>>,
    /// `best_so_far` came to the end of the search, and the next step is to say so.
    early_verdict: Option<Verdict<Dir>>,
}

impl Attempts {
    fn start(&self, attempt: Attempt) -> Running {
        let board = &self.board;
        let to_beat = self.best.as_ref().map_or(usize::MAX, Vec::len);
        let (search, slices_left): (Search, _) = match attempt {
            Attempt::Beam(width) => (Box::new(Peeling::new(board, width, to_beat)), UNLIMITED),
            Attempt::Distances(slices) => {
                (Box::new(Deepening::new(board, Distances::new(board), to_beat)), slices)
            }
            Attempt::Patterns(slices) => (Box::new(PatternSearch::new(board, to_beat)), slices),
        };
        Running { search, slices_left, is_exact: !matches!(attempt, Attempt::Beam(_)) }
    }

    fn unproven(&self) -> Verdict<Dir> {
        self.best.clone().filter(|_| self.effort != Effort::Optimal).map_or(Verdict::Unknown, Verdict::Solved)
    }
}

impl Task for Attempts {
    type Output = Verdict<Dir>;

    fn step(&mut self) -> Option<Verdict<Dir>> {
        if self.early_verdict.is_some() {
            return self.early_verdict.take();
        }
        let Some(running) = &mut self.running else {
            if !self.board.is_solvable() {
                return Some(Verdict::Unsolvable);
            }
            if self.board.is_solved() {
                return Some(Verdict::Optimal(Vec::new()));
            }
            self.running = self.waiting.pop().map(|attempt| self.start(attempt));
            return self.running.is_none().then(|| self.unproven());
        };
        running.slices_left -= 1;
        if let Some(found) = running.search.step() {
            self.best = found.or(self.best.take());
            let is_direct = |line: &Vec<Dir>| line.len() == self.board.disorder() as usize;
            if running.is_exact || self.best.as_ref().is_some_and(is_direct) {
                return self.best.take().map(Verdict::Optimal);
            }
            self.running = None;
        } else if running.slices_left == 0 {
            self.running = None;
        }
        None
    }

    /// The first line takes a few milliseconds at most, so it is finished here rather than withheld.
    fn best_so_far(&mut self) -> Option<Verdict<Dir>> {
        while self.best.is_none() && self.effort != Effort::Optimal {
            if let Some(verdict) = self.step() {
                self.early_verdict = Some(verdict.clone());
                return Some(verdict);
            }
        }
        Some(self.unproven())
    }
}
