//! What slow work may take of one frame.

use crate::platform;

const SECONDS: f64 = 0.006;

pub enum WorkShare {
    /// It lasts until this reading of the stopwatch.
    Until(f64),
    /// A number of steps makes a test the same on every machine.
    #[cfg(test)]
    Steps(u32),
}

impl WorkShare {
    pub fn from_now() -> Self {
        Self::Until(platform::stopwatch() + SECONDS)
    }

    /// Returns whether there is room for another step.
    pub fn spend_step(&mut self) -> bool {
        match self {
            Self::Until(deadline) => platform::stopwatch() < *deadline,
            #[cfg(test)]
            Self::Steps(steps) => {
                *steps = steps.saturating_sub(1);
                *steps > 0
            }
        }
    }
}
