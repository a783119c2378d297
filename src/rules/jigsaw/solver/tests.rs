use std::collections::{HashMap, VecDeque};

use super::*;
use crate::rules::jigsaw::{GAP, Missing, SIDES, shuffle};
use crate::rules::random::Random;

fn whole(size: Size, missing: u8) -> Board {
    Board::new(size, (1..=size.area() as u8).map(|tile| if tile == missing { GAP } else { tile }).collect())
}

/// Every board within `limit` moves of `goal` and how far it is, by plain breadth-first search.
fn around(goal: Board, limit: usize) -> Vec<(Board, usize)> {
    let (mut seen, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    let mut found = Vec::new();
    while let Some(board) = queue.pop_front() {
        let distance = seen[&board];
        for dir in Dir::ALL.into_iter().filter(|_| distance < limit) {
            let mut next = board.clone();
            if next.slide(dir).is_some() && !seen.contains_key(&next) {
                seen.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
        found.push((board, distance));
    }
    found
}

fn checked_length(board: &Board, line: &[Dir]) -> usize {
    let mut end = board.clone();
    assert!(line.iter().all(|&dir| end.slide(dir).is_some()) && end.is_solved(), "{board}");
    line.len()
}

#[test]
fn the_exact_searches_agree_with_breadth_first_search() {
    let cases = [(2, 2, 1, 99), (3, 2, 2, 99), (2, 4, 8, 99), (3, 3, 5, 99), (3, 3, 2, 22), (4, 3, 7, 17)];
    let larger = [(4, 4, 16, 14), (4, 4, 6, 14), (4, 4, 9, 14)];
    for (width, height, missing, limit) in cases.into_iter().chain(larger) {
        let boards = around(whole(Size::new(width, height), missing), limit);
        for (board, distance) in boards.iter().rev().step_by(boards.len().div_ceil(25)) {
            let by_patterns = PatternSearch::new(board, usize::MAX).finish().unwrap();
            let by_distances = Deepening::new(board, Distances::new(board), usize::MAX).finish().unwrap();
            assert_eq!(checked_length(board, &by_patterns), *distance, "{board}");
            assert_eq!(checked_length(board, &by_distances), *distance, "{board}");
            assert_eq!(PatternSearch::new(board, *distance).finish(), None, "{board}");
        }
    }
}

#[test]
fn a_hint_is_called_shortest_only_when_it_is() {
    let mut random = Random::new(5);
    let mut proven = 0;
    for _ in 0..12 {
        let board = shuffle(Size::new(4, 3), Missing::Random, &mut random);
        let fewest = Deepening::new(&board, Distances::new(&board), usize::MAX).finish().unwrap().len();
        match solver(&board, Effort::Hint).finish() {
            Verdict::Optimal(line) => {
                assert_eq!(checked_length(&board, &line), fewest, "{board}");
                proven += 1;
            }
            Verdict::Solved(line) => assert!(checked_length(&board, &line) >= fewest),
            other => panic!("{board}: {other:?}"),
        }
    }
    assert!(proven >= 10, "{proven}");
}

#[test]
fn every_size_has_a_line_even_when_there_is_no_time() {
    let mut random = Random::new(2);
    for size in SIDES.flat_map(|width| SIDES.map(move |height| Size::new(width, height))) {
        let board = shuffle(size, Missing::Random, &mut random);
        let Some(Verdict::Solved(line) | Verdict::Optimal(line)) =
            solver(&board, Effort::Thorough).best_so_far()
        else {
            panic!("{board}");
        };
        checked_length(&board, &line);
    }
}

#[test]
fn five_by_five_hints_average_under_118_moves() {
    let mut random = Random::new(3);
    let length = |_| {
        let board = shuffle(Size::new(5, 5), Missing::Random, &mut random);
        let Verdict::Solved(line) = solver(&board, Effort::Hint).finish() else { panic!("{board}") };
        checked_length(&board, &line)
    };
    let total: usize = (0..30).map(length).sum();
    assert!(total <= 30 * 118, "{total}");
}

#[test]
fn a_large_board_near_its_end_gets_a_proven_hint() {
    let (board, distance) = around(whole(Size::new(7, 6), 10), 9).pop().unwrap();
    let Verdict::Optimal(line) = solver(&board, Effort::Hint).finish() else { panic!("{board}") };
    assert_eq!(checked_length(&board, &line), distance);
}

#[test]
fn an_optimal_search_that_is_cut_short_offers_no_unproven_line() {
    let board = shuffle(Size::new(4, 4), Missing::Last, &mut Random::new(1));
    let mut search = solver(&board, Effort::Optimal);
    assert!((0..200).all(|_| search.step().is_none()));
    assert_eq!(search.best_so_far(), Some(Verdict::Unknown));
}

#[test]
fn solved_and_unsolvable_boards_need_no_search() {
    let verdict = |text| solver(&Board::parse(text).unwrap(), Effort::Hint).step();
    assert_eq!(verdict("1 0/3 4"), Some(Verdict::Optimal(Vec::new())));
    assert_eq!(verdict("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), Some(Verdict::Unsolvable));
}
