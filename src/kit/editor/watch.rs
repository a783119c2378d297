//! The solver that watches a draft, in the time that the brush leaves it.

use super::{EditorView, MoveOf, PuzzleOf};
use crate::kit::game::cost_in_words;
use crate::kit::play::{Par, Setup};
use crate::kit::shell::Counter;
use crate::platform;
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Search};
use crate::rules::task::{Solver, Status, Verdict};
use crate::save::{Playthrough, Save};
use crate::ui::Ui;
use crate::words::tr;

/// After so long the search rests until it is asked to go on, to spare the battery.
const THINKING_SECONDS: f32 = 20.0;

pub struct Watch<B: EditorView> {
    puzzle: Result<PuzzleOf<B>, Fault>,
    /// What its bests are filed under; worked out when first needed.
    record: Option<String>,
    verdict: Verdict<MoveOf<B>>,
    /// The par that a win has set, which shows what the solver may not.
    won_in: Option<u32>,
    search: Option<Solver<MoveOf<B>>>,
    seconds_left: f32,
}

impl<B: EditorView> Watch<B> {
    pub fn new(puzzle: Result<PuzzleOf<B>, Fault>) -> Self {
        Self {
            search: puzzle.as_ref().ok().map(|puzzle| platform::start_job(Search::Solution(puzzle.clone()))),
            puzzle,
            record: None,
            verdict: Verdict::Unknown,
            won_in: None,
            seconds_left: THINKING_SECONDS,
        }
    }

    pub fn update(&mut self, ui: &mut Ui) {
        let (Some(search), Ok(puzzle)) = (&mut self.search, &self.puzzle) else { return };
        if self.seconds_left <= 0.0 || ui.is_away {
            return;
        }
        if matches!(search.status(), Status::InFrame | Status::InWorker { .. }) {
            self.seconds_left -= ui.capped_dt();
        }
        let Some(verdict) = ui.work(search.as_mut()) else { return };
        let is_first_solution = matches!((&self.verdict, &verdict), (Verdict::Unknown, Verdict::Solved(_)));
        self.search = is_first_solution.then(|| B::par_search(puzzle));
        if !matches!(verdict, Verdict::Unknown) {
            self.verdict = verdict;
        }
    }

    pub fn learn_from(&mut self, save: &Save) {
        if let Ok(puzzle) = &self.puzzle {
            let record = self.record.get_or_insert_with(|| puzzle.id().to_string());
            self.won_in = save.par(record).map(|par| par.cost);
        }
    }

    pub fn is_resting(&self) -> bool {
        self.search.is_some() && self.seconds_left <= 0.0
    }

    pub fn keep_thinking(&mut self) {
        self.seconds_left = 3.0 * THINKING_SECONDS;
    }

    /// Of the cheapest solution known.
    pub fn cost(&self) -> Option<u32> {
        self.verdict.solution().map(|moves| moves.len() as u32).into_iter().chain(self.won_in).min()
    }

    pub fn proven_par(&self) -> Option<u32> {
        self.cost().filter(|_| matches!(self.verdict, Verdict::Optimal(_)))
    }

    /// The puzzle, unless it is flawed or known to have no solution.
    pub fn playable(&self) -> Result<&PuzzleOf<B>, Fault> {
        match self.verdict {
            Verdict::Unsolvable => Err(Fault::new("editor.unsolvable")),
            _ => self.puzzle.as_ref().map_err(Fault::clone),
        }
    }

    pub fn link(&self) -> Result<PuzzleId, Fault> {
        let puzzle = self.playable()?;
        Ok(self.verdict.solution().map_or_else(|| puzzle.id(), |solution| B::link(puzzle, solution)))
    }

    pub fn setup(&self, playthrough: Playthrough) -> Result<Setup<PuzzleOf<B>>, Fault> {
        Ok(Setup {
            par: self.cost().map(|cost| Par { cost, is_proven: self.proven_par().is_some() }),
            solution: self.verdict.solution().map(|_| self.verdict.clone()),
            ..Setup::new(self.playable()?.clone(), playthrough)
        })
    }

    pub fn counter(&self) -> Counter {
        let value = match self.cost() {
            Some(cost) => cost.to_string(),
            None if self.playable().is_ok() => "?".into(),
            None => "-".into(),
        };
        Counter::new(tr!("editor.par"), value)
    }

    pub fn message(&self) -> String {
        match (self.playable(), self.cost().map(|cost| cost_in_words(B::GAME, cost))) {
            (Err(fault), _) => fault.to_string(),
            (_, Some(cost)) if self.proven_par().is_some() => tr!("editor.solvable", cost = cost),
            (_, Some(cost)) => tr!("editor.solvable.unproven", cost = cost),
            _ => match self.search.as_ref().filter(|_| !self.is_resting()).map(|search| search.status()) {
                Some(Status::Fetching) => tr!("job.fetching").into(),
                Some(Status::Failed(_)) => tr!("job.failed").into(),
                Some(Status::InFrame | Status::InWorker { .. }) => tr!("editor.thinking").into(),
                None => tr!("editor.unknown").into(),
            },
        }
    }
}
