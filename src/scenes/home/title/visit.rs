//! The town without its signs, to look round and to share as a picture.

use super::town::{Sight, Town};
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Dir;
use crate::ui::atlas::Sprite;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, GAP, GOLD, INK, LINE, NOTICE};
use crate::ui::widgets::Button;
use crate::words::tr;

const SHARE_WIDTH: f32 = 64.0;
const WIDEST_CAPTION: f32 = 1.4 * COLUMN_WIDTH;

#[derive(Default)]
pub struct Visit {
    town: Town,
    chosen: Option<Sight>,
}

impl Visit {
    /// Goes round the things, and then the lanterns.
    fn step(&mut self, is_forward: bool) {
        let things = (0..self.town.growth.shown().count()).map(Sight::Thing);
        let sights: Vec<_> = [None].into_iter().chain(things.chain([Sight::Lanterns]).map(Some)).collect();
        let here = sights.iter().position(|&sight| sight == self.chosen).unwrap_or(0);
        self.chosen = sights[(here + if is_forward { 1 } else { sights.len() - 1 }) % sights.len()];
    }
}

impl Scene for Visit {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.town.refresh(cx);
        let mut view = cx.ui.safe_area();
        let summary = self.town.growth.in_words();
        if cx.ui.is_capturing {
            let foot = view.cut_bottom(LINE + 2.0 * GAP);
            self.town.show(cx, view);
            cx.ui.canvas.plaque(&summary, foot);
            return Transition::Stay;
        }
        let finger = cx.ui.screen.finger;
        let lines = if cx.ui.screen.is_portrait() { 4.0 } else { 2.0 };
        let mut caption = view.cut_bottom(finger.max(lines * LINE + 2.0 * GAP)).no_wider_than(WIDEST_CAPTION);
        let layout = self.town.show(cx, view);
        let ui = &mut cx.ui;
        if let Some(rect) = self.chosen.and_then(|sight| self.town.rect_of(sight, &layout)) {
            ui.canvas.outline(rect.inset(-3.0), 1.0, INK);
            ui.canvas.outline(rect.inset(-2.0), 1.0, GOLD);
        }

        let mut top = Rect { h: finger, ..view };
        let is_leaving = ui.back_button(top.cut_left(finger));
        let share = Button::new(tr!("town.share"));
        let is_shared = cx.can_share_pictures && ui.button(top.cut_right(SHARE_WIDTH), share);
        let arrow = Sprite::named("icon.next");
        let previous = Button::new(tr!("town.previous")).icon(arrow.mirrored()).wordless();
        if ui.action(Action::Move(Dir::Left)) | ui.button(caption.cut_left(finger), previous) {
            self.step(false);
        }
        let following = Button::new(tr!("town.following")).icon(arrow).wordless();
        if ui.action(Action::Move(Dir::Right)) | ui.button(caption.cut_right(finger), following) {
            self.step(true);
        }
        self.chosen = self.town.pressed(ui, &layout, view).or(self.chosen);
        let words = self
            .chosen
            .map_or_else(|| format!("{summary}\n{}", tr!("town.how")), |sight| self.town.words_for(sight));
        ui.canvas.slab(caption, NOTICE);
        ui.canvas.paragraph(&words, caption.inset(GAP).offset(vec2(0.0, -1.0)), Style::CENTER.color(INK));
        ui.status = format!("{}. {words}", tr!("town"));
        if is_shared {
            cx.share_view(tr!("town.share.text", summary = summary));
        }
        Transition::Stay.or_pop(is_leaving)
    }
}
