use std::collections::{HashSet, VecDeque};

use super::*;
use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::solver::meter::at_once;
use crate::rules::sokoban::{campaign, notation, xsb};
use crate::rules::task::Ready;

const ROOM: &str = "8#|#6-#|#-$-$--#|#--#-$-#|#@-...-#|#6-#|8#";

fn end_of(level: &Level, pushes: &[Push]) -> Score {
    let mut end = level.clone();
    for dir in level.steps_for_all(pushes) {
        assert!(!end.is_solved() && end.apply(dir).is_some());
    }
    assert!(end.is_solved() && end.score().cost as usize == pushes.len());
    end.score()
}

fn pushes_in(verdict: Verdict<Push>) -> Vec<Push> {
    let (Verdict::Optimal(pushes) | Verdict::Solved(pushes)) = verdict else { panic!("{verdict:?}") };
    pushes
}

fn wander(level: &mut Level, steps: usize, random: &mut Random) -> Vec<Dir> {
    (0..steps)
        .map(|_| random.pick(&Dir::ALL))
        .filter(|&dir| !level.is_solved() && level.apply(dir).is_some())
        .collect()
}

/// Returns a solution that begins by wandering about.
fn clumsy_solution(level: &Level, random: &mut Random) -> Vec<Dir> {
    loop {
        let mut position = level.clone();
        let mut steps = wander(&mut position, 40, random);
        if let Verdict::Optimal(rest) | Verdict::Solved(rest) = position.solver().finish() {
            steps.extend(position.steps_for_all(&rest));
            return steps;
        }
    }
}

/// Tries every step, and shares no code with the improver.
fn fewest_moves(level: &Level) -> u32 {
    let mut seen = HashSet::new();
    let mut waiting = VecDeque::from([level.clone()]);
    loop {
        let position = waiting.pop_front().unwrap();
        if position.is_solved() {
            return position.score().steps;
        }
        for dir in Dir::ALL {
            let mut next = position.clone();
            next.apply(dir);
            let mut boxes = next.boxes().to_vec();
            boxes.sort();
            waiting.extend(seen.insert((boxes, next.player())).then_some(next));
        }
    }
}

fn campaign_levels() -> Vec<(Level, Vec<Dir>)> {
    let entries = campaign::chapters().into_iter().flat_map(|chapter| chapter.entries);
    entries.map(|entry| (entry.level().unwrap().clone(), entry.solution().unwrap().steps)).collect()
}

#[test]
fn stopped_at_any_time_it_gives_a_solution_that_is_no_worse_than_before() {
    let mut random = Random::new(7);
    for (level, _) in campaign_levels().into_iter().take(60).step_by(6) {
        let given = level.pushes_of(&clumsy_solution(&level, &mut random));
        for measure in [Measure::Pushes, Measure::Moves] {
            let mut improver = Improver::new(&level, given.clone(), measure);
            let mut before = end_of(&level, &given);
            for _ in 0..40 {
                let answer = improver.step();
                let now =
                    end_of(&level, &pushes_in(answer.clone().or_else(|| improver.best_so_far()).unwrap()));
                assert!(measure.rank(now) <= measure.rank(before), "{}", level.id());
                before = now;
                if answer.is_some() {
                    break;
                }
            }
        }
    }
}

#[test]
fn what_it_proves_is_the_fewest() {
    let mut random = Random::new(8);
    for (level, best) in campaign_levels().into_iter().filter(|(level, _)| level.boxes().len() <= 2).take(12)
    {
        let given = level.pushes_of(&clumsy_solution(&level, &mut random));
        let proven = |measure| match Improver::new(&level, given.clone(), measure).finish() {
            Verdict::Optimal(pushes) => end_of(&level, &pushes),
            verdict => panic!("{verdict:?}"),
        };
        assert_eq!(proven(Measure::Pushes).cost as usize, level.pushes_of(&best).len(), "{}", level.id());
        assert_eq!(proven(Measure::Moves).steps, fewest_moves(&level), "{}", level.id());
    }
}

#[test]
fn every_vicinity_holds_a_way_that_is_no_worse_than_its_own_stretch() {
    let mut random = Random::new(9);
    let level = xsb::read(ROOM).unwrap();
    let floor = Floor::new(level.map());
    let meter = Meter::default();
    let start = Start::new(&floor, &level);
    for order in [Order::PushesAlone, Order::PushesThenMoves, Order::MovesThenPushes].repeat(12) {
        let pushes = start.on_squares(&level.pushes_of(&clumsy_solution(&level, &mut random)));
        at_once(async {
            let line = Line::new(&start, &pushes, &meter).await.unwrap();
            let vicinity = Vicinity::random(&start, &line, &mut random);
            let options = SearchOptions { order, timing: Timing::Late, most_nodes: usize::MAX };
            let found = Search::new(&floor, &vicinity, options, &meter).await.unwrap().run().await.unwrap();
            let mut pushes = line.pushes.clone();
            pushes.splice(vicinity.pushes.clone(), found);
            let after = Line::new(&start, &pushes, &meter).await.unwrap();
            assert!(order.rank(after.score) <= order.rank(line.score));
        });
    }
}

#[test]
fn fewer_moves_never_break_a_budget_of_pushes() {
    let mut conflicts = 0;
    for (level, best) in campaign_levels().into_iter().filter(|(level, _)| level.boxes().len() <= 3) {
        let given = level.pushes_of(&best);
        let unbounded = pushes_in(Improver::new(&level, given.clone(), Measure::Moves).finish());
        if unbounded.len() > given.len() && conflicts < 2 {
            conflicts += 1;
            let cave = level.with_budget(given.len() as u32);
            let mut improver = Improver::new(&cave, given, Measure::Moves);
            let answer = (0..50).find_map(|_| improver.step());
            end_of(&cave, &pushes_in(answer.or_else(|| improver.best_so_far()).unwrap()));
        }
    }
    assert!(conflicts > 0);
}

#[test]
fn savings_lie_where_the_detours_were_and_add_up() {
    let level = xsb::read("9#|#7-#|#@$4-.#|#7-#|9#").unwrap();
    let steps = |moves| notation::replay(&level, moves).unwrap().steps;
    let old = steps("RR urrdL ulldR RRR");
    let new = steps("RRRRR");
    assert_eq!(savings(&level, &old, &new, Measure::Pushes), [Saving { steps: 2..3, amount: 2 }]);
    assert_eq!(savings(&level, &old, &new, Measure::Moves), [Saving { steps: 2..3, amount: 10 }]);
    assert_eq!(savings(&level, &new, &new, Measure::Moves), []);
}

#[test]
fn with_no_help_from_the_solver_a_hint_finds_its_way_back_onto_a_solution() {
    let mut random = Random::new(11);
    let mut strayed = 0;
    for (level, solution) in campaign_levels().into_iter().step_by(3) {
        let mut position = level.clone();
        solution[..random.below(solution.len())].iter().for_each(|&dir| _ = position.apply(dir));
        let cost_on_line = position.score().cost;
        wander(&mut position, 12, &mut random);
        if position.is_solved() || position.solver().finish() == Verdict::Unsolvable {
            continue;
        }
        strayed += usize::from(position.score().cost > cost_on_line);
        let baffled = Box::new(Ready::new(Verdict::Unknown));
        let pushes = pushes_in(or_rejoin(baffled, &position, &level, &[solution]).finish());
        position.steps_for_all(&pushes).into_iter().for_each(|dir| _ = position.apply(dir));
        assert!(position.is_solved(), "{}", level.id());
    }
    assert!(strayed >= 3, "{strayed}");
}
