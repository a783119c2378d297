//! A little yard in which the keeper works by himself, for menus.

use super::figures::{self, CHEER_SECONDS, Figures};
use super::{Setting, Terrain, centered};
use crate::kit::play::Snapshot;
use crate::rules::grid::Dir;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::{Level, xsb};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, extent, zoom_to_fit};

const YARD: &str = "8#|#-$2-.-#|#@#4-#|#2-.-$-#|8#";
const FILLED_SHARE: f32 = 0.92;
const SOLUTION: &str = "uRRRdrrdLL";
const STEP_SECONDS: f32 = 0.4;
const REST_SECONDS: f32 = 0.6;
const REWIND_SECONDS: f32 = 0.9;

thread_local! {
    static POSITIONS: Vec<Level> = {
        let mut level = xsb::read(YARD).expect("the yard is a level");
        let start = level.clone();
        let after = SOLUTION.chars().map_while(|step| level.apply(Dir::from_letter(step)?).map(|_| level.clone()));
        std::iter::once(start).chain(after).collect()
    };
}

pub fn draw(canvas: &mut Canvas, rect: Rect, seconds: f32) {
    canvas.scenery(Setting::YARD.backdrop().0, rect, 1.0, 0.0);
    draw_in(canvas, rect, Setting::YARD, seconds);
}

/// The keeper solves the yard and cheers, and then it is all undone.
pub fn draw_in(canvas: &mut Canvas, area: Rect, setting: Setting, seconds: f32) {
    let steps = SOLUTION.len() as f32;
    let solved_at = REST_SECONDS + steps * STEP_SECONDS;
    let rewound_from = solved_at + CHEER_SECONDS + REST_SECONDS;
    let time = seconds % (rewound_from + REWIND_SECONDS);
    let forwards = ((time - REST_SECONDS) / STEP_SECONDS).clamp(0.0, steps);
    let taken = forwards.min(steps * (1.0 - (time - rewound_from) / REWIND_SECONDS)).max(0.0);
    POSITIONS.with(|positions| {
        let from = &positions[taken as usize];
        let to = &positions[taken.ceil() as usize];
        let won_for = from.is_solved().then_some(time - solved_at);
        let view = Snapshot { from, progress: taken.fract(), won_for, ..figures::at_rest(to) };
        let cells = extent(to.map().size());
        let lattice = centered(canvas.screen, cells, zoom_to_fit(cells, area.size() * FILLED_SHARE), area);
        Terrain::of(to, setting).draw(canvas, lattice);
        Figures::new(lattice.into(), setting).draw(canvas, &view);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keeper_solves_the_yard() {
        POSITIONS.with(|positions| assert!(positions[SOLUTION.len()].is_solved()));
    }
}
