//! Keeps the run and the save in step.

use super::play::{Ending, Play};
use super::report;
use super::runner::{Phase, Runner};
use crate::kit::Context;
use crate::kit::shell::SaveMark;
use crate::rules::snake::Run;
use crate::save::Save;

/// With the save's own delay, a crash loses under a second.
const MILLIS_PER_SAVE: u64 = 250;

impl Play {
    /// Records a run the moment that it ends, and until then saves whatever is new.
    pub(super) fn save_progress(&mut self, cx: &mut Context) {
        let Runner { run, phase, revision, .. } = &self.runner;
        let mark = SaveMark { revision: *revision, tick: run.millis / MILLIS_PER_SAVE };
        match *phase {
            Phase::Over(event) if self.ending.is_none() => {
                self.autosave.forget(&mut cx.save);
                self.ending = Some(Ending::new(report::conclude(cx, run, event, self.challenge.score)));
            }
            Phase::Running | Phase::Paused if self.autosave.is_due(mark) => match run.to_line() {
                Some(state) => self.autosave.write(&mut cx.save, mark, state),
                None => self.autosave.forget(&mut cx.save),
            },
            _ => {}
        }
        if self.is_standing_by() {
            self.autosave.watch(&cx.save);
        }
    }

    /// A snake that stands by takes up what another window or an import has made of its run.
    pub(super) fn catch_up(&mut self, save: &Save) {
        if self.is_standing_by()
            && let Some(state) = self.autosave.take_outside_change(save)
            && let Ok(run) = Run::from_line(state)
            && run.setup() == self.runner.run.setup()
        {
            self.runner = Runner::new(run, Phase::Paused);
        }
    }

    fn is_standing_by(&self) -> bool {
        matches!(self.runner.phase, Phase::Waiting | Phase::Paused)
    }
}
