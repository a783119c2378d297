//! Setting up a board of any size, with any picture.

use super::gallery::Gallery;
use super::picture::{self, Picture};
use super::studio::{self, MOUNT};
use super::{art, deal, draw, menu};
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Opened, Scene, Transition, settings};
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::jigsaw::SIDES;
use crate::save::{Dial, FileKind, Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Backdrop;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Answer, Button, Scroll};
use crate::words::tr;

const COLUMNS: Dial = Dial { name: "jigsaw.columns", range: SIDES, default: 4 };
const ROWS: Dial = Dial { name: "jigsaw.rows", range: SIDES, default: 4 };
const LAST_TILE: Switch = Switch { name: "jigsaw.custom-last-tile", default: true };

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

/// The picture as it will be cropped and cut.
fn show_sample(ui: &mut Ui, save: &Save, picture: &Picture, area: Rect) {
    ui.canvas.scenery(studio::WALL, area, 1.0, 0.0);
    match art::thumbnail(picture) {
        None => art::make_thumbnail(ui, save, picture),
        Some(Err(_)) => {}
        Some(Ok(art)) => {
            let area = area.inset(MOUNT + GAP);
            studio::mount(&mut ui.canvas, art::fit(ui.screen, art.as_ref(), size(save), area));
            draw::thumbnail(&mut ui.canvas, art.as_ref(), size(save), area, 0.8);
        }
    }
}

impl Scene for Custom {
    fn unique_name(&self) -> Option<&'static str> {
        Some("jigsaw.custom")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let picture = self.picture(&cx.save);
        let Context { ui, save, .. } = cx;
        let fault = art::thumbnail(&picture).and_then(Result::err);
        let caption = fault.as_ref().map_or_else(|| menu::bests_in_words(save, size(save)), Fault::to_string);
        let page = SetupPage { title: tr!("jigsaw.custom"), caption: &caption, can_start: fault.is_none() };
        let mut wants_gallery = false;
        let page = page.show(ui, &mut self.scroll, |ui, rows| {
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
        show_sample(ui, save, &picture, page.preview);
        if self.is_removing
            && let Picture::Imported(file) = &picture
        {
            self.ask_to_remove(cx, file);
        }
        if page.wants_start {
            let opened = start(cx, &picture);
            return cx.push(opened);
        }
        if wants_gallery {
            Transition::push(Gallery::new(&cx.save))
        } else {
            Transition::Stay.or_pop(page.is_leaving)
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::BACKDROP)
    }
}
