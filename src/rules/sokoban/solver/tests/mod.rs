//! Levels chosen to need one thing each. `soundness` has the random ones.

mod oracle;
mod soundness;

use super::board::{Move, SearchBoard};
use super::floor::Floor;
use super::greedy::greedy;
use super::meter::{Meter, at_once};
use super::search_side::SearchSide;
use super::shorten::Solution;
use super::{Aim, solver};
use crate::rules::grid::{Cell, Dir};
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, Push, xsb};
use crate::rules::task::Verdict;

fn board_of<'a>(floor: &'a Floor, level: &Level) -> SearchBoard<'a> {
    let boxes: Vec<_> = level.boxes().iter().map(|&cell| floor.square(cell)).collect();
    SearchBoard::with(floor, &boxes, floor.square(level.player()))
}

fn play(level: &Level, pushes: &[Push]) -> Level {
    let mut played = level.clone();
    level.steps_for_all(pushes).into_iter().for_each(|step| assert!(played.apply(step).is_some()));
    assert_eq!(played.score().cost as usize, pushes.len(), "a push could not be made");
    played
}

/// The verdict, if it comes within so many slices.
fn solve_within(level: &Level, aim: Aim, slices: usize) -> Option<Verdict<Push>> {
    let mut search = solver(level, aim);
    (0..slices).find_map(|_| search.step())
}

/// A walled square room, with the symbol that `fill` gives each cell inside.
fn open_room(side: i32, fill: impl Fn(i32, i32) -> char) -> Level {
    let symbol = |x, y| if x % (side - 1) == 0 || y % (side - 1) == 0 { '#' } else { fill(x, y) };
    let rows = (0..side).flat_map(|y| (0..side).map(move |x| symbol(x, y)).chain(['\n']));
    xsb::read(&rows.collect::<String>()).unwrap()
}

#[test]
fn a_warehouse_with_one_door_is_packed_in_order() {
    let rows = [
        "##################",
        "#....  #         #",
        "#....  # $ $ # $ #",
        "#....     $  #$  #",
        "#....  #$  $   $ #",
        "######## $ # $ # #",
        "       #  $  $   #",
        "       # $ $#$ $ #",
        "       #       @ #",
        "       ###########",
    ];
    let level = xsb::read(&rows.join("\n")).unwrap();
    let Some(Verdict::Solved(pushes)) = solve_within(&level, Aim::Any, 1000) else { panic!("not solved") };
    assert!(play(&level, &pushes).is_solved());
}

#[test]
fn one_box_in_a_large_cave_takes_a_few_slices() {
    let level = open_room(102, |x, y| match (x, y) {
        (1, 1) => '@',
        (2, 2) => '$',
        (99, 100) => '.',
        _ => ' ',
    });
    let Some(Verdict::Optimal(pushes)) = solve_within(&level, Aim::FewestPushes, 10) else {
        panic!("too slow")
    };
    assert_eq!(pushes.len(), 97 + 98);
}

#[test]
fn the_largest_level_full_of_boxes_is_given_up_and_not_called_lost() {
    let level = open_room(xsb::MAX_SIDE as i32, |x, y| match (x % 4, y % 2) {
        _ if (x, y) == (1, 1) => '@',
        _ if x > 251 => ' ',
        (2, 0) => '$',
        (3, 0) => '.',
        _ => ' ',
    });
    assert_eq!(solve_within(&level, Aim::FewestPushes, 1000), Some(Verdict::Unknown));
}

#[test]
fn the_last_push_among_thousands_of_boxes_is_found() {
    let level = open_room(130, |x, y| match (x, y) {
        (1, 1) => '@',
        (2, 2) => '$',
        (3, 2) => '.',
        (..128, 4..128) if x % 2 == 0 && y % 2 == 0 => '*',
        _ => ' ',
    });
    let Some(Verdict::Solved(pushes)) = solve_within(&level, Aim::Any, 200) else { panic!("not solved") };
    assert_eq!(pushes, [Push { from: Cell::new(2, 2), dir: Dir::Right }]);
}

#[test]
fn a_goal_sealed_off_is_lost_at_once_however_much_is_left_to_play() {
    let level = open_room(30, |x, y| match (x, y) {
        (1, 1) => '.',
        (2, 1) | (1, 2) | (3, 1) | (1, 3) => '*',
        (10, 10) => '@',
        (5..=25, 15) if x % 2 == 1 => '$',
        (5..=25, 20) if x % 2 == 0 => '.',
        _ => ' ',
    });
    assert_eq!(solve_within(&level, Aim::Any, 2), Some(Verdict::Unsolvable));
}

#[test]
fn the_greedy_search_gives_up_at_its_memory_limit_and_hands_back_its_own() {
    // No box can leave the bottom wall, but pulling never finds that out.
    let level = open_room(14, |x, y| match (x, y) {
        (1, 1) => '@',
        (2..=11, 12) if x % 2 == 0 => '$',
        (2..=11, 4) if x % 2 == 0 => '$',
        (2..=11, 8) => '.',
        _ => ' ',
    });
    let (floor, meter) = (Floor::new(level.map()), Meter::default());
    let start = board_of(&floor, &level);
    let reversed = floor.reversed(&start.boxes, start.keeper);
    let (own, other) =
        (SearchSide::at_finish(&floor, &reversed, &meter), SearchSide::at_start(&start, &meter));
    let (before, allowance) = (meter.bytes(), 1 << 20);
    assert!(at_once(greedy(&own, &other, &meter, before + allowance)).is_none());
    assert!((before + 1..before + allowance / 2).contains(&meter.bytes()));
}

/// The pushes that these hauls take, before and after tidying. Each is from one cell to another.
fn shortened(board: &str, hauls: &[[(i32, i32); 2]]) -> (usize, usize) {
    let level = xsb::read(board).unwrap();
    let (floor, meter) = (Floor::new(level.map()), Meter::default());
    let start = board_of(&floor, &level);
    let squares = hauls.iter().map(|ends| ends.map(|(x, y)| floor.square(Cell::new(x, y))));
    let hauls: Vec<Move> = squares.map(|[from, to]| Move { from, to, keeper: start.keeper }).collect();
    let mut solution = at_once(Solution::new(&start, &hauls, &meter));
    let before = solution.pushes().count();
    at_once(solution.shorten());
    (before, solution.pushes().count())
}

#[test]
fn a_box_moved_there_and_back_is_left_alone() {
    let hauls = [[(3, 2), (4, 2)], [(2, 3), (5, 3)], [(4, 2), (3, 2)]];
    assert_eq!(shortened("8#|#------#|#--*---#|#@$--.-#|8#", &hauls), (5, 3));
}

#[test]
fn two_boxes_do_not_cross_over() {
    let hauls = [[(6, 2), (2, 2)], [(2, 4), (6, 4)]];
    assert_eq!(shortened("9#|#7-#|#-.---$-#|#7-#|#-$---.-#|#@6-#|9#", &hauls), (8, 4));
}
