//! Each day's puzzles, what came of them, and the streak.

use std::cmp::Reverse;

use super::bests::rank;
use super::log::Attempt;
use super::{Record, Save};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::id::PuzzleId;

/// A missed day can be mended for so many days after it.
const DAYS_TO_MEND: i32 = 7;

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
    /// The player's own date at the first win. A game that ran past midnight has the date on which it began.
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

    fn first_win(&self, day: Day) -> Option<Day> {
        Game::ALL.into_iter().filter_map(|game| Some(self.daily(day, game)?.result?.won_on)).min()
    }

    /// Returns the one missed day of this day's week that is mended: the first to be caught up.
    fn mended_in_week(&self, day: Day) -> Option<Day> {
        let wins = day.week().filter_map(|day| Some((self.first_win(day)?, day)));
        let caught_up = wins.filter(|(won_on, day)| (1..=DAYS_TO_MEND).contains(&(won_on.0 - day.0)));
        // Of two that were caught up on one date, the later does more for the streak.
        caught_up.min_by_key(|&(won_on, day)| (won_on, Reverse(day))).map(|(_, day)| day)
    }

    /// Whether it counts for the streak: one of its puzzles was won in time, or it was mended.
    pub fn is_day_kept(&self, day: Day) -> bool {
        self.first_win(day).is_some_and(|won_on| won_on <= day || self.mended_in_week(day) == Some(day))
    }

    /// Whether it was missed, and a win today would be its week's one mend.
    pub fn can_mend(&self, day: Day, today: Day) -> bool {
        (1..=DAYS_TO_MEND).contains(&(today.0 - day.0))
            && self.first_win(day).is_none()
            && self.mended_in_week(day).is_none()
    }

    /// Counts the days kept in a row round today, or up to yesterday while today is still open.
    pub fn streak(&self, today: Day) -> usize {
        let is_kept = |&day: &i32| self.is_day_kept(Day(day));
        (0..today.0).rev().take_while(is_kept).count() + (today.0..).take_while(is_kept).count()
    }

    pub fn longest_streak(&self) -> usize {
        let kept: Vec<_> = self.daily_days().filter(|&day| self.is_day_kept(day)).collect();
        kept.chunk_by(|day, next| day.0 + 1 == next.0).map(<[_]>::len).max().unwrap_or(0)
    }
}
