//! Small random rooms, solved outright by plain breadth-first search. It shares no code with the solver.

use std::collections::{BTreeSet, HashMap, VecDeque};

use crate::rules::random::Random;
use crate::rules::sokoban::{Level, xsb};

/// With the surrounding wall, so that a set of cells fits 64 bits.
const SIDE: usize = 8;
const STEPS: [isize; 4] = [-1, 1, -(SIDE as isize), SIDE as isize];

/// The boxes, a bit for each cell, and the keeper's cell.
pub type Position = (u64, usize);

pub struct Room {
    floor: u64,
    goals: u64,
    /// Every position that can be won, the quickest first.
    pub winnable: Vec<Position>,
    fewest_pushes: HashMap<Position, usize>,
}

fn has(cells: u64, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

impl Room {
    pub fn random(random: &mut Random) -> Self {
        let (mut cells, mut cell) = (Vec::new(), SIDE * SIDE / 2 + SIDE / 2);
        let area = random.between(15, 25) as usize;
        while cells.len() < area {
            let next = cell.wrapping_add_signed(random.pick(&STEPS));
            if [next % SIDE, next / SIDE].iter().all(|place| (1..SIDE - 1).contains(place)) {
                cell = next;
                cells.extend((!cells.contains(&cell)).then_some(cell));
            }
        }
        random.shuffle(&mut cells);
        let bits = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum();
        let (floor, goals) = (bits(&cells), bits(&cells[..random.between(1, 5) as usize]));
        let mut room = Self { floor, goals, winnable: Vec::new(), fewest_pushes: HashMap::new() };
        room.search_backward();
        room
    }

    /// Walking is free, so it goes to the front of the queue.
    fn search_backward(&mut self) {
        let keepers = (0..SIDE * SIDE).filter(|&cell| has(self.floor & !self.goals, cell));
        let mut waiting: VecDeque<_> = keepers.map(|keeper| ((self.goals, keeper), 0)).collect();
        while let Some((position @ (boxes, keeper), pushes)) = waiting.pop_front() {
            if self.fewest_pushes.contains_key(&position) {
                continue;
            }
            self.fewest_pushes.insert(position, pushes);
            self.winnable.push(position);
            for step in STEPS {
                let (ahead, behind) = (keeper.wrapping_add_signed(step), keeper.wrapping_add_signed(-step));
                if has(self.floor & !boxes, ahead) {
                    waiting.push_front(((boxes, ahead), pushes));
                    if has(boxes, behind) {
                        waiting.push_back(((boxes ^ 1 << behind ^ 1 << keeper, ahead), pushes + 1));
                    }
                }
            }
        }
    }

    /// Where a few random steps lead, which is often just over the edge of losing.
    pub fn wander(&self, position: Position, random: &mut Random) -> Position {
        (0..random.below(12)).fold(position, |position, _| self.after_step(position, random.pick(&STEPS)))
    }

    fn after_step(&self, (mut boxes, mut keeper): Position, step: isize) -> Position {
        let ahead = keeper.wrapping_add_signed(step);
        if has(boxes, ahead) && has(self.floor & !boxes, ahead.wrapping_add_signed(step)) {
            boxes ^= 1 << ahead ^ 1 << ahead.wrapping_add_signed(step);
        }
        if has(self.floor & !boxes, ahead) {
            keeper = ahead;
        }
        (boxes, keeper)
    }

    pub fn level(&self, (boxes, keeper): Position) -> Level {
        let symbol = |cell| {
            let on_goal = usize::from(has(self.goals, cell));
            match cell {
                _ if !has(self.floor, cell) => '#',
                _ if has(boxes, cell) => ['$', '*'][on_goal],
                _ if cell == keeper => ['@', '+'][on_goal],
                _ => [' ', '.'][on_goal],
            }
        };
        let rows = (0..SIDE).flat_map(|y| (y * SIDE..(y + 1) * SIDE).map(symbol).chain(['\n']));
        xsb::read(&rows.collect::<String>()).unwrap()
    }

    /// `None` if the position is lost.
    pub fn fewest_pushes(&self, level: &Level) -> Option<usize> {
        self.fewest_pushes.get(&position_of(level)).copied()
    }

    /// Every position that play can lead to.
    pub fn reachable_from(&self, level: &Level) -> BTreeSet<Position> {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![position_of(level)]);
        while let Some(position) = waiting.pop() {
            if reached.insert(position) {
                waiting.extend(STEPS.map(|step| self.after_step(position, step)));
            }
        }
        reached
    }
}

pub fn position_of(level: &Level) -> Position {
    let index = |cell| level.map().size().index(cell);
    (level.boxes().iter().map(|&cell| 1 << index(cell)).sum(), index(level.player()))
}
