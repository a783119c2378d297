//! A link to one run: `snake:endless;seed=77;beat=347` deals its garden and food, and names its score.

use super::run::Run;
use super::setup::{Mode, Setup, option};
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Challenge {
    pub seed: Option<u32>,
    pub score: Option<u32>,
}

impl Challenge {
    /// A run that was helped, or that is against the clock, sets no score to beat.
    pub fn of(run: &Run) -> Self {
        let mode = run.setup().mode;
        let has_score = run.score() > 0 && !run.was_helped && !matches!(mode, Mode::Journey(_));
        Self { seed: run.seed().filter(|_| mode.seed().is_none()), score: has_score.then(|| run.score()) }
    }

    pub fn from_id(id: &PuzzleId) -> Result<Self, Fault> {
        let number = |name| option(id, name, "0–4294967295", |text| text.parse().ok());
        Ok(Self { seed: number("seed")?, score: number("beat")? })
    }

    pub fn link(self, setup: Setup) -> PuzzleId {
        let mut link = setup.id();
        if let Some(seed) = self.seed {
            link = link.with("seed", seed);
        }
        if let Some(score) = self.score {
            link = link.with("beat", score);
        }
        link
    }
}
