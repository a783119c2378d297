//! Hints, the way that Show takes, and the way back from a lost position.

use super::controls::HintButton;
use super::{HintMethod, Session};
use crate::kit::game::cost_in_words;
use crate::platform;
use crate::rules::game::Game;
use crate::rules::guide::{Advice, Guide};
use crate::rules::puzzle::{self, Puzzle, Step};
use crate::rules::task::{Solver, Status, Verdict};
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
    /// The puzzle's idea has just been asked for, so it comes before any other message.
    Idea,
    Thinking(Search<P>),
    Shown(Advice<P::Move>),
    Lost,
    /// Every later position was lost, and about this one it cannot tell.
    InDoubt {
        /// None if it has run out of memory.
        search: Option<Search<P>>,
        /// Where undoing more would lead.
        further: P,
    },
    /// Out of patience; or, with no search to go on with, out of memory.
    NoAnswer(Option<Search<P>>),
}

pub struct Hints<P: Puzzle> {
    guide: Guide<P>,
    method: Option<HintMethod<P>>,
    /// A solution from the start that the guide has yet to learn: that takes time, and most players never ask.
    pending_solution: Option<Verdict<P::Move>>,
    /// Solutions from the start, for a search to find its way back onto.
    known: Vec<Vec<P::Step>>,
    idea: Option<String>,
    has_told_idea: bool,
    /// The seconds for which a hint is sought at first.
    patience: f32,
    state: State<P>,
    /// The view has yet to hear of the hint on show.
    is_new: bool,
    /// The key of the position that `state` is about.
    position_key: u64,
    /// The session's revision when that key was last compared, since working one out takes time.
    checked_revision: u64,
}

impl<P: Puzzle> Hints<P> {
    pub fn new(solution: Option<Verdict<P::Move>>, idea: Option<String>, patience: f32) -> Self {
        Self {
            guide: Guide::new(),
            method: None,
            pending_solution: solution,
            known: Vec::new(),
            idea,
            has_told_idea: false,
            patience,
            state: State::Idle,
            is_new: false,
            position_key: 0,
            checked_revision: 0,
        }
    }

    /// A solution from the start, found since.
    pub fn offer(&mut self, solution: Verdict<P::Move>) {
        self.pending_solution = Some(solution);
    }

    /// What was found the other way is forgotten, since the guide would mix the two.
    pub fn use_method(&mut self, method: Option<HintMethod<P>>) {
        if method.is_some() != self.method.is_some() {
            self.guide = Guide::new();
            self.dismiss();
        }
        self.method = method;
    }

    /// A solution of the player's own. It may be a long one, so hints follow it only where no other is found.
    pub fn fall_back_on(&mut self, steps: Vec<P::Step>) {
        if !self.known.contains(&steps) {
            self.known.push(steps);
        }
    }

    pub fn button(&self) -> HintButton {
        match self.state {
            State::Thinking(_) => HintButton::StopThinking,
            State::Shown(_) => HintButton::Show,
            _ if self.idea.is_some() && !self.has_told_idea => HintButton::AskForIdea,
            _ => HintButton::Ask,
        }
    }

    pub fn shown(&self) -> Option<&P::Move> {
        if let State::Shown(advice) = &self.state { Some(&advice.next) } else { None }
    }

    /// The hint on show, once.
    pub fn take_new(&mut self) -> Option<&P::Move> {
        if std::mem::take(&mut self.is_new) { self.shown() } else { None }
    }

    /// Returns the steps of all the hints from here to the win.
    pub fn way_from(&self, position: &P) -> Vec<P::Step> {
        self.guide.way_from(position)
    }

    pub fn told_idea(&self) -> Option<&str> {
        self.idea.as_deref().filter(|_| self.has_told_idea)
    }

