//! Each chapter's idea is needed: forbid it, and no level of the chapter can be won.

use std::collections::HashSet;

use super::chapters;
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::solver::Hazards;
use crate::rules::sokoban::walk::Walks;
use crate::rules::sokoban::{Level, Push};
use crate::rules::task::Verdict;

/// The chapters, counted from 0.
const LANES: usize = 2;
const TEAHOUSE: usize = 3;
const GARDEN: usize = 4;
const MARKET: usize = 5;
const GRANARY: usize = 6;
const WHARF: usize = 7;
const PASS: usize = 8;
const TREASURY: usize = 9;

/// Tries every push that `allows` lets through. It is also told where the box last pushed stands, if that is off a goal.
fn can_win(start: &Level, allows: impl Fn(Push, Option<Cell>) -> bool) -> bool {
    let hazards = Hazards::new(start.map());
    let mut seen = HashSet::new();
    let mut open = vec![(start.clone(), None)];
    while let Some((level, under_way)) = open.pop() {
        if level.is_solved() {
            return true;
        }
        let walks = Walks::of(&level);
        for push in level.boxes().iter().flat_map(|&from| Dir::ALL.map(|dir| Push { from, dir })) {
            let Some(walk) = walks.steps_to(push.stand()).filter(|_| allows(push, under_way)) else {
                continue;
            };
            let mut next = level.clone();
            let is_made = walk.into_iter().chain([push.dir]).all(|dir| next.apply(dir).is_some());
            let under_way = Some(push.to()).filter(|&cell| !level.map().is_goal(cell));
            if is_made && seen.insert((next.key(), under_way)) && !hazards.stuck_boxes(&next).contains(&true)
            {
                open.push((next, under_way));
            }
        }
    }
    false
}

fn assert_of_each_level(chapter: usize, holds: impl Fn(&Level) -> bool) {
    let entries = chapters().swap_remove(chapter).entries;
    let failing = entries.iter().filter(|entry| !holds(entry.level().unwrap()));
    assert_eq!(Vec::from_iter(failing.filter_map(|entry| entry.tags.title())), [""; 0]);
}

#[test]
fn with_nothing_forbidden_the_search_wins() {
    assert_of_each_level(LANES, |level| can_win(level, |_, _| true));
}

#[test]
fn in_the_lanes_the_garden_and_the_pass_some_step_is_pushed_both_ways() {
    for chapter in [LANES, GARDEN, PASS] {
        assert_of_each_level(chapter, |level| {
            let is_needed = |needed: Push| !can_win(level, |push, _| push != needed);
            let reverse = |push: Push| Push { from: push.to(), dir: push.dir.opposite() };
            let (Verdict::Optimal(solution) | Verdict::Solved(solution)) = level.solver().finish() else {
                return false;
            };
            let mut two_way = solution.iter().filter(|&&push| solution.contains(&reverse(push)));
            two_way.any(|&push| is_needed(push) && is_needed(reverse(push)))
        });
    }
}

#[test]
fn in_the_teahouse_a_box_that_starts_on_a_goal_must_move() {
    assert_of_each_level(TEAHOUSE, |level| {
        let is_seated = |cell| level.map().is_goal(cell) && level.box_at(cell).is_some();
        !can_win(level, |push, _| !is_seated(push.from))
    });
}

#[test]
fn in_the_market_a_box_must_back_away_from_the_goals() {
    assert_of_each_level(MARKET, |level| {
        let distance = |cell: Cell| level.map().goals().map(|goal| goal.distance(cell)).min();
        !can_win(level, |push, _| distance(push.to()) <= distance(push.from))
    });
}

#[test]
fn in_the_granary_a_box_must_go_past_the_first_goal_that_it_meets() {
    assert_of_each_level(GRANARY, |level| !can_win(level, |push, _| !level.map().is_goal(push.from)));
}

#[test]
fn on_the_wharf_and_in_the_treasury_a_box_must_be_parked_while_another_moves() {
    for chapter in [WHARF, TREASURY] {
        assert_of_each_level(chapter, |level| {
            !can_win(level, |push, under_way| under_way.is_none_or(|cell| cell == push.from))
        });
    }
}
