//! Setting up a board of any size, with any picture.

use super::gallery::{Gallery, Purpose};
use super::picture::Picture;
use super::{art, deal, draw, menu, studio};
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition, settings};
use crate::rules::fault::Fault;
use crate::rules::grid::Size;
use crate::rules::jigsaw::SIDES;
use crate::save::{Dial, Save, Switch};
use crate::ui::Ui;
use crate::ui::layout::Rect;
use crate::ui::motion::Backdrop;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const PAGE_NAME: &str = "jigsaw.custom";
pub const GALLERY_NAME: &str = "jigsaw.custom-gallery";
const COLUMNS: Dial = Dial { name: "jigsaw.columns", range: SIDES, default: 4 };
const ROWS: Dial = Dial { name: "jigsaw.rows", range: SIDES, default: 4 };
const LAST_TILE: Switch = Switch { name: "jigsaw.custom-last-tile", default: true };

#[derive(Default)]
pub struct Custom {
    scroll: Scroll,
    /// Kept between passes, since finding a picture by its name reads the storage.
    chosen: Option<ChosenPicture>,
}

struct ChosenPicture {
    name: String,
    picture: Picture,
}

pub fn is_part_of_page(scene_name: &str) -> bool {
    [PAGE_NAME, GALLERY_NAME].contains(&scene_name)
}

fn size(save: &Save) -> Size {
    Size::new(save.dial(&COLUMNS), save.dial(&ROWS))
}

impl Custom {
    fn picture(&mut self, save: &Save) -> Picture {
        let name = Picture::chosen_name(save);
        self.chosen.take_if(|chosen| chosen.name != name);
        let look_up = || ChosenPicture { name: name.into(), picture: Picture::named(save, name) };
        self.chosen.get_or_insert_with(look_up).picture.clone()
    }
}

fn show_sample(ui: &mut Ui, save: &Save, picture: &Picture, area: Rect) {
    match art::thumbnail(picture) {
        None => art::make_thumbnail(ui, save, picture),
        Some(Err(_)) => {}
        Some(Ok(art)) => {
            let art = art.map(|art| art.framed(picture.frame(save)));
            draw::sample(&mut ui.canvas, art.as_ref(), size(save), area);
        }
    }
}

impl Scene for Custom {
    fn unique_name(&self) -> Option<&'static str> {
        Some(PAGE_NAME)
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let picture = self.picture(&cx.save);
        let Context { ui, save, .. } = cx;
        let fault = art::thumbnail(&picture).and_then(Result::err);
        let caption = fault.as_ref().map_or_else(|| menu::bests_in_words(save, size(save)), Fault::to_string);
        let page = SetupPage { title: tr!("jigsaw.custom"), caption: &caption, can_start: fault.is_none() };
        let mut wants_gallery = false;
        let page = page.show(ui, &mut self.scroll, &mut |ui, rows| {
            let title = picture.title();
            let change = Button::new(tr!("jigsaw.choose-picture")).icon("jigsaw.photo").detail(&title);
            wants_gallery = ui.button(rows.tall(), change);
            settings::dial(ui, rows.tall(), save, tr!(COLUMNS.name), &COLUMNS, |count| count.to_string());
            settings::dial(ui, rows.tall(), save, tr!(ROWS.name), &ROWS, |count| count.to_string());
            settings::switch(ui, rows.normal(), save, LAST_TILE);
        });
        show_sample(ui, save, &picture, page.preview);
        if page.wants_start {
            let opened = deal::start(cx, size(&cx.save), menu::missing(&cx.save, LAST_TILE), &picture);
            return cx.push(opened);
        }
        if wants_gallery {
            Transition::push(Gallery::new(&cx.save, Purpose::Choose))
        } else {
            Transition::Stay.or_pop(page.is_leaving)
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::BACKDROP)
    }
}
