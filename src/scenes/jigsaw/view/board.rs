//! The board as it is shown: where each tile is at this moment, and the layers in their order.

use super::JigsawView;
use crate::kit::play::Snapshot;
use crate::rules::grid::Cell;
use crate::rules::jigsaw::{GAP, Jigsaw};
use crate::scenes::jigsaw::input::Controls;
use crate::scenes::jigsaw::tiles::{Tile, TileSet};
use crate::scenes::jigsaw::{art, draw, lesson, studio};
use crate::ui::canvas::Canvas;
use crate::ui::layout::toward;

const BUMP_DOTS: f32 = 2.0;

impl JigsawView {
    pub(super) fn draw_board(&self, canvas: &mut Canvas, snapshot: &Snapshot<Jigsaw>) {
        let rect = self.layout.board;
        let board = &snapshot.to.board;
        if let Some(area) = self.layout.panel.and_then(|panel| panel.preview) {
            let thumbnail = art::thumbnail(&self.order.picture).and_then(|loaded| loaded.ok()?);
            let thumbnail = thumbnail.map(|art| art.framed(self.order.frame));
            draw::preview(
                canvas,
                thumbnail.as_ref().or(self.art.as_ref()),
                self.order.size,
                area,
                board.missing(),
            );
        }
        studio::easel(canvas, rect, studio::TABLE * canvas.screen.rect.h);
        draw::tray(canvas, rect, self.order.size, board.home_of(GAP));
        let mut set = TileSet::new(self.art.as_ref(), self.order.size);
        set.has_numbers = self.has_numbers;
        if let Some(seconds) = snapshot.won_for {
            return draw::win(canvas, &set, rect, board.missing(), seconds);
        }
        if self.previewing.is_some() {
            return set.draw(canvas, &set.solved(rect), 0.0);
        }
        let tiles = self.tiles(snapshot);
        draw::tiles(canvas, &set, rect, &tiles);
        if self.is_teaching() || (self.hints_row_by_row && snapshot.hint.is_some()) {
            let arrow = self.arrow(board).filter(|_| snapshot.hint.is_none());
            lesson::draw(canvas, board, self.lattice(), &tiles, arrow);
        }
        let is_dragged = self.controls.drag.is_some_and(|drag| drag.progress > 0.0);
        if let Some(&dir) = snapshot.hint.filter(|_| !is_dragged)
            && let Some(cell) = board.mover(dir)
        {
            draw::hint(canvas, self.lattice().rect(cell), dir);
        }
    }

    /// Where each tile is at this moment.
    fn tiles(&self, snapshot: &Snapshot<Jigsaw>) -> Vec<Tile> {
        let lattice = self.lattice();
        let mut cells_before = vec![Cell::default(); self.order.size.area() + 1];
        snapshot.from.board.placed().for_each(|(number, cell)| cells_before[usize::from(number)] = cell);
        let Controls { drag, head_start, stuck, .. } = self.controls;
        let progress = head_start + (1.0 - head_start) * snapshot.progress;
        let gap = snapshot.to.board.gap();
        let place = |(number, cell): (u8, Cell)| {
            let mut rect = lattice.between(cells_before[usize::from(number)], cell, progress);
            let is_in_run = |from: Cell| from.distance(cell) + cell.distance(gap) == from.distance(gap);
            if let Some(drag) = drag.filter(|drag| snapshot.progress >= 1.0 && is_in_run(drag.from)) {
                rect = rect.offset(toward(drag.dir) * drag.progress * lattice.side);
            }
            if let Some(bump) = snapshot.bump.filter(|_| stuck.is_none_or(|stuck| stuck == cell)) {
                rect = rect.offset(toward(bump.dir) * bump.lean * BUMP_DOTS);
            }
            Tile { number, rect }
        };
        snapshot.to.board.placed().map(place).collect()
    }
}
