use std::collections::{BTreeMap, HashSet, VecDeque};

use super::*;
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::{Puzzle, Score, Step};
use crate::rules::random::Random;
use crate::rules::task::Verdict;

const YARD: &str = "7#|#@-$-.#|#-$$--#|#--..-#|7#";
/// The box must go right before it can go left.
const DETOUR: &str = "--5#|3#3-#|#.@$--#|3#3-#|--5#";

fn played(board: &str, moves: &str) -> Level {
    notation::replay(&xsb::read(board).unwrap(), moves).unwrap().end
}

#[test]
fn a_blocked_step_changes_and_counts_nothing() {
    for (moves, dir) in [("", Dir::Up), ("d", Dir::Right), ("rRR", Dir::Right)] {
        let mut level = played(YARD, moves);
        assert_eq!(level.apply(dir), None);
        assert_eq!(level, played(YARD, moves));
    }
}

#[test]
fn a_box_keeps_its_index_and_each_step_says_what_it_did() {
    let mut level = played(YARD, "");
    let events = Dir::read_all("RDRURR").unwrap().into_iter().filter_map(|dir| level.apply(dir));
    assert_eq!(events.take(3).collect::<Vec<_>>(), [Event::Walked, Event::Pushed, Event::Pushed]);
    assert_eq!(level.boxes(), [Cell::new(3, 1), Cell::new(2, 3), Cell::new(4, 2)]);
    assert_eq!((level.score(), level.facing()), (Score { cost: 2, steps: 3 }, Dir::Right));
    assert_eq!(played(YARD, "rR").apply(Dir::Right), Some(Event::PushedOntoGoal));
}

#[test]
fn the_key_ignores_walking_but_not_the_side_of_a_box_or_the_budget() {
    let key = |board| xsb::read(board).unwrap().key();
    assert_eq!(played(YARD, "").key(), played(YARD, "ddr").key());
    assert_ne!(key("7#|#@-$-.#|7#"), key("7#|#--$@.#|7#"));
    assert_ne!(played(YARD, "").with_budget(3).key(), played(YARD, "").with_budget(4).key());
}

#[test]
fn a_budget_is_lost_when_spent_and_travels_in_the_id() {
    let cave = |budget| played(DETOUR, "").with_budget(budget);
    assert!(matches!(cave(4).solver().finish(), Verdict::Optimal(pushes) if pushes.len() == 4));
    assert_eq!(cave(3).solver().finish(), Verdict::Unsolvable);
    let mut short = notation::replay(&cave(3), "RurrdLL").unwrap().end;
    assert!(short.is_lost() && short.apply(Dir::Right).is_none());
    assert!(!notation::replay(&cave(4), "RurrdLLL").unwrap().end.is_lost());

    let id = cave(4).id();
    assert_eq!(id.to_string(), format!("sokoban:{DETOUR};budget=4"));
    assert_eq!(Level::from_id(&id), Ok(cave(4)));
    let bad = PuzzleId::parse(&format!("sokoban:{DETOUR};budget=-1")).unwrap();
    assert_eq!(Level::from_id(&bad).unwrap_err().cause, "sokoban.bad-budget");
}

#[test]
fn a_walk_is_the_shortest_and_pushes_nothing() {
    let level = played(YARD, "");
    assert_eq!(level.walk_to(Cell::new(4, 1)).map(|steps| steps.len()), Some(7));
    assert_eq!(level.walk_to(level.player()), Some(Vec::new()));
    for cell in [Cell::new(3, 1), Cell::new(0, 0), Cell::new(-1, 99)] {
        assert_eq!(level.walk_to(cell), None);
    }
}

#[test]
fn a_route_lists_every_cell_of_the_box() {
    let route = played(DETOUR, "").shortest_route().unwrap();
    assert_eq!(route, [3, 4, 3, 2, 1].map(|x| Cell::new(x, 2)));
    assert_eq!(played(DETOUR, "RR").shortest_route(), None);
}

/// The things thrown at random into a walled room, if that makes a level.
fn scattered(random: &mut Random, things: &str, width: usize, height: usize) -> Option<Level> {
    let mut inside: Vec<char> = format!("{things:-<0$}", width * height).chars().collect();
    random.shuffle(&mut inside);
    let rows: String = inside.chunks(width).map(|row| format!("#{}#|", String::from_iter(row))).collect();
    xsb::read(&format!("{0}#|{rows}{0}#", width + 2)).ok()
}

/// The fewest pushes to each cell for one box, by trying every step.
fn pushes_by_trial(level: &Level, index: usize) -> BTreeMap<Cell, u32> {
    let (mut fewest, mut seen, mut waiting) =
        (BTreeMap::new(), HashSet::new(), VecDeque::from([level.clone()]));
    while let Some(level) = waiting.pop_front() {
        if seen.insert((level.player(), level.boxes()[index])) {
            fewest.entry(level.boxes()[index]).or_insert(level.score().cost);
            for dir in Dir::ALL {
                let mut next = level.clone();
                match next.apply(dir) {
                    Some(Event::Walked) => waiting.push_front(next),
                    Some(_) if next.player() == level.boxes()[index] => waiting.push_back(next),
                    _ => {}
                }
            }
        }
    }
    fewest
}

#[test]
fn trips_agree_with_trying_every_step() {
    let (mut random, mut trips) = (Random::new(3), 0);
    for _ in 0..300 {
        let Some(level) = scattered(&mut random, "@$$$...#########", 7, 6) else { continue };
        assert_eq!(level.destinations(level.player()), []);
        for (index, &from) in level.boxes().iter().enumerate() {
            let mut expected = pushes_by_trial(&level, index);
            expected.remove(&from);
            let cost = |to: Cell| {
                let mut sent = level.clone();
                assert!(level.trip(from, to).unwrap().into_iter().all(|dir| sent.apply(dir).is_some()));
                assert_eq!(sent.boxes()[index], to);
                (to, sent.score().cost)
            };
            assert_eq!(level.destinations(from).into_iter().map(cost).collect::<BTreeMap<_, _>>(), expected);
            assert_eq!(level.trip(from, Cell::new(0, 0)), None);
            trips += expected.len();
        }
    }
    assert!(trips > 2000, "{trips}");
}

#[test]
fn no_box_is_marked_stuck_on_the_way_to_a_win() {
    let mut positions = 0;
    for entry in campaign::chapters().iter().flat_map(|chapter| &chapter.entries) {
        let mut level = entry.level().unwrap().clone();
        let hazards = solver::Hazards::new(level.map());
        for dir in entry.solution().unwrap().steps {
            level.apply(dir);
            assert!(!hazards.stuck_boxes(&level).contains(&true), "{}", xsb::write(&level));
            positions += 1;
        }
    }
    assert!(positions > 300);
}

#[test]
fn cornered_and_frozen_boxes_are_marked_but_not_those_at_home() {
    let level = xsb::read("9#|#$--*$-.#|#-@$--..#|#7-#|9#").unwrap();
    assert_eq!(solver::Hazards::new(level.map()).stuck_boxes(&level), [true, false, true, false]);
}
