//! Designs one chamber: changes its walls and goals a little at a time, and keeps what makes it better.

use super::bits::{Bits, Window};
use super::plan::Chamber;
use super::reverse_search::{Constraints, Layout, MOST_BOXES_IN_FULL, Position, ReverseSearch};
use super::style::Style;
use super::{Effort, ROOM_BOXES};
use crate::rules::grid::Cell;
use crate::rules::random::Random;
use crate::rules::sokoban::Push;

// What a solution is worth. Length alone would breed one box on a long errand.
const PER_PUSH: i32 = 8;
const PER_CHANGE_OF_BOX: i32 = 12;
const PER_PUSH_AWAY_FROM_GOALS: i32 = 4;
const PER_IDLE_BOX: i32 = -80;
const PER_BOX_STARTING_ON_GOAL: i32 = -6;
/// A push is charged for each box that has made it before, since one routine repeated is no puzzle.
const PER_REPEATED_PUSH: i32 = -3;
/// This is multiplied by the number of pushes that is aimed for.
const PER_STRAY_GROUP_OF_GOALS: i32 = -2;
/// Of two layouts that are as good, the tighter is quicker to improve.
const POSITIONS_PER_POINT: usize = 100;

/// A change may at first be this much worse and still be kept. The tolerance falls to nothing by the end.
const TOLERANCE: usize = 4 * PER_PUSH as usize;
/// A climb starts from the best of so many layouts.
const STARTS: usize = 24;
const PERCENT_FLOOR_AT_FIRST: usize = 66;
const WORK_PER_CHANGE: usize = 60;

/// Says what is asked of a chamber, and what may be spent on it.
#[derive(Clone, Copy)]
pub struct ChamberSpec {
    pub style: Style,
    pub most_pushes: u32,
    pub work: usize,
    /// The climb goes on to this for as long as some box need never move.
    pub most_work: usize,
}

/// Holds a finished chamber in the cells of the whole board.
pub struct Design {
    pub floor: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub boxes: Vec<Cell>,
    pub keeper: Cell,
    pub pushes: Vec<Push>,
}

#[derive(Clone)]
struct Candidate<B> {
    layout: Layout<B>,
    /// The positions run from the start to the solved one.
    course: Vec<Position<B>>,
    worth: i32,
}

struct Climb<'a, B> {
    constraints: &'a Constraints<B>,
    style: Style,
    /// These cells may be wall, floor or goal.
    inside: B,
    /// The doors and their doorsteps stay floor.
    doorways: B,
    /// The layout has this many boxes so far.
    boxes: u32,
    search: ReverseSearch<'a, B>,
    random: &'a mut Random,
    effort: &'a Effort,
}

pub async fn design(chamber: &Chamber, spec: ChamberSpec, random: &mut Random, effort: &Effort) -> Design {
    if chamber.window().1.area() <= u64::BITS as usize {
        design_in::<u64>(chamber, spec, random, effort).await
    } else {
        design_in::<u128>(chamber, spec, random, effort).await
    }
}

async fn design_in<B: Bits>(
    chamber: &Chamber,
    spec: ChamberSpec,
    random: &mut Random,
    effort: &Effort,
) -> Design {
    let (origin, size) = chamber.window();
    let window = Window::<B>::new(origin, size);
    let constraints = Constraints {
        window,
        entry: window.set_of(chamber.entry),
        exit: window.set_of(chamber.exit),
        most_pushes: spec.most_pushes,
    };
    let inside = window.set_of(chamber.cells());
    let doors = constraints.entry | constraints.exit;
    let doorways = doors | window.spread(doors) & inside;
    let search = ReverseSearch::new(&constraints);
    let mut climb = Climb {
        constraints: &constraints,
        style: spec.style,
        inside,
        doorways,
        boxes: 0,
        search,
        random,
        effort,
    };
    let Candidate { layout, course, .. } = climb.run(spec, chamber.boxes).await;

    let cells = |set: B| set.members().map(|member| window.cell(member)).collect();
    let push = |pair: &[Position<B>]| {
        let (from, to) = moved(pair);
        let from = window.cell(from);
        Push { from, dir: from.dir_to(window.cell(to)).expect("a push goes one cell") }
    };
    Design {
        floor: cells(layout.floor),
        goals: cells(layout.goals),
        boxes: cells(course[0].boxes),
        keeper: window.cell(course[0].reach.any(climb.random)),
        pushes: course.windows(2).map(push).collect(),
    }
}

