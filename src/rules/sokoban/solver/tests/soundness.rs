//! Every rule and every search, held against breadth-first search on small random rooms.

use std::collections::{BTreeMap, BTreeSet};

use super::oracle::{Room, position_of};
use super::{board_of, open_room, play};
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::rules::sokoban::solver::bitboard::bitboard;
use crate::rules::sokoban::solver::board::{Move, SearchBoard, key_of};
use crate::rules::sokoban::solver::corral::Corrals;
use crate::rules::sokoban::solver::deadlocks::Deadlocks;
use crate::rules::sokoban::solver::distances::Distances;
use crate::rules::sokoban::solver::floor::{Floor, SIDES, WALL};
use crate::rules::sokoban::solver::freeze::Freeze;
use crate::rules::sokoban::solver::greedy::greedy;
use crate::rules::sokoban::solver::islands::Islands;
use crate::rules::sokoban::solver::matching::Matching;
use crate::rules::sokoban::solver::meter::{MEMORY_CAP, Meter, at_once};
use crate::rules::sokoban::solver::patterns::Patterns;
use crate::rules::sokoban::solver::portfolio::guided;
use crate::rules::sokoban::solver::sealed::Sealing;
use crate::rules::sokoban::solver::search_side::SearchSide;
use crate::rules::sokoban::solver::shorten::Solution;
use crate::rules::sokoban::solver::start::floor_in_play;
use crate::rules::sokoban::solver::tie_breaks::{HaulOrder, TieBreaks};
use crate::rules::sokoban::solver::unpack::Sources;
use crate::rules::sokoban::solver::{Aim, Hazards, solver};
use crate::rules::sokoban::{Level, xsb};
use crate::rules::task::Verdict;

const ROOMS: usize = 400;

/// Draws rooms, each with unsolved positions from the harder half of those that can be won, or close to them.
fn samples(seed: u64, positions: usize) -> impl Iterator<Item = (Room, Vec<Level>)> {
    let mut random = Random::new(seed);
    let rooms = std::iter::repeat_with(move || {
        let room = Room::random(&mut random);
        let harder = &room.winnable[room.winnable.len() / 2..];
        let levels = (0..positions).map(|_| room.level(room.wander(random.pick(harder), &mut random)));
        let levels: Vec<Level> = levels.filter(|level| !level.is_solved()).collect();
        (room, levels)
    });
    rooms.filter(|(_, levels)| !levels.is_empty()).take(ROOMS)
}

fn after(level: &Level, floor: &Floor, pushes: impl IntoIterator<Item = Move>) -> Level {
    play(level, &pushes.into_iter().map(|push| floor.push(push.from, push.to)).collect::<Vec<_>>())
}

fn is_stuck_in_bits(board: &SearchBoard) -> bool {
    let mut bits = bitboard(board.floor).unwrap();
    bits.set(&board.boxes, board.keeper);
    board.boxes.iter().any(|&square| bits.is_stuck(square))
}

fn pushes_in_bits(board: &SearchBoard) -> BTreeSet<Move> {
    let (mut bits, mut pushes) = (bitboard(board.floor).unwrap(), Vec::new());
    bits.set(&board.boxes, board.keeper);
    bits.list_pushes(&mut pushes);
    pushes.into_iter().map(|(from, side)| Move::push(from, board.floor.neighbours[from][side])).collect()
}

#[test]
fn no_deadlock_rule_condemns_a_position_that_can_be_won() {
    let (meter, mut condemned) = (Meter::default(), BTreeMap::new());
    for (room, levels) in samples(1, 40) {
        let (floor, hazards) = (Floor::new(levels[0].map()), Hazards::new(levels[0].map()));
        let (first, patterns) = (board_of(&floor, &levels[0]), Patterns::new(&floor));
        let mut deadlocks = Deadlocks::new(&first, &patterns, &meter);
        let (mut freeze, mut sealing) = (Freeze::new(&floor), Sealing::new(&first, &meter));
        for level in &levels {
            let board = board_of(&floor, level);
            let verdicts = [
                ("dead square", board.boxes.iter().any(|&square| floor.is_dead[square])),
                ("stuck box", hazards.stuck_boxes(level).contains(&true)),
                ("freeze", board.boxes.iter().any(|&square| freeze.forbids(&board, square, square))),
                ("sealed goal", board.boxes.iter().any(|&square| at_once(sealing.is_lost(&board, square)))),
                ("stuck in bits", is_stuck_in_bits(&board)),
                ("new walls", at_once(floor_in_play(level, &meter)).is_none()),
                ("known pattern", patterns.condemn(&board)),
                ("corral", at_once(deadlocks.is_lost(&board, WALL))),
            ];
            for (rule, is_lost) in verdicts {
                assert!(!is_lost || room.fewest_pushes(level).is_none(), "{rule}:\n{}", xsb::write(level));
                *condemned.entry(rule).or_insert(0) += usize::from(is_lost);
            }
        }
    }
    assert!(condemned.values().all(|&count| count > 20), "a rule was hardly tested: {condemned:?}");
}

