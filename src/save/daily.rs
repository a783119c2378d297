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

    pub fn stars(self) -> u8 {
        self.stars.unwrap_or(1)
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
        self.progress()
            .dailies
            .iter()
            .rev()
            .find(|(_, daily)| daily.link.has_board_of(puzzle))
            .map(|(&(day, _), _)| day)
    }

    /// Those on which any daily puzzle is known, in order.
    pub fn daily_days(&self) -> impl Iterator<Item = Day> {
        let mut days: Vec<_> = self.progress().dailies.keys().map(|&(day, _)| day).collect();
        days.dedup();
        days.into_iter()
    }

    /// Whether one of its puzzles was won before the day was out.
    pub fn is_day_kept(&self, day: Day) -> bool {
        Game::ALL
            .into_iter()
            .filter_map(|game| self.daily(day, game)?.result)
            .any(|result| result.won_on <= day)
    }

    /// Days kept in a row, up to today, or to yesterday while today is still open.
    pub fn streak(&self, today: Day) -> usize {
        let earlier = (0..today.0).rev().take_while(|&day| self.is_day_kept(Day(day))).count();
        earlier + usize::from(self.is_day_kept(today))
    }

    pub fn longest_streak(&self) -> usize {
        let kept: Vec<_> = self.daily_days().filter(|&day| self.is_day_kept(day)).collect();
        kept.chunk_by(|day, next| day.0 + 1 == next.0).map(<[_]>::len).max().unwrap_or(0)
    }
}
