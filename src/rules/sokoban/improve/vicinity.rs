//! The positions near a stretch of a solution: a few boxes are set free to go any way at any time, and to
//! trade the places that they end on, while the hauls of the others are made in their old order.

use std::ops::Range;

use super::line::{Line, Start};
use crate::rules::puzzle::Score;
use crate::rules::random::Random;
use crate::rules::sokoban::solver::board::Move;
use crate::rules::sokoban::solver::floor::Square;

/// Each attempt picks one of these, which frees so many boxes in a stretch of so many hauls.
const SHAPES: [Shape; 10] = [
    Shape { boxes: 1, hauls: 128 },
    Shape { boxes: 2, hauls: 16 },
    Shape { boxes: 2, hauls: 48 },
    Shape { boxes: 2, hauls: 128 },
    Shape { boxes: 3, hauls: 12 },
    Shape { boxes: 3, hauls: 32 },
    Shape { boxes: 3, hauls: 128 },
    Shape { boxes: 4, hauls: 8 },
    Shape { boxes: 4, hauls: 24 },
    Shape { boxes: 5, hauls: 10 },
];

#[derive(Clone, Copy)]
struct Shape {
    boxes: usize,
    hauls: usize,
}

pub struct Vicinity<'l> {
    /// A way through the vicinity replaces these pushes of the line.
    pub pushes: Range<usize>,
    /// Those pushes take this much, with the walk to `exit`.
    pub score: Score,
    pub keeper: Square,
    /// The keeper must stand here for the push after the stretch.
    pub exit: Option<Square>,
    pub free_boxes: Vec<Square>,
    /// The free boxes must end on these squares, in any order.
    pub targets: Vec<Square>,
    pub fixed_boxes: Vec<Square>,
    pub fixed_hauls: Vec<&'l [Move]>,
}

impl<'l> Vicinity<'l> {
    /// Takes in every position, so that the best way through it is the best of all.
    pub fn whole(start: &Start, line: &'l Line) -> Self {
        Self::new(start, line, 0..line.hauls.len(), &Vec::from_iter(0..start.boxes.len()))
    }

    pub fn random(start: &Start, line: &'l Line, random: &mut Random) -> Self {
        let shape = random.pick(&SHAPES);
        let middle = random.below(line.hauls.len());
        let stretch = middle.saturating_sub(shape.hauls / 2)..line.hauls.len().min(middle + shape.hauls / 2);
        let mut free = vec![line.hauls[middle].which];
        for _ in 0..4 * shape.boxes {
            let which = line.hauls[stretch.start + random.below(stretch.len())].which;
            if free.len() < shape.boxes && !free.contains(&which) {
                free.push(which);
            }
        }
        Self::new(start, line, stretch, &free)
    }

    /// Leads into the stretch from another position, at any cost. The boxes that are astray there are free,
    /// and so are a few `helpers` picked at random.
    pub fn rejoining(
        start: &Start,
        line: &'l Line,
        stretch: Range<usize>,
        here: &Start,
        helpers: usize,
        random: &mut Random,
    ) -> Self {
        let on_line = line.boxes_after(start, stretch.start);
        let helpers: Vec<Square> = (0..helpers).map(|_| random.pick(&here.boxes)).collect();
        let is_free =
            |square: &Square, others: &[Square]| helpers.contains(square) || !others.contains(square);
        let free: Vec<usize> =
            (0..on_line.len()).filter(|&which| is_free(&on_line[which], &here.boxes)).collect();
        Self {
            score: Score { cost: u32::MAX, steps: u32::MAX },
            keeper: here.keeper,
            free_boxes: here.boxes.iter().copied().filter(|square| is_free(square, &on_line)).collect(),
            ..Self::new(start, line, stretch, &free)
        }
    }

    fn new(start: &Start, line: &'l Line, stretch: Range<usize>, free: &[usize]) -> Self {
        let mut is_free = vec![false; start.boxes.len()];
        free.iter().for_each(|&which| is_free[which] = true);
        let hauls = &line.hauls[stretch.clone()];
        let pushes = line.pushes_before(stretch.start)..line.pushes_before(stretch.end);
        let before = line.boxes_after(start, stretch.start);
        let after = line.boxes_after(start, stretch.end);
        let steps_at_start = line.hauls.get(stretch.start).map_or(line.score.steps, |haul| haul.steps_before);
        let steps_at_end = line.hauls.get(stretch.end).map_or(line.score.steps, |next| next.steps_at_push);
        Self {
            score: Score { cost: pushes.len() as u32, steps: steps_at_end - steps_at_start },
            keeper: line.pushes[..pushes.start].last().map_or(start.keeper, |push| push.keeper),
            exit: line.pushes.get(pushes.end).map(|push| push.pushed_from(start.floor)),
            free_boxes: free.iter().map(|&which| before[which]).collect(),
            targets: free.iter().map(|&which| after[which]).collect(),
            fixed_boxes: (0..before.len())
                .filter(|&which| !is_free[which])
                .map(|which| before[which])
                .collect(),
            fixed_hauls: hauls
                .iter()
                .filter(|haul| !is_free[haul.which])
                .map(|haul| line.pushes_of(haul))
                .collect(),
            pushes,
        }
    }
}
