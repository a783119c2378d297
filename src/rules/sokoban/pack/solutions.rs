//! The moves that a file stores with a level: solutions, and snapshots of games that were left unfinished.

use std::rc::Rc;

use super::{Pack, PackLevel};
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::history::WrittenLine;
use crate::rules::job::wire;
use crate::rules::puzzle::{CheckedMoves, Puzzle, Step};
use crate::rules::sokoban::improve::Measure;
use crate::rules::sokoban::notation::{self, CURSOR, MAX_STEPS, Replay};
use crate::rules::sokoban::{Level, run_length};
use crate::rules::task::Task;

/// Run lengths let a few bytes stand for many steps, so the work of trying one level's moves is bounded.
const MAX_STEPS_TRIED: usize = 16 * MAX_STEPS;

/// As the file spells them, and not yet tried.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredMoves {
    pub text: String,
    pub is_called_a_solution: bool,
}

wire!(struct StoredMoves { text, is_called_a_solution });

impl StoredMoves {
    /// Returns the most moves that trying these could take.
    pub(super) fn count(&self) -> usize {
        if self.text.len() >= MAX_STEPS {
            return MAX_STEPS;
        }
        run_length::length(&self.text).unwrap_or(0).min(MAX_STEPS)
    }
}

/// Moves with a place among them. Those after it have been undone.
#[derive(PartialEq)]
pub(super) struct Snapshot {
    pub steps: Vec<Dir>,
    pub done: usize,
}

impl Snapshot {
    fn checked(&self, level: &Level) -> CheckedMoves {
        let words: Vec<String> = self.steps.iter().map(|&step| Step::write_all(&[step])).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (done, undone) = words.split_at(self.done);
        CheckedMoves {
            id: level.id().to_string(),
            score: level.after(&self.steps[..self.done]).score(),
            steps: WrittenLine { restarts: 0, done: done.into(), undone: undone.into() }.write(),
            is_snapshot: true,
        }
    }
}

impl PackLevel {
    /// Lists the stored moves that are legal, and that stand short of the win.
    pub(super) fn snapshots(&self) -> Vec<Snapshot> {
        let Ok(level) = self.level() else { return Vec::new() };
        let mut steps_tried = 0;
        let unfinished = self.stored_moves.iter().filter(|moves| !moves.is_called_a_solution);
        let affordable = unfinished.take_while(|moves| {
            steps_tried += moves.count();
            steps_tried <= MAX_STEPS_TRIED
        });
        let read = |moves: &StoredMoves| {
            let here = notation::replay(level, moves.text.split(CURSOR).next()?).ok()?;
            let steps = notation::replay(level, &moves.text).ok()?.steps;
            let is_snapshot = !steps.is_empty() && !here.end.is_solved() && steps.starts_with(&here.steps);
            is_snapshot.then_some(Snapshot { steps, done: here.steps.len() })
        };
        affordable.filter_map(read).collect()
    }

    /// Whether the stored moves are whole as they are: they win, or are a snapshot that `longer` would spoil.
    pub(super) fn stops_short_of(&self, longer: &str) -> bool {
        let letters = longer.matches(char::is_alphabetic).count();
        let plays_through =
            |level| notation::replay(level, longer).is_ok_and(|all| all.steps.len() >= letters);
        self.solution().is_some() || (!self.snapshots().is_empty() && !self.level().is_ok_and(plays_through))
    }

    /// Of the stored moves that do solve the level, those with the fewest pushes.
    pub fn solution(&self) -> Option<Replay> {
        self.best_solution(Measure::Pushes)
    }

    pub fn best_solution(&self, measure: Measure) -> Option<Replay> {
        self.tried_moves().flatten().min_by_key(|replay| measure.rank(replay.end.score()))
    }

    /// Why there is no solution, where the file seems to give one.
    pub fn solution_fault(&self) -> Option<Fault> {
        let mut first = None;
        for outcome in self.tried_moves() {
            first = first.or(Some(outcome.err()?));
        }
        first.map(|why| Fault::new("sokoban.bad-solution").because(why))
    }

    /// Each win, and each failure that is worth telling. A snapshot that does not win is neither.
    pub(super) fn tried_moves(&self) -> impl Iterator<Item = Result<Replay, Fault>> {
        let mut steps_tried = 0;
        self.stored_moves.iter().filter_map(move |moves| {
            let level = self.level().ok()?;
            if steps_tried > MAX_STEPS_TRIED {
                return Some(Err(Fault::new("sokoban.too-many-solutions")));
            }
            steps_tried += moves.count();
            let why = match notation::replay(level, &moves.text) {
                Ok(replay) if replay.steps.is_empty() => return None,
                Ok(replay) if replay.end.is_solved() => return Some(Ok(replay)),
                Ok(_) => Fault::new("sokoban.solution-falls-short"),
                Err(why) => why,
            };
            let is_untried = why.cause == "sokoban.too-many-steps";
            (moves.is_called_a_solution || is_untried).then_some(Err(why))
        })
    }
}

impl Pack {
    /// Whether any level comes with moves, which may yet turn out not to solve it.
    pub fn has_moves(&self) -> bool {
        self.entries.iter().any(|entry| entry.stored_moves.iter().any(|moves| !moves.text.is_empty()))
    }
}

/// Plays a pack's solutions through, a level at a time. Of each level's it gives the one with the fewest pushes,
/// and then the one with the fewest moves if that is another. It gives every snapshot too.
pub struct SolutionCheck {
    pack: Rc<Pack>,
    done: usize,
    found: Vec<CheckedMoves>,
}

impl SolutionCheck {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, done: 0, found: Vec::new() }
    }
}

impl Task for SolutionCheck {
    type Output = Vec<CheckedMoves>;

    fn step(&mut self) -> Option<Self::Output> {
        let Some(entry) = self.pack.entries.get(self.done) else {
            return Some(std::mem::take(&mut self.found));
        };
        self.done += 1;
        let level = entry.level().ok()?;
        self.found.extend(entry.snapshots().iter().map(|snapshot| snapshot.checked(level)));
        let wins: Vec<Replay> = entry.tried_moves().flatten().collect();
        let best_by = |measure: Measure| wins.iter().min_by_key(|win| measure.rank(win.end.score()));
        let mut bests = vec![best_by(Measure::Pushes)?, best_by(Measure::Moves)?];
        bests.dedup_by_key(|win| win.end.score());
        self.found.extend(bests.into_iter().map(|win| CheckedMoves {
            id: level.id().to_string(),
            score: win.end.score(),
            steps: Step::write_all(&win.steps),
            is_snapshot: false,
        }));
        None
    }

    fn progress(&self) -> Option<f32> {
        Some(self.done as f32 / self.pack.entries.len() as f32)
    }
}
