//! The Numbers board: the moves that reach it, and how it shows them.

use super::solve::Solve;
use super::trace::{HOVER, Tracer};
use crate::kit::Context;
use crate::rules::grid::{Cell, Dir};
use crate::rules::jigsaw::{self, Board};
use crate::scenes::jigsaw::input::ARROWS_MOVE_GAP;
use crate::scenes::jigsaw::tiles::{self, Tile, TileSet};
use crate::scenes::jigsaw::{draw, studio};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, Vec2};
use crate::ui::motion::ease;
use crate::ui::sound::Sound;

/// Only the latest move glides, and it starts well on its way: the picture is never a move behind.
const GLIDE_SECONDS: f32 = 0.06;
const HEAD_START: f32 = 0.3;

struct Glide {
    from: Board,
    progress: f32,
}

#[derive(Default)]
pub struct BoardView {
    pub rect: Rect,
    tracer: Tracer,
    last_hover: Option<Vec2>,
    glide: Option<Glide>,
    /// It goes from 0 to 1 as the last tile drops in.
    win_progress: f32,
}

impl BoardView {
    /// Forgets the last solve. The mouse has not moved, so it slides nothing.
    pub fn reset(&mut self) {
        *self = Self { rect: self.rect, last_hover: self.last_hover, ..Self::default() };
    }

    pub fn take_moves(&mut self, cx: &mut Context, solve: &mut Solve) {
        let ui = &mut cx.ui;
        let size = solve.size();
        let lattice = tiles::lattice(self.rect, size);
        let has_mouse_moved = ui.hover != self.last_hover && !ui.is_covered();
        self.last_hover = ui.hover;
        let mut cells = Vec::new();
        if let Some((dir, _)) = ui.arrow() {
            // A focused button would take Space.
            ui.drop_focus();
            self.tracer.let_go();
            self.slide(ui, solve, if cx.save.is_on(ARROWS_MOVE_GAP) { dir.opposite() } else { dir }, 1);
        } else if let Some(pointer) = ui.pointer(self.rect) {
            cells = self.tracer.follow(pointer, lattice, solve.now.board());
        } else if let Some(mouse) = ui.hover.filter(|_| has_mouse_moved && cx.save.is_on(HOVER)) {
            cells = self.tracer.hover(mouse, lattice, solve.now.board());
        }
        for cell in cells {
            if let Some((dir, length)) = solve.now.board().run_from(cell).filter(|_| solve.size() == size) {
                self.slide(ui, solve, dir, length);
            }
        }
        // The stroke that finished one board of a relay must not run on into the next.
        if solve.size() != size {
            self.reset();
            ui.play(Sound::Goal);
        }
    }

    fn slide(&mut self, ui: &mut Ui, solve: &mut Solve, dir: Dir, tiles: usize) {
        let from = solve.now.board().clone();
        let mut has_moved = false;
        for _ in 0..tiles {
            // A relay may go on to its next board midway.
            if solve.size() == from.size() {
                has_moved |= solve.slide(dir, ui.input_stopwatch);
            }
        }
        if has_moved {
            self.glide = Some(Glide { from, progress: HEAD_START });
            ui.play(Sound::Slide);
        }
    }

    pub fn animate(&mut self, ui: &mut Ui, solve: &Solve) {
        if let Some(glide) = &mut self.glide {
            glide.progress += ui.motion.advance(GLIDE_SECONDS);
        } else if solve.is_solved() && !self.has_finished() {
            self.win_progress += ui.motion.advance(draw::WIN_SECONDS);
        }
        self.glide.take_if(|glide| glide.progress >= 1.0);
    }

    /// Returns whether the last tile has dropped in.
    pub fn has_finished(&self) -> bool {
        self.win_progress >= 1.0
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board) {
        let set = TileSet::new(None, board.size());
        studio::easel(canvas, self.rect, studio::TABLE * canvas.screen.rect.h);
        draw::tray(canvas, self.rect, board.size(), board.home_of(jigsaw::GAP));
        if board.is_solved() && self.glide.is_none() {
            draw::win(
                canvas,
                &set,
                self.rect,
                board.missing(),
                self.win_progress.min(1.0) * draw::WIN_SECONDS,
            );
        } else {
            draw::tiles(canvas, &set, self.rect, &self.tiles(board));
        }
    }

    fn tiles(&self, board: &Board) -> Vec<Tile> {
        let lattice = tiles::lattice(self.rect, board.size());
        let place = |(number, cell): (u8, Cell)| {
            let gliding = self.glide.as_ref().and_then(|glide| {
                let (_, from) = glide.from.placed().find(|&(tile, _)| tile == number)?;
                Some(lattice.between(from, cell, ease(glide.progress)))
            });
            Tile { number, rect: gliding.unwrap_or(lattice.rect(cell)) }
        };
        board.placed().map(place).collect()
    }
}
