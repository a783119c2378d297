//! What the play screen is doing: playing, showing an end, or replaying.

use crate::kit::play::Session;
use crate::kit::play::replay::{Replay, ReplayCommand};
use crate::kit::play::victory::Victory;
use crate::kit::shell::EndCard;
use crate::rules::puzzle::Puzzle;

pub enum Mode<P: Puzzle> {
    Playing,
    Lost(EndCard),
    Won(Victory),
    /// The mode to go back to is missing on a screen that only replays a run.
    Replaying(Box<Replay<P>>, Option<Box<Mode<P>>>),
}

impl<P: Puzzle> Mode<P> {
    /// Returns the session that is on the board.
    pub fn shown<'a>(&'a mut self, own: &'a mut Session<P>) -> &'a mut Session<P> {
        if let Mode::Replaying(replay, _) = self { &mut replay.session } else { own }
    }

    pub fn card(&self) -> Option<&EndCard> {
        match self {
            Mode::Won(victory) => victory.card(),
            Mode::Lost(card) => Some(card),
            _ => None,
        }
    }

    pub fn is_won(&self) -> bool {
        match self {
            Mode::Replaying(_, Some(interrupted)) => interrupted.is_won(),
            mode => matches!(mode, Mode::Won(_)),
        }
    }

    pub fn is_only_a_replay(&self) -> bool {
        matches!(self, Mode::Replaying(_, None))
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Mode::Playing | Mode::Lost(_))
    }

    pub fn pause(&mut self) {
        if let Mode::Replaying(replay, _) = self {
            replay.obey(ReplayCommand::Pause);
        }
    }
}
