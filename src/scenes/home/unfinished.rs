//! The puzzles that were left midway.

use crate::kit::menu::resume;
use crate::kit::{Context, Scene, Transition, game};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

#[derive(Default)]
pub struct List(Scroll);

impl Scene for List {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut resumed = None;
        let is_leaving = cx.ui.page(tr!("unfinished"), &mut self.0, |ui, rows| {
            for puzzle in cx.save.all_unfinished() {
                let button =
                    Button::new(&puzzle.title).icon("icon.play").detail(puzzle.game().map_or("", game::name));
                if ui.button(rows.tall(), button) {
                    resumed = Some(puzzle.link.clone());
                }
            }
        });
        resumed.map_or(Transition::Stay, |link| resume(cx, &link)).or_pop(is_leaving)
    }
}
