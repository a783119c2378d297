//! Turns asked for but not yet made. Each step takes one.

use std::collections::VecDeque;

use crate::rules::grid::Dir;

/// Enough for a U-turn inside one step; more would leave the snake obeying old keys.
const MOST_WAITING: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Turns(VecDeque<Dir>);

impl Turns {
    /// Queues `dir` if there is room and it is a turn, left or right, after those already waiting.
    pub fn ask(&mut self, dir: Dir, heading: Dir) {
        if self.0.len() < MOST_WAITING && dir.is_horizontal() != self.last(heading).is_horizontal() {
            self.0.push_back(dir);
        }
    }

    /// The way that the snake will be going once all are made.
    pub fn last(&self, heading: Dir) -> Dir {
        *self.0.back().unwrap_or(&heading)
    }

    /// The way that the next step goes.
    pub fn next(&self, heading: Dir) -> Dir {
        *self.0.front().unwrap_or(&heading)
    }

    pub fn take(&mut self, heading: Dir) -> Dir {
        self.0.pop_front().unwrap_or(heading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The next four steps of a snake going right, after `keys` inside one step.
    fn steps_after(keys: &str) -> String {
        let (mut turns, mut heading) = (Turns::default(), Dir::Right);
        keys.chars().for_each(|key| turns.ask(Dir::from_letter(key).unwrap(), heading));
        let step = |_| {
            heading = turns.take(heading);
            heading.letter()
        };
        (0..4).map(step).collect()
    }

    #[test]
    fn two_turns_are_kept_in_order_and_none_reverses() {
        for (keys, steps) in
            [("UL", "ULLL"), ("L", "RRRR"), ("UD", "UUUU"), ("RRUUL", "ULLL"), ("ULDRUR", "ULLL")]
        {
            assert_eq!(steps_after(keys), steps, "{keys}");
        }
    }
}
