//! The puzzles that were left midway.

use crate::kit::menu::resume;
use crate::kit::{Context, Scene, Transition, game, place};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::theme::PAPER;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const ROW_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct List(Scroll);

impl Scene for List {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut resumed = None;
        let is_leaving = cx.ui.page(tr!("unfinished"), &mut self.0, |ui, rows| {
            for puzzle in cx.save.all_unfinished() {
                let button = Button::new(&puzzle.title).detail(puzzle.game().map_or("", game::name));
                let picture = |canvas: &mut Canvas, window: Rect| {
                    if let Some(game) = puzzle.game() {
                        cx.games[game.index()].place.draw(
                            canvas,
                            canvas.screen.fit(place::SIZE, window),
                            0.0,
                        );
                    }
                };
                if ui.picture_button(rows.of_height(ROW_HEIGHT), button, PAPER, picture) {
                    resumed = Some(puzzle.link.clone());
                }
            }
        });
        resumed.map_or(Transition::Stay, |link| resume(cx, &link)).or_pop(is_leaving)
    }
}