#[test]
fn islands_tell_what_a_box_does_to_the_floor_as_walking_it_does() {
    let mut dividing = 0;
    for (_, levels) in samples(8, 3) {
        let floor = Floor::new(levels[0].map());
        let mut islands = Islands::new(&floor);
        for board in levels.iter().map(|level| board_of(&floor, level)) {
            islands.set(&board.boxes);
            for &from in &board.boxes {
                islands.lift(from);
                for to in floor.squares().filter(|&to| to == from || board.is_free(to)) {
                    let (said, mut pieces) = (islands.around(to), BTreeSet::new());
                    let (beside, mut moved) = (floor.neighbours[to], board.clone());
                    for side in SIDES.into_iter().filter(|&side| islands.is_open(beside[side])) {
                        moved.set_after(&board.boxes, Move { from, to, keeper: beside[side] });
                        let walked = SIDES.map(|other| u8::from(moved.reaches(beside[other])) << other);
                        assert_eq!(said.joined[side], walked.iter().sum());
                        pieces.insert(walked);
                    }
                    assert_eq!(usize::from(said.pieces), pieces.len());
                    dividing += usize::from(pieces.len() > 1);
                }
            }
        }
    }
    assert!(dividing > 1000, "a box divided the floor only {dividing} times");
}

/// Patterns are learnt from a few boxes and applied to many, so taking boxes away must never seem to hurt.
#[test]
fn no_part_of_a_position_that_can_be_won_is_called_lost() {
    let meter = Meter::default();
    for (room, levels) in samples(6, 20) {
        let floor = Floor::new(levels[0].map());
        for level in levels.iter().filter(|level| room.fewest_pushes(level).is_some()) {
            let (whole, patterns) = (board_of(&floor, level), Patterns::new(&floor));
            let mut deadlocks = Deadlocks::new(&whole, &patterns, &meter);
            for chosen in 1..1_u32 << whole.boxes.len() {
                let kept = (0..).zip(&whole.boxes).filter(|(index, _)| chosen >> index & 1 == 1);
                let boxes: Vec<_> = kept.map(|(_, &square)| square).collect();
                let is_lost = at_once(deadlocks.is_proven_lost(&boxes, whole.keeper));
                assert!(!is_lost, "boxes {chosen:b} of\n{}", xsb::write(level));
            }
        }
    }
}

#[test]
fn the_matching_never_overestimates_however_it_was_come_by() {
    let (meter, mut exact) = (Meter::default(), 0);
    for (room, levels) in samples(2, 20) {
        let floor = Floor::new(levels[0].map());
        let distances = at_once(Distances::new(&floor, &meter));
        let new_matching = || Matching::new(&distances, &meter, floor.goals.len());
        let mut repaired = new_matching();
        for level in &levels {
            let board = board_of(&floor, level);
            let stances: Vec<_> = board.boxes.iter().map(|&at| distances.stance(at, board.keeper)).collect();
            let bound = at_once(repaired.pushes_needed(&stances)).map(|pushes| pushes as usize);
            assert_eq!(bound, at_once(new_matching().pushes_needed(&stances)).map(|pushes| pushes as usize));
            if let Some(fewest) = room.fewest_pushes(level) {
                assert!(bound.is_some_and(|bound| bound <= fewest), "{}", xsb::write(level));
                exact += usize::from(bound == Some(fewest));
            }
        }
    }
    assert!(exact > 1000, "the bound was exact only {exact} times");
}

#[test]
fn corral_pruning_keeps_a_push_on_a_shortest_solution() {
    let mut pruned = 0;
    for (room, levels) in samples(3, 30) {
        let floor = Floor::new(levels[0].map());
        for level in &levels {
            let Some(fewest) = room.fewest_pushes(level) else { continue };
            let board = board_of(&floor, level);
            let to_try = Corrals::new(&floor).boxes_to_try(&board).to_vec();
            let mut kept = to_try.iter().flat_map(|&from| board.pushes_of(from));
            let is_best = |push| room.fewest_pushes(&after(level, &floor, [push])) == Some(fewest - 1);
            assert!(kept.any(is_best), "{}", xsb::write(level));
            let is_left_out = |at: &_| !to_try.contains(at) && board.pushes_of(*at).next().is_some();
            pruned += usize::from(board.boxes.iter().any(is_left_out));
        }
    }
    assert!(pruned > 100, "only {pruned} positions were pruned");
}

