//! Rooms: several boxes in one chamber, or in a chain of chambers where the order is large.

use super::carve::walled;
use super::climb::{self, ChamberSpec, Design};
use super::plan::{Chamber, Plan};
use super::reverse_search::MOST_BOXES_IN_FULL;
use super::style::Style;
use super::{DIFFICULTIES, Deal, Effort, Order, trim};
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Size};
use crate::rules::random::Random;
use crate::rules::sokoban::pack::Par;
use crate::rules::sokoban::solver::{Aim, solver};
use crate::rules::sokoban::{Level, Push, xsb};
use crate::rules::task::Verdict;

/// Designing may cost this much at the highest difficulty, in the meter's units.
const WORK_FOR_ONE_CHAMBER: usize = 85_000_000;
const WORK_FOR_SEVERAL: usize = 120_000_000;
/// The solver gets this many steps to prove or shorten a par that the design did not prove.
const SOLVER_STEPS: usize = 600;
/// Each step is charged enough to end a slice.
const WORK_PER_SOLVER_STEP: usize = 50_000;

pub async fn make(order: Order, random: &mut Random, effort: &Effort) -> Deal {
    let plan = Plan::of(order);
    let is_exact = plan.chamber_count() == 1 && order.boxes <= MOST_BOXES_IN_FULL;
    let full_work = if plan.chamber_count() == 1 { WORK_FOR_ONE_CHAMBER } else { WORK_FOR_SEVERAL };
    let share = order.difficulty / DIFFICULTIES.end();
    let work = (full_work as f64 * share * share) as usize;
    effort.planned.set(work + if is_exact { 0 } else { SOLVER_STEPS * WORK_PER_SOLVER_STEP });

    let mut designs = Vec::new();
    let mut is_mirrored = false;
    for chamber in plan.chambers(random) {
        let part_of = |whole: usize| whole / order.boxes as usize * chamber.boxes as usize;
        let most_pushes = most_pushes(&chamber, order.difficulty);
        let style = Style::choose(&chamber, order.difficulty, random);
        is_mirrored |= style.is_mirrored;
        let spec = ChamberSpec { style, most_pushes, work: part_of(work), most_work: part_of(full_work) };
        designs.push(climb::design(&chamber, spec, random, effort).await);
    }
    let rough = assemble(plan.inside(), &designs);
    let pushes: Vec<Push> = designs.into_iter().flat_map(|design| design.pushes).collect();
    let solution = rough.steps_for_all(&pushes);

    let mut deal = Deal {
        level: trim::trimmed(&rough, &solution, is_mirrored),
        solution,
        par: Par { pushes: pushes.len() as u32, is_proven: is_exact },
        note: (plan.inside().area() * 2 < order.size.area()).then(|| {
            Fault::new("sokoban.room-falls-short").with("boxes", order.boxes).with("size", plan.inside())
        }),
    };
    if !is_exact {
        improve(&mut deal, effort).await;
    }
    deal
}

/// Returns the pushes to aim for. In 8×8 with four boxes that is 10 at difficulty 1, 36 at 5 and 92 at 10.
fn most_pushes(chamber: &Chamber, difficulty: f64) -> u32 {
    let scale = f64::from(chamber.boxes * chamber.cells().count() as u32).sqrt();
    let rise = difficulty - DIFFICULTIES.start();
    ((scale * (0.625 + 0.3 * rise + 0.03 * rise * rise)) as u32).max(chamber.boxes)
}

fn assemble(inside: Size, designs: &[Design]) -> Level {
    let size = walled(inside);
    let mut symbols = vec![b'#'; size.area()];
    let mut put = |cells: &[Cell], off_goal: u8, on_goal: u8| {
        for &cell in cells {
            let symbol = &mut symbols[size.index(cell)];
            *symbol = if *symbol == b'.' { on_goal } else { off_goal };
        }
    };
    for design in designs {
        put(&design.floor, b' ', b'.');
        put(&design.goals, b'.', b'.');
        put(&design.boxes, b'$', b'*');
    }
    put(&[designs[0].keeper], b'@', b'+');
    xsb::from_symbols(size, &symbols).expect("the chambers are sound, and joined by their doors")
}

async fn improve(deal: &mut Deal, effort: &Effort) {
    let mut search = solver(&deal.level, Aim::FewestPushes);
    let mut verdict = None;
    for _ in 0..SOLVER_STEPS {
        effort.spend(WORK_PER_SOLVER_STEP).await;
        verdict = search.step();
        if verdict.is_some() {
            break;
        }
    }
    let (pushes, is_proven) = match verdict.or_else(|| search.best_so_far()) {
        Some(Verdict::Optimal(pushes)) => (pushes, true),
        Some(Verdict::Solved(pushes)) if pushes.len() < deal.par.pushes as usize => (pushes, false),
        _ => return,
    };
    deal.par = Par { pushes: pushes.len() as u32, is_proven };
    deal.solution = deal.level.steps_for_all(&pushes);
}
