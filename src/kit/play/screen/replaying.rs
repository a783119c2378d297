//! The ways into a replay from the play screen, and out of it again.

use std::mem;

use super::Play;
use super::mode::Mode;
use crate::kit::Context;
use crate::kit::play::bar::Jump;
use crate::kit::play::controls::Command;
use crate::kit::play::replay::{Replay, ReplayCommand};
use crate::kit::play::runs::{RunKind, Runs};
use crate::kit::play::{PuzzleView, Run};
use crate::rules::puzzle::{Puzzle, Step};
use crate::save::Save;
use crate::ui::Ui;
use crate::words::tr;

impl<V: PuzzleView> Play<V> {
    pub(super) fn runs<'a>(&'a self, save: &'a Save) -> Runs<'a> {
        let win = self.mode.is_won().then(|| Step::write_all(&self.session.line()));
        Runs {
            save,
            game: self.shell.game(),
            puzzle: &self.puzzle_id,
            kind: self.kind,
            win,
            help: self.session.help(),
        }
    }

    pub(super) fn solution_at_hand(&self, save: &Save) -> Option<Vec<<V::Puzzle as Puzzle>::Step>> {
        if let Mode::Replaying(replay, _) = &self.mode {
            return Some(replay.run.steps.clone());
        }
        let runs = self.runs(save);
        Step::read_all(runs.steps(RunKind::ThisWin).or(runs.steps(RunKind::Best))?)
    }

    /// Returns all of a replay's moves, wherever it has got to.
    pub(super) fn moves_on_show(&self) -> Vec<<V::Puzzle as Puzzle>::Step> {
        if let Mode::Replaying(replay, _) = &self.mode {
            replay.run.steps.clone()
        } else {
            self.session.line()
        }
    }

    fn open_replay(&mut self, ui: &mut Ui, run: Run<V::Puzzle>) {
        self.close_replay();
        self.hints.dismiss();
        ui.motion.clear_particles();
        let interrupted = mem::replace(&mut self.mode, Mode::Playing);
        self.mode = Mode::Replaying(Box::new(Replay::new(&self.session, run)), Some(Box::new(interrupted)));
    }

    pub(super) fn close_replay(&mut self) {
        if let Mode::Replaying(replay, interrupted) = &mut self.mode
            && let Some(interrupted) = interrupted.take()
        {
            self.session.come_back_after(&replay.session);
            self.mode = *interrupted;
        }
    }

    /// Makes the position on show the player's game. Undo brings back a game that it replaces.
    pub(super) fn play_on(&mut self, cx: &mut Context) {
        let Mode::Replaying(replay, _) = &self.mode else { return };
        let line = replay.session.line();
        let Run { was_helped, is_way_on, .. } = replay.run;
        self.return_to_play(cx);
        if let Some(rest) = line.strip_prefix(&self.session.line()[..]).filter(|_| is_way_on) {
            self.session.go_on_with(rest);
        } else {
            self.session.restart();
            self.session.take_over(&line);
        }
        if was_helped {
            self.session.count_as_help();
        }
    }

    pub(super) fn replay_solution(&mut self, cx: &mut Context, which: RunKind) {
        let runs = self.runs(&cx.save);
        let Some(steps) = runs.steps(which).and_then(Step::read_all) else { return };
        let run = Run { was_helped: runs.was_helped(which), ..Run::new(which.words().1, steps) };
        if runs.gives_it_away(which) {
            self.close_replay();
            self.session.count_as_help();
            self.settle(cx, false);
        }
        self.open_replay(&mut cx.ui, run);
        let cost = self.session.puzzle().score().cost;
        let has_mistakes = self.par.par().is_some_and(|par| par.is_proven && par.cost < cost);
        if let Mode::Replaying(replay, _) = &mut self.mode
            && which == RunKind::ThisWin
            && has_mistakes
        {
            replay.mark_mistakes();
        }
    }

    /// Undo after a win goes back into it.
    pub(super) fn step_back_from_win(&mut self, cx: &mut Context) {
        self.replay_solution(cx, RunKind::ThisWin);
        for command in [ReplayCommand::Jump(Jump::To(usize::MAX)), ReplayCommand::StepBack] {
            self.obey(cx, Command::Replay(command));
        }
    }

    /// Replays the game so far with all its hints after it, from where it stands.
    pub(super) fn show_the_way(&mut self, cx: &mut Context) {
        self.session.count_as_help();
        self.settle(cx, false);
        let mut run = Run::new(tr!("replay.of-way"), self.session.line());
        run.first_shown = run.steps.len();
        run.steps.extend(self.hints.way_from(self.session.puzzle()));
        self.open_replay(&mut cx.ui, Run { is_way_on: true, ..run });
    }
}
