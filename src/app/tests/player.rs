//! A player of any puzzle, who knows the shortest way from where the game on show stands.

use crate::app::harness::Harness;
use crate::kit::play::Session;
use crate::rules::grid::{Cell, Dir};
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::jigsaw::Jigsaw;
use crate::rules::puzzle::Puzzle;
use crate::rules::sokoban::Level;
use crate::rules::{huarong, jigsaw, sokoban};
use crate::save::Playthrough;
use crate::ui::layout::{point, vec2};

fn way_on<P: Puzzle>(start: P, playthrough: &Playthrough) -> (P, Vec<P::Step>) {
    let now = Session::of(start, playthrough).puzzle().clone();
    let verdict = now.par_search().finish();
    let mut steps = Vec::new();
    for chosen in verdict.solution().unwrap_or_default() {
        steps.extend(now.after(&steps).steps_for(chosen));
    }
    (now, steps)
}

impl Harness {
    #[track_caller]
    pub fn playthrough(&self) -> &Playthrough {
        self.app.stack.playthrough().unwrap_or_else(|| panic!("no game: {}", self.status())).1
    }

    /// Lets loading pages and short searches finish, while no time passes.
    pub fn load(&mut self) {
        for _ in 0..20_000 {
            self.frame(0.0, vec![]);
            if !self.app.stack.top().is_loading() {
                return;
            }
        }
        panic!("still loading: {}", self.status());
    }

    pub fn press_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
            self.load();
        }
    }

    /// Takes at most so many steps towards the win, by keys or by dragging.
    pub fn advance(&mut self, most: usize) {
        let playthrough = self.playthrough().clone();
        let link = &playthrough.link;
        let arrows = |steps: Vec<Dir>| steps.iter().take(most).map(|dir| dir.letter()).collect::<String>();
        if link.game == sokoban::GAME {
            self.arrows(&arrows(way_on(Level::from_id(link).unwrap(), &playthrough).1));
        } else if link.game == jigsaw::GAME {
            self.arrows(&arrows(way_on(Jigsaw::from_id(link).unwrap(), &playthrough).1));
        } else if link.game == huarong::GAME {
            let (mut position, steps) =
                way_on(LetteredBoard::parse(&link.board).unwrap().position, &playthrough);
            for step in steps.into_iter().take(most) {
                let board = self.mark("board");
                let middle = |cell: Cell| board.point() + (point(cell) + 0.5) * board.size() / vec2(4.0, 5.0);
                let from = position.pieces()[step.piece].at;
                self.drag(&[middle(from), middle(from.step(step.dir))]);
                position.apply(step);
            }
        }
    }

    /// Wins in so many seconds from the first move.
    #[track_caller]
    pub fn win_in(&mut self, seconds: u32) {
        self.advance(1);
        (0..seconds).for_each(|_| self.frame(1.0, vec![]));
        self.advance(usize::MAX);
        assert!(self.app.cx.ui.has_won, "{}", self.status());
    }
}
