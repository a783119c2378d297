//! Who Cao Cao is: three panels before the first lesson, and the whole story on a page.

use super::campaign;
use crate::kit::text_page::TextPage;
use crate::kit::{Context, Scene, Transition};
use crate::save::Switch;
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::text::{self, Style};
use crate::ui::theme::{AWARD, COLUMN_WIDTH, GAP, INK, PANEL_MARGIN};
use crate::ui::widgets::Button;
use crate::words::tr;

pub const HAS_SEEN_PROLOGUE: Switch = Switch { name: "huarong.seen-prologue", default: false };
const PAGE_PICTURE_HEIGHT: f32 = 110.0;
const BUTTON_HEIGHT: f32 = 36.0;
const SKIP_SHARE: f32 = 0.3;
/// The words and buttons take this share of a landscape's width.
const COLUMN_SHARE: f32 = 0.52;

struct Panel {
    backdrop: Backdrop,
    /// The piece that it introduces.
    portrait: Option<&'static str>,
    /// The key of its words.
    caption: &'static str,
}

const PANELS: [Panel; 3] = [
    Panel {
        backdrop: Backdrop("retreat.camp.ending"),
        portrait: Some("huarong.cao-cao"),
        caption: "huarong.prologue.fleet",
    },
    Panel { backdrop: Backdrop("retreat.menu"), portrait: None, caption: "huarong.prologue.fire" },
    Panel { backdrop: Backdrop("retreat.marsh.ending"), portrait: None, caption: "huarong.prologue.road" },
];

#[derive(Default)]
pub struct Prologue {
    shown: usize,
}

impl Panel {
    /// Draws its portrait and its words on paper that stands on the foot of `room`.
    fn draw(&self, canvas: &mut Canvas, mut room: Rect) {
        let caption = tr!(self.caption);
        let portrait = self.portrait.map(Sprite::named);
        let above = portrait.map_or(0.0, |portrait| portrait.size().y / 2.0);
        let words_height = text::height(caption, room.w - 2.0 * PANEL_MARGIN);
        let paper = room.cut_bottom(above + words_height + 2.0 * PANEL_MARGIN);
        canvas.slab(paper, AWARD);
        canvas.paragraph(
            caption,
            paper.inset(PANEL_MARGIN).cut_bottom(words_height),
            Style::CENTER.color(INK),
        );
        if let Some(portrait) = portrait {
            canvas.sprite_at(portrait, vec2(paper.center().x, paper.y + GAP), 1.0);
        }
    }
}

impl Scene for Prologue {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        let mut area = ui.safe_area();
        let title = format!("{} {}/{}", tr!("huarong.stage.cliffs.title"), self.shown + 1, PANELS.len());
        let is_leaving = ui.header(&mut area, &title);
        let panel = &PANELS[self.shown];
        ui.status = format!("{title}. {}", tr!(panel.caption));
        let width = if ui.screen.is_portrait() { area.w } else { area.w * COLUMN_SHARE };
        let mut column = if ui.screen.is_portrait() { area } else { area.cut_right(width.floor()) }
            .no_wider_than(COLUMN_WIDTH);
        let mut row = column.cut_bottom(BUTTON_HEIGHT.max(ui.screen.finger));
        panel.draw(&mut ui.canvas, column);

        let is_last = self.shown + 1 == PANELS.len();
        let wants_skip = !is_last
            && ui.button(
                row.cut_left((row.w * SKIP_SHARE).floor()),
                Button::new(tr!("huarong.prologue.skip")),
            );
        let onward = Button::new(if is_last { tr!("campaign.play") } else { tr!("huarong.prologue.next") });
        let wants_onward = ui.button(row, onward.icon("icon.play").primary().large());
        if wants_skip || (wants_onward && is_last) {
            cx.save.set(HAS_SEEN_PROLOGUE.name, true);
            let opened = campaign::place(0).open(cx);
            return cx.replace(opened);
        }
        self.shown += usize::from(wants_onward);
        Transition::Stay.or_pop(is_leaving)
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(PANELS[self.shown].backdrop)
    }
}

pub fn page() -> TextPage {
    let draw = |canvas: &mut Canvas, rect: Rect| canvas.scenery("retreat.marsh.ending", rect, 1.0, 0.0);
    TextPage::new(tr!("huarong.story"), tr!("huarong.story.text")).with_picture(PAGE_PICTURE_HEIGHT, draw)
}
