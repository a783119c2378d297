//! Each day's puzzles, what came of them, and the streak.

use super::bests::rank;
use super::log::Attempt;
use super::{Record, Save};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub link: PuzzleId,
    pub result: Option<DailyResult>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyResult {
    pub was_helped: bool,
    pub cost: u32,
    pub millis: u64,
    /// The most that any win has had. A version 1 save has none.
    pub stars: Option<u8>,
    pub par: Option<u32>,
    /// The player's own date at the first win.
    pub won_on: Day,
}

impl DailyResult {
    pub fn of(win: &Attempt) -> Self {
        let Attempt { was_helped, cost, millis, stars, par, day, .. } = *win;
        Self { was_helped, cost, millis, stars: Some(stars), par, won_on: day }
    }
}

impl Daily {
    /// Takes the better win, the most stars and the earliest date. Returns whether anything has changed.
    pub(super) fn merge(&mut self, other: Daily) -> bool {
        let Some(theirs) = other.result else { return false };
        let ours = self.result.unwrap_or(theirs);
        let game = self.link.game;
        let order = |result: DailyResult| (result.was_helped, rank(game, result.cost), result.millis);
        let mut best = ours;
        if self.result.is_none() || order(theirs) < order(ours) {
            best = theirs;
            self.link = other.link;
        }
        best.stars = ours.stars.max(theirs.stars);
        best.par = ours.par.into_iter().chain(theirs.par).min_by_key(|&par| rank(game, par));
        best.won_on = ours.won_on.min(theirs.won_on);
        self.result.replace(best) != Some(best)
    }
}

impl Save {
    pub fn daily(&self, day: Day, game: Game) -> Option<&Daily> {
        self.progress().dailies.get(&(day, game))
    }

    pub fn set_daily(&mut self, day: Day, link: PuzzleId, result: Option<DailyResult>) {
        self.add(Record::Daily { day, daily: Daily { link, result } });
    }

    /// The day whose daily puzzle this is.
    pub fn day_of(&self, puzzle: &PuzzleId) -> Option<Day> {
        let is_match = |daily: &Daily| daily.link.game == puzzle.game && daily.link.board == puzzle.board;
        self.progress().dailies.iter().rev().find(|(_, daily)| is_match(daily)).map(|(&(day, _), _)| day)
    }

    /// Days in a row with a daily puzzle solved on its day, up to today, or to yesterday while today is still open.
    pub fn streak(&self, today: Day) -> usize {
        let is_solved = |&day: &i32| {
            let mut results = Game::ALL.into_iter().filter_map(|game| self.daily(Day(day), game)?.result);
            results.any(|result| result.won_on <= Day(day))
        };
        usize::from(is_solved(&today.0)) + (0..today.0).rev().take_while(is_solved).count()
    }
}
