//! The replay of a run, to study: it plays at any speed, steps both ways, and can be played on from.

use std::ops::Range;

use super::{Play, PuzzleView, Session};
use crate::kit::Context;
use crate::rules::puzzle::{Puzzle, Step};
use crate::save::{BestRun, Save};
use crate::ui::Ui;
use crate::ui::motion::Wake;
use crate::words::tr;

const STEP_SECONDS: f32 = 0.16;
/// The start is on show for a moment first.
const FIRST_WAIT_SECONDS: f32 = 0.45;
pub const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 1;

/// Steps from a puzzle's start, to replay.
pub struct Run<P: Puzzle> {
    /// What is said beside the board.
    pub caption: String,
    pub steps: Vec<P::Step>,
    /// Stretches of steps to point out on the bar.
    pub marks: Vec<Range<usize>>,
    /// The step at which the replay begins.
    pub first_shown: usize,
    pub was_helped: bool,
}

impl<P: Puzzle> Run<P> {
    pub fn new(caption: impl Into<String>, steps: Vec<P::Step>) -> Self {
        Self { caption: caption.into(), steps, marks: Vec::new(), first_shown: 0, was_helped: false }
    }
}

/// Which of the player's runs.
#[derive(Clone, Copy, PartialEq)]
pub enum OwnRun {
    Best,
    FewestSteps,
    /// The one on the board.
    ThisWin,
}

pub struct Replay<B: PuzzleView> {
    pub run: Run<B::Puzzle>,
    pub is_paused: bool,
    /// An index into `SPEEDS`.
    pub speed: usize,
    /// Seconds, at the usual speed, to the next step.
    wait: f32,
    /// Set aside while the replay borrows the screen. There is none on a screen that is only a replay.
    player_session: Option<Session<B>>,
}

impl<B: PuzzleView> Replay<B> {
    pub fn is_whole_screen(&self) -> bool {
        self.player_session.is_none()
    }
}

impl<B: PuzzleView> Play<B> {
    pub(super) fn own_run(&self, save: &Save, which: OwnRun) -> Option<Run<B::Puzzle>> {
        let bests = save.bests(self.setup.link.game, &self.setup.record).map(|bests| &bests.runs[..]);
        let mut runs = bests.unwrap_or_default().iter().filter(|run| run.start == self.id);
        let saved = |caption, run: &BestRun| Some(Run::new(caption, Step::read_all(&run.solution)?));
        match which {
            OwnRun::Best => saved(tr!("replaying"), runs.next()?),
            OwnRun::FewestSteps => {
                let best = runs.next()?;
                saved(tr!("replay.of-fewest"), runs.find(|run| run.score.steps < best.score.steps)?)
            }
            OwnRun::ThisWin => {
                let set_aside = self.replay.as_ref().and_then(|replay| replay.player_session.as_ref());
                let won = set_aside.unwrap_or(&self.session);
                let run = Run { was_helped: won.was_helped, ..Run::new(tr!("replay.of-win"), won.line()) };
                (self.victory.is_some() && !run.steps.is_empty()).then_some(run)
            }
        }
    }

    /// The run on show, or else the one just won, or else the best.
    pub(super) fn solution_at_hand(&self, save: &Save) -> Option<Vec<<B::Puzzle as Puzzle>::Step>> {
        let on_show = self.replay.as_ref().map(|replay| replay.run.steps.clone());
        let own = |which| Some(self.own_run(save, which)?.steps);
        on_show.or_else(|| own(OwnRun::ThisWin)).or_else(|| own(OwnRun::Best))
    }

    pub(super) fn open_replay(&mut self, ui: &mut Ui, run: Run<B::Puzzle>) {
        self.close_replay();
        ui.motion.clear_particles();
        let player_session = self.begin_replay(run);
        if let Some(replay) = &mut self.replay {
            replay.player_session = Some(player_session);
        }
    }

    /// Returns the session that was on show.
    pub(super) fn begin_replay(&mut self, mut run: Run<B::Puzzle>) -> Session<B> {
        // A solution in a damaged save may stop short of the win.
        let mut position = self.setup.puzzle.clone();
        let legal =
            run.steps.iter().take_while(|&&step| !position.is_solved() && position.apply(step).is_some());
        run.steps.truncate(legal.count());
        let mut session = Session::replay(self.setup.puzzle.clone(), &run.steps);
        session.seek(run.first_shown.min(run.steps.len()));
        self.playback = None;
        self.replay = Some(Replay {
            run,
            is_paused: false,
            speed: USUAL_SPEED,
            wait: FIRST_WAIT_SECONDS,
            player_session: None,
        });
        self.replace_session(session)
    }

    pub(super) fn close_replay(&mut self) {
        let borrowing = self.replay.take_if(|replay| !replay.is_whole_screen());
        if let Some(player_session) = borrowing.and_then(|replay| replay.player_session) {
            self.replace_session(player_session);
        }
    }

    /// Undo after a win goes back into it.
    pub(super) fn step_back_from_win(&mut self, cx: &mut Context) {
        let Some(run) = self.own_run(&cx.save, OwnRun::ThisWin) else { return };
        self.open_replay(&mut cx.ui, Run { first_shown: run.steps.len(), ..run });
        self.pause_replay();
        self.session.step_back();
    }

    pub(super) fn pause_replay(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.is_paused = true;
        }
    }

    /// At the end, it plays again from the start.
    pub(super) fn toggle_replay(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        replay.is_paused = !replay.is_paused;
        replay.wait = 0.0;
        if !replay.is_paused && !self.session.history.can_redo() {
            replay.wait = FIRST_WAIT_SECONDS;
            self.session.seek(0);
        }
    }

    /// Makes the position on show the player's game. Undo brings back a game that it replaces.
    pub(super) fn play_on(&mut self, ui: &mut Ui) {
        let line = self.session.line();
        let was_helped = self.replay.as_ref().is_some_and(|replay| replay.run.was_helped);
        self.close_replay();
        if self.victory.is_some() {
            self.play_again(ui);
        }
        self.session.restart();
        self.session.take_over(&line);
        if was_helped {
            self.session.count_as_help();
        }
    }

    pub(super) fn run_replay(&mut self, ui: &mut Ui) {
        let may_run = !ui.is_away && !ui.is_covered();
        let Some(replay) = self.replay.as_mut().filter(|replay| !replay.is_paused && may_run) else { return };
        ui.motion.wake(Wake::Tick);
        replay.wait -= ui.capped_dt() * SPEEDS[replay.speed];
        while replay.wait < 0.0 {
            replay.wait += STEP_SECONDS;
            self.session.redo();
        }
        replay.is_paused = !self.session.history.can_redo();
    }
}
