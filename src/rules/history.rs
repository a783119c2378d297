//! Undo, redo and a restart that can be undone, for any puzzle.
//!
//! Only the start and the steps are kept. Earlier positions are replayed through the rules,
//! so no game needs to know how to take a step back, and a save cannot hold an illegal position.

use std::ops::Range;

use super::puzzle::{Puzzle, Step};

const RESTART: &str = "!";
const UNDONE_FROM_HERE: &str = "|";

/// What one undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn<S> {
    Steps(Vec<S>),
    Restart,
}

#[derive(Clone)]
pub struct History<P: Puzzle> {
    start: P,
    now: P,
    turns: Vec<Turn<P::Step>>,
    /// How many of the turns stand; the rest wait for redo.
    done: usize,
    /// The turns that rewinding has taken back, which one redo brings back together.
    rewound: Option<Range<usize>>,
}

/// The attempt that a written history stands in, as a word for each turn. Reading it takes no rules.
#[derive(Default)]
pub struct WrittenLine<'a> {
    /// How many restarts came before it.
    pub restarts: usize,
    pub done: Vec<&'a str>,
    /// These wait for redo.
    pub undone: Vec<&'a str>,
}

impl<'a> WrittenLine<'a> {
    pub fn read(history: &'a str) -> Self {
        let (done, undone) = history.split_once(UNDONE_FROM_HERE).unwrap_or((history, ""));
        let first_words = |attempt: Option<&'a str>| attempt.unwrap_or_default().split_whitespace().collect();
        Self {
            restarts: done.matches(RESTART).count(),
            done: first_words(done.rsplit(RESTART).next()),
            undone: first_words(undone.split(RESTART).next()),
        }
    }

    /// Returns all its turns, done or not.
    pub fn turns(&self) -> Vec<&'a str> {
        [&self.done[..], &self.undone].concat()
    }

    /// Writes it as a history of its own.
    pub fn write(&self) -> String {
        let mut words = self.turns();
        if !self.undone.is_empty() {
            words.insert(self.done.len(), UNDONE_FROM_HERE);
        }
        words.join(" ")
    }
}

impl<P: Puzzle> History<P> {
    pub fn new(start: P) -> Self {
        Self { now: start.clone(), start, turns: Vec::new(), done: 0, rewound: None }
    }

    /// With each step a turn that waits for redo.
    pub fn undone(start: P, steps: &[P::Step]) -> Self {
        Self { turns: steps.iter().map(|&step| Turn::Steps(vec![step])).collect(), ..Self::new(start) }
    }

    pub fn start(&self) -> &P {
        &self.start
    }

    pub fn now(&self) -> &P {
        &self.now
    }

