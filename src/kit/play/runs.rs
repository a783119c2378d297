//! The solutions that a puzzle has to replay: the best of each kind.

use crate::rules::game::Game;
use crate::rules::kind::Kind;
use crate::save::{BestRun, Save, Source};
use crate::words::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum RunKind {
    Best,
    FewestSteps,
    /// The one on the board.
    ThisWin,
    Other(Source),
}

impl RunKind {
    pub const ALL: [Self; 6] = [
        Self::Best,
        Self::FewestSteps,
        Self::ThisWin,
        Self::Other(Source::Helped),
        Self::Other(Source::Shortened),
        Self::Other(Source::Imported),
    ];

    /// Returns the label of its button, and the caption of its replay.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Best => (tr!("replay-best"), tr!("replaying")),
            Self::FewestSteps => (tr!("replay.fewest"), tr!("replay.of-fewest")),
            Self::ThisWin => (tr!("replay.win"), tr!("replay.of-win")),
            Self::Other(Source::Helped) => (tr!("replay.helped"), tr!("replay.of-helped")),
            Self::Other(Source::Shortened) => (tr!("replay.shortened"), tr!("replay.of-shortened")),
            Self::Other(Source::Imported) => (tr!("replay.imported"), tr!("replay.of-imported")),
        }
    }

    /// Whether watching it tells the player of a way that they have never found alone.
    pub fn gives_it_away(self) -> bool {
        matches!(self, Self::Other(Source::Helped | Source::Imported))
    }

    /// Finds it in the save, where a deal's runs are filed under its `kind`.
    pub fn saved<'a>(
        self,
        save: &'a Save,
        game: Game,
        puzzle: &str,
        kind: Option<Kind>,
    ) -> Option<&'a BestRun> {
        let keys = [Some(puzzle.to_string()), kind.map(|kind| kind.to_string())];
        let bests = keys.iter().flatten().filter_map(|key| save.bests(game, key));
        let runs = bests.flat_map(|bests| &bests.runs).filter(|run| run.start == puzzle);
        match self {
            Self::Best => runs.min_by_key(|run| (run.score.cost, run.score.steps)),
            Self::FewestSteps => runs.min_by_key(|run| run.score.steps),
            Self::ThisWin => None,
            Self::Other(source) => save.solutions(source, game, puzzle)?.best(),
        }
    }
}
