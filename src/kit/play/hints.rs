//! Hints, "show me", and the way back from a lost position.

use super::{PuzzleView, Session};
use crate::kit::game::cost_in_words;
use crate::rules::game::Game;
use crate::rules::guide::{Advice, Guide};
use crate::rules::puzzle::Puzzle;
use crate::rules::task::{Solver, Verdict};
use crate::ui::Ui;
use crate::ui::widgets::{Answer, Button};
use crate::words::tr;

/// How long it thinks about each position on the way back from a lost one.
const REWIND_PATIENCE_SECONDS: f32 = 1.5;

struct Search<P: Puzzle> {
    solver: Solver<P::Move>,
    seconds: f32,
    patience: f32,
    goal: Goal,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    NextMove,
    /// Goes back a move each time that it finds the position lost.
    WinnablePosition,
}

enum State<P: Puzzle> {
    Idle,
    Thinking(Search<P>),
    Shown(Advice<P::Move>),
    Lost,
    /// Out of patience; or, with no search to go on with, out of memory.
    NoAnswer(Option<Search<P>>),
}

pub struct Hints<P: Puzzle> {
    guide: Guide<P>,
    /// A solution from the start that the guide has yet to learn: that takes time, and most players never ask.
    pending_solution: Option<Verdict<P::Move>>,
    state: State<P>,
    /// The key of the position that `state` is about.
    position_key: u64,
    /// The session's revision when that key was last compared, since working one out takes time.
    checked_revision: u64,
}

impl<P: Puzzle> Hints<P> {
    pub fn new(solution: Option<Verdict<P::Move>>) -> Self {
        Self {
            guide: Guide::new(),
            pending_solution: solution,
            state: State::Idle,
            position_key: 0,
            checked_revision: 0,
        }
    }

    /// A solution from the start, found since.
    pub fn offer(&mut self, solution: Verdict<P::Move>) {
        self.pending_solution = Some(solution);
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::Thinking(_))
    }

    pub fn shown(&self) -> Option<&P::Move> {
        if let State::Shown(advice) = &self.state { Some(&advice.next) } else { None }
    }

    pub fn advice(&self, position: &P) -> Option<&Advice<P::Move>> {
        self.guide.advice(position)
    }

    pub fn message(&self, game: Game) -> Option<String> {
        match &self.state {
            State::Thinking(search) if search.goal == Goal::WinnablePosition => {
                Some(tr!("hint.rewinding").into())
            }
            State::Thinking(_) => Some(tr!("hint.thinking").into()),
            State::Shown(advice) => Some(describe(advice, game)),
            _ => None,
        }
    }

    pub fn dismiss(&mut self) {
        self.state = State::Idle;
    }

    pub fn ask(&mut self, session: &mut Session<impl PuzzleView<Puzzle = P>>) {
        if let Some(solution) = self.pending_solution.take() {
            self.guide.learn(session.start(), solution);
        }
        self.think(session, Goal::NextMove);
    }

    fn think<B: PuzzleView<Puzzle = P>>(&mut self, session: &mut Session<B>, goal: Goal) {
        self.position_key = session.puzzle().key();
        self.checked_revision = session.revision();
        if !self.show_known(session) {
            let patience = match goal {
                Goal::NextMove => B::HINT_SECONDS,
                Goal::WinnablePosition => REWIND_PATIENCE_SECONDS,
            };
            self.state =
                State::Thinking(Search { solver: session.puzzle().solver(), seconds: 0.0, patience, goal });
        }
    }

    fn show_known(&mut self, session: &mut Session<impl PuzzleView<Puzzle = P>>) -> bool {
        let Some(advice) = self.guide.advice(session.puzzle()) else { return false };
        self.state = State::Shown(advice.clone());
        session.count_as_help();
        true
    }

    pub fn update(&mut self, ui: &mut Ui, session: &mut Session<impl PuzzleView<Puzzle = P>>) {
        if !matches!(self.state, State::Idle) && self.checked_revision != session.revision() {
            self.checked_revision = session.revision();
            // A walk that pushes nothing leaves the question as it was.
            if session.puzzle().key() != self.position_key {
                self.state = State::Idle;
            }
        }
        let State::Thinking(search) = &mut self.state else { return };
        search.seconds += ui.dt.min(0.1);
        let is_overdue = search.seconds > search.patience;
        let verdict =
            ui.work(search.solver.as_mut()).or_else(|| is_overdue.then(|| search.solver.best_so_far())?);
        if verdict.is_some() || is_overdue {
            let State::Thinking(search) = std::mem::replace(&mut self.state, State::Idle) else { return };
            self.conclude(session, search, verdict);
        }
    }

    fn conclude(
        &mut self,
        session: &mut Session<impl PuzzleView<Puzzle = P>>,
        search: Search<P>,
        verdict: Option<Verdict<P::Move>>,
    ) {
        let can_go_back = search.goal == Goal::WinnablePosition && session.history.can_restart();
        match verdict {
            Some(Verdict::Unsolvable) if can_go_back => self.step_back(session),
            Some(Verdict::Unsolvable) => self.state = State::Lost,
            Some(Verdict::Unknown) | None if can_go_back => {
                session.rewind(|position| self.guide.advice(position).is_some());
                self.think(session, Goal::NextMove);
            }
            Some(Verdict::Unknown) => self.state = State::NoAnswer(None),
            None => self.state = State::NoAnswer(Some(search)),
            Some(solution) => {
                self.guide.learn(session.puzzle(), solution);
                if !self.show_known(session) {
                    self.state = State::NoAnswer(None);
                }
            }
        }
    }

    /// Undoes to before the last move that changed anything, and thinks about that position.
    fn step_back(&mut self, session: &mut Session<impl PuzzleView<Puzzle = P>>) {
        while session.history.can_restart() && session.puzzle().key() == self.position_key {
            session.undo();
        }
        self.think(session, Goal::WinnablePosition);
    }

    /// Shows the question that is open, if one is.
    pub fn dialog(&mut self, ui: &mut Ui, session: &mut Session<impl PuzzleView<Puzzle = P>>) {
        let (question, offer) = match &self.state {
            State::Lost if session.history.can_restart() => (tr!("hint.lost"), Some(tr!("hint.go-back"))),
            State::Lost => (tr!("hint.unsolvable"), None),
            State::NoAnswer(Some(_)) => (tr!("hint.no-answer"), Some(tr!("hint.keep-thinking"))),
            State::NoAnswer(None) => (tr!("hint.too-hard"), None),
            _ => return,
        };
        let offer = offer.map(|label| Button::new(label).primary());
        let Some(answer) = ui.dialog(question, offer.as_slice(), tr!("close")) else { return };
        match (answer, std::mem::replace(&mut self.state, State::Idle)) {
            (Answer::Button(_), State::Lost) => self.step_back(session),
            (Answer::Button(_), State::NoAnswer(Some(search))) => {
                self.state =
                    State::Thinking(Search { seconds: 0.0, patience: 2.0 * search.patience, ..search });
            }
            _ => {}
        }
    }
}

pub fn describe<Move>(advice: &Advice<Move>, game: Game) -> String {
    let cost = cost_in_words(game, advice.remaining as u32);
    if advice.is_shortest { tr!("hint.shortest", cost = cost) } else { tr!("hint.some-way", cost = cost) }
}
