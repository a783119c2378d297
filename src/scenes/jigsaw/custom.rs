//! Setting up a board of any size, with any picture.

use super::gallery::Gallery;
use super::picture::{self, Picture};
use super::{art, deal, draw, menu};
use crate::kit::{Context, Opened, Scene, Transition, settings};
use crate::rules::grid::Size;
use crate::rules::jigsaw::SIDES;
use crate::save::{Dial, FileKind, Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, GAP, LINE, MIST};
use crate::ui::widgets::{Answer, Button, Scroll};
use crate::words::tr;

const COLUMNS: Dial = Dial { name: "jigsaw.columns", range: SIDES, default: 4 };
const ROWS: Dial = Dial { name: "jigsaw.rows", range: SIDES, default: 4 };
const LAST_TILE: Switch = Switch { name: "jigsaw.custom-last-tile", default: true };
/// What the rows under the sample want, in portrait.
const ROWS_HEIGHT: f32 = 225.0;
const SMALLEST_SAMPLE: f32 = 104.0;

#[derive(Default)]
pub struct Custom {
    scroll: Scroll,
    /// Kept between passes, since finding a picture by its name reads the storage.
    chosen: Option<ChosenPicture>,
    is_removing: bool,
}

struct ChosenPicture {
    name: String,
    picture: Picture,
}

fn size(save: &Save) -> Size {
    Size::new(save.dial(&COLUMNS), save.dial(&ROWS))
}

/// Deals a picture as this screen was last set.
pub fn start(cx: &mut Context, picture: &Picture) -> Opened {
    deal::start(cx, size(&cx.save), menu::missing(&cx.save, LAST_TILE), picture)
}

impl Custom {
    fn picture(&mut self, save: &Save) -> Picture {
        let name = Picture::chosen_name(save);
        self.chosen.take_if(|chosen| chosen.name != name);
        let look_up = || ChosenPicture { name: name.into(), picture: Picture::named(save, name) };
        self.chosen.get_or_insert_with(look_up).picture.clone()
    }

    fn ask_to_remove(&mut self, cx: &mut Context, file: &str) {
        let remove = [Button::new(tr!("jigsaw.remove")).icon("icon.remove")];
        let Some(answer) = cx.ui.dialog(tr!("jigsaw.remove-question"), &remove, tr!("cancel")) else {
            return;
        };
        if answer != Answer::Dismissed {
            cx.save.remove_file(FileKind::Pictures, file);
            Picture::BuiltIn(picture::USUAL).choose(&mut cx.save);
        }
        self.is_removing = false;
    }
}

/// The picture as it will be cropped and cut. Returns whether it can be played.
fn show_sample(ui: &mut Ui, save: &Save, picture: &Picture, mut area: Rect) -> bool {
    let size = size(save);
    ui.canvas.label(&menu::bests_in_words(save, size), area.cut_bottom(LINE), Style::CENTER.color(MIST));
    match art::thumbnail(picture) {
        None => art::make_thumbnail(ui, save, picture),
        Some(Err(fault)) => {
            ui.canvas.paragraph(&fault.to_string(), area, Style::CENTER);
            ui.status = format!("{}. {fault}", ui.status);
            return false;
        }
        Some(Ok(art)) => {
            draw::thumbnail(&mut ui.canvas, art.as_ref(), size, area, 0.8);
        }
    }
    true
}

impl Scene for Custom {
    fn unique_name(&self) -> Option<&'static str> {
        Some("jigsaw.custom")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let picture = self.picture(&cx.save);
        let Context { ui, save, .. } = cx;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("jigsaw.custom"));
        let sample = if ui.screen.is_portrait() {
            area.cut_top((area.h - ROWS_HEIGHT).clamp(SMALLEST_SAMPLE, area.w.max(SMALLEST_SAMPLE)))
        } else {
            area = area.middle(vec2(area.w.min(2.0 * COLUMN_WIDTH), area.h.min(COLUMN_WIDTH)));
            area.cut_left((area.w * 0.45).floor())
        };
        let is_playable = show_sample(ui, save, &picture, sample.inset(GAP / 2.0));

        let mut wants_start = false;
        let mut wants_gallery = false;
        ui.rows(area, &mut self.scroll, |ui, rows| {
            let start = Button::new(tr!("start")).icon("icon.play").primary().enabled(is_playable);
            wants_start = ui.button(rows.normal(), start);
            let title = picture.title();
            let change = Button::new(tr!("jigsaw.choose-picture")).icon("jigsaw.photo").detail(&title);
            wants_gallery = ui.button(rows.tall(), change);
            settings::dial(ui, rows.tall(), save, tr!(COLUMNS.name), &COLUMNS, |count| count.to_string());
            settings::dial(ui, rows.tall(), save, tr!(ROWS.name), &ROWS, |count| count.to_string());
            settings::switch(ui, rows.normal(), save, LAST_TILE);
            if matches!(picture, Picture::Imported(_)) {
                self.is_removing |=
                    ui.button(rows.normal(), Button::new(tr!("jigsaw.remove")).icon("icon.remove"));
            }
        });
        if self.is_removing
            && let Picture::Imported(file) = &picture
        {
            self.ask_to_remove(cx, file);
        }
        if wants_start {
            let opened = start(cx, &picture);
            return cx.push(opened);
        }
        if wants_gallery {
            Transition::push(Gallery::new(&cx.save))
        } else {
            Transition::Stay.or_pop(is_leaving)
        }
    }
}