/// Returns where the box that differs between two positions was, and where it is.
fn moved<B: Bits>(pair: &[Position<B>]) -> (B, B) {
    (pair[0].boxes & !pair[1].boxes, pair[1].boxes & !pair[0].boxes)
}

fn idle_boxes<B: Bits>(course: &[Position<B>]) -> u32 {
    course.iter().fold(course[0].boxes, |idle, position| idle & position.boxes).count()
}

/// Counts the pairs of pushes that go from the same cell the same way.
fn repeated_pushes<B: Bits>(course: &[Position<B>]) -> i32 {
    let mut pushes: Vec<_> =
        course.windows(2).map(moved).map(|(from, to)| (from.into(), to.into())).collect();
    pushes.sort_unstable_by_key(|&push: &(u128, u128)| push);
    pushes.chunk_by(|a, b| a == b).map(|same| same.len() * (same.len() - 1) / 2).sum::<usize>() as i32
}

impl<B: Bits> Climb<'_, B> {
    /// Few boxes are searched many times faster, so the walls are shaped with those before more are added.
    async fn run(&mut self, spec: ChamberSpec, boxes: u32) -> Candidate<B> {
        let smaller_counts = if boxes > MOST_BOXES_IN_FULL { boxes } else { *ROOM_BOXES.start() }..boxes;
        let mut shaped = None;
        let work = spec.work / (smaller_counts.len() + 1);
        for count in smaller_counts {
            let start = self.best_start(shaped, count).await;
            shaped = Some(self.improve(start, work, work).await.layout);
        }
        let start = self.best_start(shaped, boxes).await;
        self.improve(start, work, work + spec.most_work - spec.work).await
    }

    /// Keeps a change that is only a little worse too, to escape a local maximum (threshold accepting).
    async fn improve(&mut self, start: Candidate<B>, work: usize, most_work: usize) -> Candidate<B> {
        let mut best = start.clone();
        let mut current = start;
        let spent_before = self.effort.spent.get();
        loop {
            let spent = self.effort.spent.get() - spent_before;
            if spent >= most_work || (spent >= work && idle_boxes(&best.course) == 0) {
                return best;
            }
            let changed = self.changed(current.layout);
            self.effort.spend(WORK_PER_CHANGE).await;
            if changed == current.layout {
                continue;
            }
            let Some(candidate) = self.judge(changed).await else { continue };
            let tolerance = self.random.below((work - spent % work) / (work / TOLERANCE) + 1) as i32;
            if candidate.worth > best.worth {
                best = candidate.clone();
            }
            if candidate.worth + tolerance >= current.worth {
                current = candidate;
            }
        }
    }

    /// Tries several ways to bring a layout, or else random rock, up to so many goals, and returns the best.
    async fn best_start(&mut self, shaped: Option<Layout<B>>, boxes: u32) -> Candidate<B> {
        self.boxes = boxes;
        let mut best = None::<Candidate<B>>;
        let mut tries = 0;
        loop {
            // A shaped layout may have no place for another box.
            let Layout { floor, goals } =
                shaped.filter(|_| tries < STARTS).unwrap_or_else(|| self.random_rock());
            let with_one_more = |goals: B, _| {
                let free = floor & self.inside & !goals;
                let beside = free & self.constraints.window.spread(goals);
                let is_beside = self.style.has_grouped_goals && !beside.is_empty();
                goals | if is_beside { beside } else { free }.any(self.random)
            };
            let goals = (goals.count()..boxes).fold(goals, with_one_more);
            self.effort.spend(WORK_PER_CHANGE).await;
            let candidate = self.judge(Layout { floor, goals }).await;
            best = best.into_iter().chain(candidate).max_by_key(|candidate| candidate.worth);
            tries += 1;
            if let Some(best) = best.take_if(|_| tries >= STARTS) {
                return best;
            }
        }
    }

    fn random_rock(&mut self) -> Layout<B> {
        let carved = self.inside.members().filter(|_| self.random.below(100) < PERCENT_FLOOR_AT_FIRST);
        let mut floor = carved.fold(self.doorways, |floor, cell| floor | cell);
        if self.style.is_mirrored {
            let left_half =
                floor.members().filter(|&cell| cell.into() <= self.constraints.window.mirrored(cell).into());
            floor = self
                .style
                .with_twins(&self.constraints.window, left_half.fold(B::default(), |half, cell| half | cell));
        }
        Layout { floor: self.constraints.window.flood(floor.any(self.random), floor), goals: B::default() }
    }

    fn changed(&mut self, Layout { floor, goals }: Layout<B>) -> Layout<B> {
        let window = &self.constraints.window;
        let random = &mut *self.random;
        let plain = floor & self.inside & !goals;
        let twinned = |cell| self.style.with_twins(window, cell);
        let dug = twinned((window.spread(floor) & self.inside & !floor).any(random));
        let filled = twinned((plain & !self.doorways).any(random));
        let goal = goals.any(random);
        let near = |set| window.spread(window.spread(set));
        // Dig, fill, both, both close together, move a goal a little, or move it anywhere.
        let (floor, goals) = match random.below(7) {
            0 | 1 => (floor | dug, goals),
            2 => (floor & !filled, goals),
            3 => ((floor & !filled) | dug, goals),
            4 => ((floor & !twinned((near(dug) & plain & !self.doorways).any(random))) | dug, goals),
            5 => (floor, goals ^ goal | (near(goal) & plain).any(random)),
            _ => (floor, goals ^ goal | plain.any(random)),
        };
        Layout { floor: window.flood(goals.any(random), floor), goals }
    }

    /// Rates a layout by its hardest start, unless it is unsound.
    async fn judge(&mut self, layout: Layout<B>) -> Option<Candidate<B>> {
        let is_valid = layout.goals.count() == self.boxes && layout.floor.holds(layout.goals | self.doorways);
        if !is_valid || self.style.with_twins(&self.constraints.window, layout.floor) != layout.floor {
            return None;
        }
        let course = self.search.hardest(layout, self.effort).await;
        (!course.is_empty()).then(|| Candidate { layout, worth: self.worth(layout, &course), course })
    }

    fn worth(&self, layout: Layout<B>, course: &[Position<B>]) -> i32 {
        let mut worth = PER_IDLE_BOX * idle_boxes(course) as i32;
        if self.boxes > MOST_BOXES_IN_FULL {
            // A beam's course may wander, so only where it leads can be trusted.
            return worth + PER_PUSH * self.search.scatter(course[0].boxes);
        }
        worth += PER_BOX_STARTING_ON_GOAL * (course[0].boxes & layout.goals).count() as i32;
        worth += PER_REPEATED_PUSH * repeated_pushes(course);
        let stray_groups = self.style.stray_groups(&self.constraints.window, layout.goals);
        worth += PER_STRAY_GROUP_OF_GOALS * (stray_groups * self.constraints.most_pushes) as i32;
        worth += PER_CHANGE_OF_BOX * course[0].changes as i32;
        for (from, to) in course.windows(2).map(moved) {
            worth += PER_PUSH
                + PER_PUSH_AWAY_FROM_GOALS * i32::from(self.search.distance(to) > self.search.distance(from));
        }
        worth - (self.search.breadth() / POSITIONS_PER_POINT) as i32
    }
}
