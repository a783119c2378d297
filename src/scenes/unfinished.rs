//! The puzzles that were left midway.

use super::{Context, Scene, Transition, games};
use crate::save::Unfinished;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

pub fn continue_button(game: &Unfinished) -> Button<'_> {
    Button::new(tr!("continue")).icon("icon.play").detail(&game.title).primary()
}

pub fn resume(cx: &mut Context, link: &str) -> Transition {
    let opened = games::open_link(cx, link);
    cx.push(opened)
}

#[derive(Default)]
pub struct List(Scroll);

impl Scene for List {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut resumed = None;
        let is_leaving = cx.ui.page(tr!("unfinished"), &mut self.0, |ui, rows| {
            for puzzle in cx.save.all_unfinished() {
                let button = Button::new(&puzzle.title)
                    .icon("icon.play")
                    .detail(puzzle.game().map_or("", games::name));
                if ui.button(rows.tall(), button) {
                    resumed = Some(puzzle.link.clone());
                }
            }
        });
        resumed.map_or(Transition::Stay, |link| resume(cx, &link)).or_pop(is_leaving)
    }
}
