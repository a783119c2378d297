//! What is kept, and how two copies of it become one. Merging loses nothing, in whichever order.

use std::collections::BTreeMap;

use crate::rules::day::Day;
use crate::rules::game::{Game, Ranking};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Score;

const MOST_UNFINISHED: usize = 50;
/// Finished puzzles are remembered for a while, so that another window's copy does not bring them back.
const MOST_PUT_AWAY: usize = 50;

/// Milliseconds since 1970. Of two values the later wins.
pub type Stamp = u64;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub settings: BTreeMap<String, (Stamp, String)>,
    /// By game and by what the record is for: a puzzle's ID, or a kind of generated puzzle.
    pub bests: BTreeMap<(Game, String), Bests>,
    /// By puzzle ID; `None` once it is put away.
    pub unfinished: BTreeMap<String, (Stamp, Option<Unfinished>)>,
    pub dailies: BTreeMap<(Day, Game), Daily>,
}

/// One win, or in Snake one run, whose `cost` is its length.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestRun {
    pub score: Score,
    pub millis: u64,
    /// The ID of the puzzle that `solution` is for.
    pub start: String,
    pub solution: String,
}

/// The runs that are best at something. With none, the puzzle has been solved only with help.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bests {
    /// The cheapest first.
    pub runs: Vec<BestRun>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    /// Opens it again, options and all.
    pub link: String,
    /// For a list of them, in the language that it was last played in.
    pub title: String,
    /// In the game's own spelling.
    pub state: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub link: PuzzleId,
    pub result: Option<DailyResult>,
}

/// Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyResult {
    pub was_helped: bool,
    pub cost: u32,
    pub millis: u64,
}

impl Unfinished {
    pub fn game(&self) -> Option<Game> {
        Game::from_keyword(self.link.split_once(':')?.0)
    }
}

impl Bests {
    /// The fewest pushes or moves; in Snake, the longest.
    pub fn best(&self) -> Option<&BestRun> {
        self.runs.first()
    }

    pub fn fewest_steps(&self) -> Option<&BestRun> {
        self.runs.iter().min_by_key(|run| run.score.steps)
    }

    pub fn fastest(&self) -> Option<&BestRun> {
        self.runs.iter().min_by_key(|run| run.millis)
    }

    /// Whether the run is a new best at anything.
    pub fn add(&mut self, game: Game, run: BestRun) -> bool {
        let before = self.runs.clone();
        self.runs.push(run);
        let rank = |run: &BestRun| {
            if game.ranking == Ranking::HighestScore { u32::MAX - run.score.cost } else { run.score.cost }
        };
        self.runs.sort_by_key(|run| (rank(run), run.score.steps, run.millis));
        let kept = [self.best(), self.fewest_steps(), self.fastest()].map(|run| run.cloned());
        self.runs.retain(|run| {
            kept[..if game.ranking == Ranking::HighestScore { 1 } else { 3 }]
                .iter()
                .flatten()
                .any(|best| best == run)
        });
        self.runs.dedup();
        self.runs != before
    }
}

impl Progress {
    pub fn merge(&mut self, other: Progress) {
        other.settings.into_iter().for_each(|(name, value)| keep_later(&mut self.settings, name, value));
        other.unfinished.into_iter().for_each(|(id, value)| keep_later(&mut self.unfinished, id, value));
        for (key, bests) in other.bests {
            let (game, ours) = (key.0, self.bests.entry(key).or_default());
            bests.runs.into_iter().for_each(|run| _ = ours.add(game, run));
        }
        other.dailies.into_iter().for_each(|(key, daily)| self.add_daily(key, daily));
        self.forget_oldest();
    }

    pub fn add_daily(&mut self, key: (Day, Game), daily: Daily) {
        let ours = self.dailies.entry(key).or_insert_with(|| daily.clone());
        if daily.result.is_some_and(|theirs| ours.result.is_none_or(|result| theirs < result)) {
            *ours = daily;
        }
    }

    pub fn forget_oldest(&mut self) {
        for (is_unfinished, most) in [(true, MOST_UNFINISHED), (false, MOST_PUT_AWAY)] {
            let of_this_kind =
                self.unfinished.iter().filter(|(_, (_, game))| game.is_some() == is_unfinished);
            let mut by_age: Vec<_> = of_this_kind.map(|(id, (stamp, _))| (*stamp, id)).collect();
            by_age.sort();
            let oldest: Vec<_> = by_age.iter().rev().skip(most).map(|(_, id)| id.to_string()).collect();
            oldest.iter().for_each(|id| _ = self.unfinished.remove(id));
        }
    }

    /// Later than anything kept, even if the clock has been set back.
    pub fn next_stamp(&self, now: Stamp) -> Stamp {
        let stamps =
            self.settings.values().map(|value| value.0).chain(self.unfinished.values().map(|value| value.0));
        stamps.map(|stamp| stamp.saturating_add(1)).fold(now, Stamp::max)
    }

    /// Days in a row with a daily puzzle solved, up to today, or to yesterday while today is still open.
    pub fn streak(&self, today: Day) -> usize {
        let is_solved = |day: &i32| {
            Game::ALL
                .iter()
                .any(|&game| self.dailies.get(&(Day(*day), game)).is_some_and(|daily| daily.result.is_some()))
        };
        usize::from(is_solved(&today.0)) + (0..today.0).rev().take_while(is_solved).count()
    }
}

fn keep_later<T>(map: &mut BTreeMap<String, (Stamp, T)>, key: String, value: (Stamp, T)) {
    if map.get(&key).is_none_or(|ours| ours.0 < value.0) {
        map.insert(key, value);
    }
}