#[test]
fn corral_pruning_in_bits_keeps_a_push_on_a_shortest_solution() {
    let mut pruned = 0;
    for (room, levels) in samples(10, 30) {
        let floor = Floor::new(levels[0].map());
        for level in &levels {
            let Some(fewest) = room.fewest_pushes(level) else { continue };
            let board = board_of(&floor, level);
            let kept = pushes_in_bits(&board);
            let is_best = |&push| room.fewest_pushes(&after(level, &floor, [push])) == Some(fewest - 1);
            assert!(kept.iter().any(is_best), "{}", xsb::write(level));
            let all: BTreeSet<Move> = board.boxes.iter().flat_map(|&from| board.pushes_of(from)).collect();
            assert!(kept.is_subset(&all), "{}", xsb::write(level));
            pruned += usize::from(kept != all);
        }
    }
    assert!(pruned > 100, "only {pruned} positions were pruned");
}

/// The oracle's rooms fit one word, so these larger ones are held against the plain board instead.
#[test]
fn a_bitboard_of_any_size_walks_and_pulls_as_the_plain_board_does() {
    let (mut random, mut sizes) = (Random::new(11), BTreeSet::new());
    for side in (8..=24).cycle().take(170) {
        let symbols: Vec<char> =
            (0..side * side).map(|_| random.pick(&['#', '*', ' ', ' ', ' ', ' ', ' '])).collect();
        let level = open_room(side, |x, y| match (x, y) {
            (2, 2) => '@',
            (3, 2) => '$',
            (4, 2) => '.',
            (_, ..=3) => ' ',
            _ => symbols[(y * side + x) as usize],
        });
        let floor = Floor::new(level.map());
        let start = board_of(&floor, &level);
        let reversed = floor.reversed(&start.boxes, start.keeper);
        let (board, mut bits) = (board_of(&reversed, &level), bitboard(&reversed).unwrap());
        let first = *board.region().iter().min().unwrap();
        assert_eq!(bits.set(&board.boxes, board.keeper), (key_of(&board.boxes), first));
        assert!(floor.squares().all(|square| bits.is_at(&board.boxes, square) == board.reaches(square)));
        let pulls = board.boxes.iter().flat_map(|&from| board.pushes_of(from));
        assert_eq!(pushes_in_bits(&board), pulls.map(|pull| Move::push(pull.from, pull.to)).collect());
        sizes.insert(bits.words());
    }
    assert_eq!(sizes, [2, 4, 8].into());
}

#[test]
fn the_greedy_search_solves_just_what_can_be_solved() {
    let (mut won, mut lost) = (0, 0);
    for (room, levels) in samples(12, 4) {
        let floor = Floor::new(levels[0].map());
        for (level, first) in levels.iter().flat_map(|level| [(level, 0), (level, 1)]) {
            let (start, meter) = (board_of(&floor, level), Meter::default());
            let reversed = floor.reversed(&start.boxes, start.keeper);
            let sides =
                [SearchSide::at_start(&start, &meter), SearchSide::at_finish(&floor, &reversed, &meter)];
            // The first has the level to itself, and the second meets the trail that it left.
            for end in [first, 1 - first] {
                match (
                    at_once(greedy(&sides[end], &sides[1 - end], &meter, MEMORY_CAP)),
                    room.fewest_pushes(level),
                ) {
                    (Some(Verdict::Solved(hauls)), Some(_)) => {
                        assert_solves(level, &start, &hauls);
                        won += 1;
                    }
                    (Some(Verdict::Unsolvable), None) => lost += 1,
                    _ => panic!("wrong about\n{}", xsb::write(level)),
                }
            }
        }
    }
    assert!(won > 1000 && lost > 200, "{won} won and {lost} lost");
}

#[test]
fn the_fewest_pushes_are_the_fewest() {
    let (mut won, mut lost) = (0, 0);
    for (room, levels) in samples(4, 10) {
        for level in &levels {
            match (solver(level, Aim::FewestPushes).finish(), room.fewest_pushes(level)) {
                (Verdict::Optimal(pushes), Some(fewest)) if pushes.len() == fewest => {
                    assert!(play(level, &pushes).is_solved());
                    won += 1;
                }
                (Verdict::Unsolvable, None) => lost += 1,
                wrong => panic!("{wrong:?} for\n{}", xsb::write(level)),
            }
        }
    }
    assert!(won > 1000 && lost > 200, "{won} won and {lost} lost");
}

