//! The solutions that a puzzle has to replay: the best of each kind.

use super::Help;
use super::controls::Command;
use crate::kit::shell::Choice;
use crate::rules::game::Game;
use crate::rules::kind::Kind;
use crate::save::{Save, Source};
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
    const ALL: [Self; 6] = [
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
}

/// What one puzzle has to replay at this moment.
pub struct Runs<'a> {
    pub save: &'a Save,
    pub game: Game,
    pub puzzle: &'a str,
    /// A deal's runs are filed under its kind.
    pub kind: Option<Kind>,
    /// The steps of the game on the board, if it is won.
    pub win: Option<String>,
    /// The help that this game has had.
    pub help: Help,
}

impl Runs<'_> {
    /// Returns a run as `Step` spells it.
    pub fn steps(&self, which: RunKind) -> Option<&str> {
        let keys = [Some(self.puzzle.to_string()), self.kind.map(|kind| kind.to_string())];
        let bests = keys.iter().flatten().filter_map(|key| self.save.bests(self.game, key));
        let own = bests.flat_map(|bests| &bests.runs).filter(|run| run.start == self.puzzle);
        let steps = match which {
            RunKind::Best => &own.min_by_key(|run| (run.score.cost, run.score.steps))?.solution,
            RunKind::FewestSteps => &own.min_by_key(|run| run.score.steps)?.solution,
            RunKind::ThisWin => self.win.as_ref()?,
            RunKind::Other(source) => &self.save.solutions(source, self.game, self.puzzle)?.best()?.solution,
        };
        (!steps.is_empty()).then_some(steps)
    }

    /// Whether playing on from it counts as help.
    pub fn was_helped(&self, which: RunKind) -> bool {
        match which {
            RunKind::Best | RunKind::FewestSteps => false,
            RunKind::ThisWin => self.help != Help::Unaided,
            RunKind::Other(_) => true,
        }
    }

    /// Whether just watching it does, since it shows an unfinished game a way that the player never found alone.
    pub fn gives_it_away(&self, which: RunKind) -> bool {
        self.win.is_none() && matches!(which, RunKind::Other(Source::Helped | Source::Imported))
    }

    /// Lists their buttons. A run that is another of them again is offered once.
    pub fn choices(&self) -> Vec<Choice<Command>> {
        let mut offered = Vec::new();
        let mut choices = Vec::new();
        for which in RunKind::ALL {
            if let Some(steps) = self.steps(which).filter(|steps| !offered.contains(steps)) {
                offered.push(steps);
                let price = if self.gives_it_away(which) { self.help.price_of(Help::Much) } else { "" };
                choices
                    .push(Choice::new(Command::OpenReplay(which), which.words().0, "icon.play").tag(price));
            }
        }
        choices
    }
}