    pub fn message(&self, game: Game) -> Option<String> {
        match &self.state {
            State::Idea => self.idea.clone(),
            State::Thinking(search) if search.solver.status() == Status::Fetching => {
                Some(tr!("job.fetching").into())
            }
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

    /// First the puzzle's idea, if it has one, which does not count as help. After that, a move.
    pub fn nudge(&mut self, session: &mut Session<P>) {
        if self.idea.is_none() || self.has_told_idea {
            return self.ask(session);
        }
        self.has_told_idea = true;
        self.note_position(session);
        self.state = State::Idea;
    }

    fn ask(&mut self, session: &mut Session<P>) {
        if let Some(solution) = self.pending_solution.take_if(|_| self.method.is_none()) {
            self.known.extend(self.guide.learn(session.start(), solution));
        }
        self.think(session, Goal::NextMove);
    }

    fn note_position(&mut self, session: &Session<P>) {
        self.position_key = session.puzzle().key();
        self.checked_revision = session.revision();
    }

    fn think(&mut self, session: &mut Session<P>, goal: Goal) {
        self.note_position(session);
        if !self.show_known(session) {
            let patience = match goal {
                Goal::NextMove => self.patience,
                Goal::WinnablePosition => REWIND_PATIENCE_SECONDS,
            };
            let solver = match self.method {
                Some(method) => method(session.puzzle()),
                None => platform::start_job(puzzle::Search::Hint {
                    now: session.puzzle().clone(),
                    start: session.start().clone(),
                    known: self.known.iter().map(|steps| Step::write_all(steps)).collect(),
                }),
            };
            self.state = State::Thinking(Search { solver, seconds: 0.0, patience, goal });
        }
    }

    fn show_known(&mut self, session: &mut Session<P>) -> bool {
        let Some(advice) = self.guide.advice(session.puzzle()) else { return false };
        self.state = State::Shown(advice.clone());
        self.is_new = true;
        session.count_hint();
        true
    }

    pub fn update(&mut self, ui: &mut Ui, session: &mut Session<P>) {
        if !matches!(self.state, State::Idle) && self.checked_revision != session.revision() {
            self.checked_revision = session.revision();
            // A walk that pushes nothing leaves the question as it was.
            if session.puzzle().key() != self.position_key {
                self.state = State::Idle;
            }
        }
        let State::Thinking(search) = &mut self.state else { return };
        match search.solver.status() {
            Status::Failed(fault) => {
                ui.notify(fault);
                return self.dismiss();
            }
            // Its patience starts with the first news from the worker.
            Status::Fetching | Status::InWorker { slices: 0 } => {}
            Status::InFrame | Status::InWorker { .. } => search.seconds += ui.capped_dt(),
        }
        let is_overdue = search.seconds > search.patience;
        let verdict =
            ui.work(search.solver.as_mut()).or_else(|| is_overdue.then(|| search.solver.best_so_far())?);
        if verdict.is_some() || is_overdue {
            let State::Thinking(search) = std::mem::replace(&mut self.state, State::Idle) else { return };
            self.conclude(session, search, verdict);
        }
    }

    fn conclude(&mut self, session: &mut Session<P>, search: Search<P>, verdict: Option<Verdict<P::Move>>) {
        let can_go_back = search.goal == Goal::WinnablePosition && session.history.can_restart();
        match verdict {
            Some(Verdict::Unsolvable) if can_go_back => self.step_back(session),
            Some(Verdict::Unsolvable) => self.state = State::Lost,
            Some(Verdict::Unknown) | None if can_go_back => {
                let search = verdict.is_none().then_some(search);
                self.state = State::InDoubt { search, further: self.further_back(session) };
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
    fn step_back(&mut self, session: &mut Session<P>) {
        session.rewind(|position| position.key() != self.position_key);
        self.think(session, Goal::WinnablePosition);
    }

    /// The latest position that is known to be winnable, or failing that the one before the last move.
    fn further_back(&self, session: &Session<P>) -> P {
        let history = &session.history;
        let winnable = history.latest(|position| self.guide.advice(position).is_some());
        let earlier = winnable.or_else(|| history.latest(|position| position.key() != self.position_key));
        earlier.unwrap_or_else(|| history.start().clone())
    }

    fn keep_thinking(&mut self, search: Search<P>) {
        self.state = State::Thinking(Search { seconds: 0.0, patience: 2.0 * search.patience, ..search });
    }

    /// Shows the question that is open, if one is.
    pub fn dialog(&mut self, ui: &mut Ui, session: &mut Session<P>, game: Game) {
        let keep_thinking = Button::new(tr!("hint.keep-thinking")).primary();
        let undo_more;
        let (question, offers) = match &self.state {
            State::Lost if session.history.can_restart() => {
                (tr!("hint.lost"), vec![Button::new(tr!("hint.go-back")).primary()])
            }
            State::Lost => (tr!("hint.unsolvable"), vec![]),
            State::InDoubt { search, further } => {
                let cost = session.puzzle().score().cost - further.score().cost;
                undo_more = tr!("hint.undo-more", cost = cost_in_words(game, cost));
                let mut offers = Vec::from_iter(search.is_some().then_some(keep_thinking));
                offers.extend((cost > 0).then(|| Button::new(&undo_more)));
                (tr!("hint.in-doubt"), offers)
            }
            State::NoAnswer(Some(_)) => (tr!("hint.no-answer"), vec![keep_thinking]),
            State::NoAnswer(None) => (tr!("hint.too-hard"), vec![]),
            _ => return,
        };
        let Some(answer) = ui.dialog(question, &offers, tr!("close")) else { return };
        match (answer, std::mem::replace(&mut self.state, State::Idle)) {
            (Answer::Button(_), State::Lost) => self.step_back(session),
            (
                Answer::Button(0),
                State::NoAnswer(Some(search)) | State::InDoubt { search: Some(search), .. },
            ) => self.keep_thinking(search),
            (Answer::Button(_), State::InDoubt { further, .. }) => {
                session.rewind(|position| position.score() == further.score());
                self.think(session, Goal::WinnablePosition);
            }
            _ => {}
        }
    }
}

fn describe<Move>(advice: &Advice<Move>, game: Game) -> String {
    let cost = cost_in_words(game, advice.remaining as u32);
    if advice.is_shortest { tr!("hint.shortest", cost = cost) } else { tr!("hint.some-way", cost = cost) }
}