    /// Nothing has been played, not even something undone.
    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0 && !self.now.is_solved()
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.turns.len() && !self.now.is_solved()
    }

    pub fn can_restart(&self) -> bool {
        self.can_undo() && self.turns[self.done - 1] != Turn::Restart
    }

    /// Plays steps as one turn, up to the first that is blocked or comes after the win. Returns how many.
    pub fn play(&mut self, steps: &[P::Step]) -> usize {
        let taken =
            steps.iter().take_while(|&&step| !self.now.is_solved() && self.now.apply(step).is_some()).count();
        if taken > 0 {
            self.push(Turn::Steps(steps[..taken].to_vec()));
        }
        taken
    }

    pub fn restart(&mut self) -> bool {
        let can_restart = self.can_restart();
        if can_restart {
            self.now = self.start.clone();
            self.push(Turn::Restart);
        }
        can_restart
    }

    /// The turn that was taken back.
    pub fn undo(&mut self) -> Option<Turn<P::Step>> {
        if self.can_undo() { self.step_back() } else { None }
    }

    /// As `undo`, but a win is taken back too.
    pub fn step_back(&mut self) -> Option<Turn<P::Step>> {
        self.go_to(self.done.checked_sub(1)?);
        Some(self.turns[self.done].clone())
    }

    pub fn redo(&mut self) -> Option<Turn<P::Step>> {
        self.can_redo().then(|| {
            if let Some(rewound) = self.rewound.take_if(|rewound| rewound.start == self.done) {
                self.go_to(rewound.end);
                return Turn::Steps(rewound.flat_map(|turn| self.steps_of(turn)).copied().collect());
            }
            let turn = self.turns[self.done].clone();
            match &turn {
                Turn::Steps(steps) => steps.iter().for_each(|&step| _ = self.now.apply(step)),
                Turn::Restart => self.now = self.start.clone(),
            }
            self.done += 1;
            turn
        })
    }

    pub fn turns_done(&self) -> usize {
        self.done
    }

    /// Goes to where so many turns stand, even back from a win.
    pub fn seek(&mut self, turns: usize) {
        self.go_to(turns.min(self.turns.len()));
    }

    /// Returns the turns of this attempt, with those that wait for redo.
    pub fn attempt(&self) -> Range<usize> {
        let undone = self.turns[self.done..].iter().take_while(|turn| **turn != Turn::Restart).count();
        self.attempt_start()..self.done + undone
    }

    /// Returns the cost at the start of this attempt, and after each of its turns.
    pub fn costs(&self) -> Vec<u32> {
        let mut position = self.start.clone();
        let mut costs = vec![position.score().cost];
        for turn in self.attempt() {
            self.steps_of(turn).iter().for_each(|&step| _ = position.apply(step));
            costs.push(position.score().cost);
        }
        costs
    }

    /// Undoes a turn of this attempt. One redo brings back all that have been rewound in a row.
    pub fn rewind(&mut self) -> Option<Turn<P::Step>> {
        let earlier = self.rewound.clone().filter(|rewound| rewound.start == self.done);
        let end = earlier.map_or(self.done, |rewound| rewound.end);
        let turn = if self.can_restart() { self.undo() } else { None }?;
        self.rewound = Some(self.done..end);
        Some(turn)
    }

    /// The latest earlier position of this attempt that is `wanted`.
    pub fn latest(&self, wanted: impl Fn(&P) -> bool) -> Option<P> {
        let mut position = self.start.clone();
        let mut latest = None;
        for turn in self.attempt_start()..self.done {
            if wanted(&position) {
                latest = Some(position.clone());
            }
            self.steps_of(turn).iter().for_each(|&step| _ = position.apply(step));
        }
        latest
    }

    /// The steps from the start to now, with none from before a restart.
    pub fn line(&self) -> Vec<P::Step> {
        (self.attempt_start()..self.done).flat_map(|turn| self.steps_of(turn)).copied().collect()
    }

    /// How many restarts stand.
    pub fn restarts(&self) -> usize {
        self.turns[..self.done].iter().filter(|turn| **turn == Turn::Restart).count()
    }

    /// One word a turn.
    pub fn write(&self) -> String {
        let spell = |turn: &Turn<P::Step>| match turn {
            Turn::Steps(steps) => Step::write_all(steps),
            Turn::Restart => RESTART.into(),
        };
        let mut words: Vec<_> = self.turns.iter().map(spell).collect();
        if self.done < words.len() {
            words.insert(self.done, UNDONE_FROM_HERE.into());
        }
        words.join(" ")
    }

    /// Replays what `write` wrote, for as long as it is legal.
    pub fn read(start: P, text: &str) -> Self {
        let mut history = Self::new(start);
        let mut done = None;
        for word in text.split_whitespace() {
            let is_legal = match word {
                UNDONE_FROM_HERE => done.replace(history.done).is_none(),
                RESTART => history.restart(),
                _ => P::Step::read_all(word).is_some_and(|steps| history.play(&steps) == steps.len()),
            };
            if !is_legal {
                break;
            }
        }
        history.go_to(done.unwrap_or(history.done));
        history
    }

    fn push(&mut self, turn: Turn<P::Step>) {
        self.rewound = None;
        self.turns.truncate(self.done);
        self.turns.push(turn);
        self.done += 1;
    }

    fn go_to(&mut self, done: usize) {
        self.done = done;
        self.now = self.start.clone();
        self.line().into_iter().for_each(|step| _ = self.now.apply(step));
    }

    fn attempt_start(&self) -> usize {
        self.turns[..self.done]
            .iter()
            .rposition(|turn| *turn == Turn::Restart)
            .map_or(0, |restart| restart + 1)
    }

    fn steps_of(&self, turn: usize) -> &[P::Step] {
        if let Turn::Steps(steps) = &self.turns[turn] { steps } else { &[] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Dir::*;
    use crate::rules::puzzle::toy::Walk;
    use crate::rules::random::Random;

    #[test]
    fn a_blocked_step_is_no_turn_and_keeps_the_redo() {
        let mut history = History::new(Walk::new(5));
        history.play(&[Right, Right]);
        history.undo();
        assert_eq!(history.play(&[Left]), 0);
        assert_eq!(history.redo(), Some(Turn::Steps(vec![Right, Right])));
        assert_eq!(history.now().at, 2);
    }

    #[test]
    fn a_restart_is_undone_and_a_second_one_is_nothing() {
        let mut history = History::new(Walk::new(5));
        history.play(&[Right, Right]);
        assert!(history.restart() && !history.restart());
        assert_eq!((history.now().score().steps, history.line()), (0, vec![]));
        history.undo();
        assert_eq!((history.now().score().steps, history.line()), (2, vec![Right, Right]));
    }

    #[test]
    fn nothing_counts_after_the_win() {
        let mut history = History::new(Walk::new(1));
        assert_eq!(history.play(&[Right, Left]), 1);
        assert!(history.undo().is_none() && !history.restart() && history.now().is_solved());
    }

    #[test]
    fn one_redo_brings_back_all_that_was_rewound_and_undo_still_goes_turn_by_turn() {
        let mut history = History::read(Walk::new(9), "R R R L R R");
        assert_eq!(history.latest(|walk| walk.at == 2).map(|walk| walk.score().steps), Some(4));
        history.rewind();
        history.rewind();
        history.undo();
        history.redo();
        assert_eq!(history.write(), "R R R L | R R");
        assert_eq!(history.redo(), Some(Turn::Steps(vec![Right, Right])));
        history.undo();
        assert_eq!(history.write(), "R R R L R | R");
    }

    #[test]
    fn a_new_turn_ends_what_was_rewound() {
        let mut history = History::read(Walk::new(9), "R R R");
        history.rewind();
        history.rewind();
        history.play(&[Left]);
        history.undo();
        assert_eq!(history.redo(), Some(Turn::Steps(vec![Left])));
    }

    #[test]
    fn an_attempt_runs_from_one_restart_to_the_next() {
        let written = "R ! RR L | R ! R";
        let line = WrittenLine::read(written);
        assert_eq!((line.restarts, line.write().as_str()), (1, "RR L | R"));
        let history = History::read(Walk::new(9), written);
        assert_eq!((history.attempt(), history.costs()), (2..5, vec![0, 2, 3, 4]));
    }

    #[test]
    fn a_damaged_history_is_read_as_far_as_it_is_legal() {
        assert_eq!(History::read(Walk::new(9), "RR L ?? R").write(), "RR L");
        assert_eq!(History::read(Walk::new(9), "R LL R").write(), "R L");
    }

    #[test]
    fn any_history_reads_back_the_same() {
        let (mut random, mut history) = (Random::new(3), History::new(Walk::new(999)));
        for _ in 0..400 {
            match random.below(9) {
                0 | 1 => _ = history.undo(),
                2 => _ = history.redo(),
                3 => _ = history.restart(),
                _ => _ = history.play(&[random.pick(&[Left, Right]), Right]),
            }
            let again = History::read(Walk::new(999), &history.write());
            assert_eq!((&again.turns, again.done, again.now), (&history.turns, history.done, history.now));
        }
    }
}
