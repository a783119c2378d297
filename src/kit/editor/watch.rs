//! The solver that watches a draft, in the time that the brush leaves it.

use super::view::{EditorView, MoveOf, PuzzleOf};
use crate::kit::game::cost_in_words;
use crate::kit::play::{Par, Setup};
use crate::kit::shell::Counter;
use crate::platform;
use crate::rules::fault::Fault;
use crate::rules::game::Game;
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

    /// The cost of the cheapest solution known.
    pub fn par(&self) -> Option<Par> {
        let solved_in = self.verdict.solution().map(|moves| moves.len() as u32);
        let cost = solved_in.into_iter().chain(self.won_in).min()?;
        Some(Par { cost, is_proven: matches!(self.verdict, Verdict::Optimal(_)) })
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
            par: self.par(),
            solution: self.verdict.solution().map(|_| self.verdict.clone()),
            ..Setup::new(self.playable()?.clone(), playthrough)
        })
    }

    pub fn finding(&self) -> Finding {
        match (self.playable(), self.par(), &self.search) {
            (Err(fault), ..) => Finding::Unplayable(fault),
            (_, Some(par), _) => Finding::Solvable(par),
            (.., Some(search)) if !self.is_resting() => Finding::Searching(search.status()),
            _ => Finding::Unknown,
        }
    }
}

/// What the solver has made of the draft so far.
pub enum Finding {
    Unplayable(Fault),
    Solvable(Par),
    Searching(Status),
    Unknown,
}

impl Finding {
    pub fn counter(self) -> Counter {
        let value = match self {
            Self::Unplayable(_) => "-".into(),
            Self::Solvable(par) => par.cost.to_string(),
            Self::Searching(_) | Self::Unknown => "?".into(),
        };
        Counter::new(tr!("editor.par"), value)
    }

    /// A well-known puzzle's name comes first.
    pub fn message(self, game: Game, known_as: Option<String>) -> String {
        let message = match self {
            Self::Unplayable(fault) => fault.to_string(),
            Self::Solvable(par) => {
                let key = if par.is_proven { "editor.solvable" } else { "editor.solvable.unproven" };
                tr!(key, cost = cost_in_words(game, par.cost))
            }
            Self::Searching(Status::Fetching) => tr!("job.fetching").into(),
            Self::Searching(Status::Failed(_)) => tr!("job.failed").into(),
            Self::Searching(Status::InFrame | Status::InWorker { .. }) => tr!("editor.thinking").into(),
            Self::Unknown => tr!("editor.unknown").into(),
        };
        match known_as {
            Some(name) => format!("{name} · {message}"),
            None => message,
        }
    }
}
