//! What a run is for, and the stars that it earns.

use super::run::Run;

/// Whatever the snake can collect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Peach,
    Golden,
    Key,
    /// Once it is on its mat.
    Crate,
}

impl Prize {
    pub const ALL: [Prize; 4] = [Prize::Peach, Prize::Golden, Prize::Key, Prize::Crate];

    pub fn keyword(self) -> &'static str {
        ["peach", "golden", "key", "crate"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Last as long as possible. It has no stars.
    Survive,
    /// Last as long as possible, with a star for each of these scores.
    Score([u32; 3]),
    /// So many open the way out. The run is won by leaving, and has three stars if it took no longer than par.
    Gather { prize: Prize, count: u32, par_seconds: u32 },
}

impl Goal {
    /// The longest that a win may take for so many stars, where time counts.
    pub fn seconds_for(self, stars: u8) -> Option<u32> {
        match (self, stars) {
            (Goal::Gather { par_seconds, .. }, 3) => Some(par_seconds),
            (Goal::Gather { par_seconds, .. }, 2) => Some(par_seconds * 3 / 2),
            _ => None,
        }
    }
}

impl Run {
    pub fn has_met_goal(&self) -> bool {
        matches!(self.setup().goal, Goal::Gather { prize, count, .. } if self.gathered(prize) >= count)
    }

    /// By the snake's beat and not the clock, so that every device agrees. For a steady speed.
    pub fn seconds_by_steps(&self) -> u32 {
        (u64::from(self.steps) * u64::from(self.step_ms())).div_ceil(1000) as u32
    }

    /// What it has earned so far; `None` if its goal has no stars.
    pub fn stars(&self) -> Option<u8> {
        let goal = self.setup().goal;
        match goal {
            Goal::Survive => None,
            Goal::Score(scores) => Some(scores.iter().filter(|&&score| self.score() >= score).count() as u8),
            Goal::Gather { .. } if self.is_won() => Some(self.stars_in_reach()),
            Goal::Gather { .. } => Some(0),
        }
    }

    /// What a win against the clock would earn now.
    pub fn stars_in_reach(&self) -> u8 {
        let is_in_time = |&stars: &u8| self.setup().goal.seconds_for(stars) >= Some(self.seconds_by_steps());
        [3, 2].into_iter().find(is_in_time).unwrap_or(1)
    }
}