/// Each search runs on its own and from either end, since in a race A* would answer first.
#[test]
fn every_quick_search_solves_just_what_can_be_solved() {
    let (meter, mut random) = (Meter::default(), Random::new(5));
    for (room, levels) in samples(5, 4) {
        let floor = Floor::new(levels[0].map());
        for level in &levels {
            let start = board_of(&floor, level);
            let reversed = floor.reversed(&start.boxes, start.keeper);
            let drawn = (Some(Sources::SomeThird(random.bits())), TieBreaks::random(usize::MAX, &mut random));
            let [longest, shortest] = [HaulOrder::Longest, HaulOrder::Shortest].map(TieBreaks::fixed);
            for (sources, tie_breaks) in [
                (Some(Sources::All), longest),
                (Some(Sources::FartherHalf), longest),
                (None, shortest),
                drawn,
            ] {
                for first in [0, 1] {
                    let sides = [
                        SearchSide::at_start(&start, &meter),
                        SearchSide::at_finish(&floor, &reversed, &meter),
                    ];
                    let patterns = Patterns::new(&floor);
                    // The first has the level to itself, and the second meets the trail that it left.
                    for end in [first, 1 - first] {
                        let search =
                            guided(&sides[end], &sides[1 - end], sources, tie_breaks, &patterns, &meter);
                        match (at_once(search), room.fewest_pushes(level)) {
                            (Some(Verdict::Solved(hauls)), Some(_)) => assert_solves(level, &start, &hauls),
                            (Some(Verdict::Unsolvable), None) => {}
                            _ => panic!("wrong about\n{}", xsb::write(level)),
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_search_that_runs_out_of_patience_does_not_call_the_level_lost() {
    let (meter, mut random, mut stalled) = (Meter::default(), Random::new(9), 0);
    for (room, levels) in samples(9, 2) {
        let floor = Floor::new(levels[0].map());
        for level in levels.iter().filter(|level| room.fewest_pushes(level).is_some()) {
            let start = board_of(&floor, level);
            let reversed = floor.reversed(&start.boxes, start.keeper);
            let (own, other) =
                (SearchSide::at_start(&start, &meter), SearchSide::at_finish(&floor, &reversed, &meter));
            let (tie_breaks, patterns) = (TieBreaks::random(1, &mut random), Patterns::new(&floor));
            match at_once(guided(&own, &other, None, tie_breaks, &patterns, &meter)) {
                Some(Verdict::Solved(hauls)) => assert_solves(level, &start, &hauls),
                None => stalled += 1,
                _ => panic!("wrong about\n{}", xsb::write(level)),
            }
        }
    }
    assert!(stalled > 20, "only {stalled} searches stalled");
}

fn assert_solves(level: &Level, start: &SearchBoard, hauls: &[Move]) {
    let meter = Meter::default();
    let mut solution = at_once(Solution::new(start, hauls, &meter));
    let first_length = solution.pushes().count();
    at_once(solution.shorten());
    assert!(after(level, start.floor, solution.pushes()).is_solved(), "{}", xsb::write(level));
    assert!(solution.pushes().count() <= first_length);
}

/// In reverse, a position is lost if no play from the start leads to it.
#[test]
fn no_rule_of_reversed_play_condemns_a_position_that_play_leads_to() {
    let (meter, mut condemned) = (Meter::default(), BTreeMap::new());
    for (room, levels) in samples(7, 12) {
        let floor = Floor::new(levels[0].map());
        for level in levels.iter().take(3) {
            let start = board_of(&floor, level);
            let reversed = floor.reversed(&start.boxes, start.keeper);
            let mut freeze = Freeze::new(&reversed);
            let mut sealing = Sealing::new(&board_of(&reversed, level), &meter);
            let reachable = room.reachable_from(level);
            let some_reachable = reachable.iter().step_by(reachable.len().div_ceil(12));
            for later in some_reachable.map(|&later| room.level(later)).chain(levels.clone()) {
                let board = board_of(&reversed, &later);
                let verdicts = [
                    ("dead square", board.boxes.iter().any(|&square| reversed.is_dead[square])),
                    ("freeze", board.boxes.iter().any(|&square| freeze.forbids(&board, square, square))),
                    ("stuck in bits", is_stuck_in_bits(&board)),
                    ("sealed goal", board.boxes.iter().any(|&at| at_once(sealing.is_lost(&board, at)))),
                ];
                for (rule, is_lost) in verdicts {
                    let is_wrong = is_lost && reachable.contains(&position_of(&later));
                    assert!(!is_wrong, "{rule}:\n{}\n{}", xsb::write(level), xsb::write(&later));
                    *condemned.entry(rule).or_insert(0) += usize::from(is_lost);
                }
            }
        }
    }
    assert!(condemned.values().all(|&count| count > 20), "a rule was hardly tested: {condemned:?}");
}
