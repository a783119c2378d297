//! Pictures as cards, after one that brings in a new photo. Photos are removed here too.

use super::framing::Framing;
use super::picture::{self, Picture};
use super::tiles::TileSet;
use super::{art, custom, studio};
use crate::kit::pinboard::Pinboard;
use crate::kit::{Context, Request, Scene, Transition};
use crate::platform::FileFilter;
use crate::rules::grid::Size;
use crate::save::{FileKind, Save};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Backdrop;
use crate::ui::text::Style;
use crate::ui::theme::{COLUMN_WIDTH, INK, LACQUER, MIST};
use crate::ui::widgets::{Answer, Button, Card, Figure, Picker, draw_photos};
use crate::words::tr;

const SAMPLE_SIZE: Size = Size::new(3, 3);
/// The photo that is about to be removed takes this share of the screen's height.
const FIGURE_SHARE: f32 = 0.22;
const BADGE_SIDE: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Any picture, for a custom board.
    Choose,
    /// One of the player's photos, to frame and play.
    Frame,
}

pub struct Gallery {
    purpose: Purpose,
    picker: Picker,
    pictures: Vec<Picture>,
    /// That of the save's files when `pictures` were listed.
    revision: u64,
    /// Only the photos that can be removed are shown, and a press asks to remove one.
    is_removing: bool,
    /// The one that the question is about.
    to_remove: Option<Picture>,
}

fn listed(save: &Save, purpose: Purpose) -> Vec<Picture> {
    Picture::all(save)
        .into_iter()
        .filter(|picture| purpose == Purpose::Choose || picture.is_photo())
        .collect()
}

fn is_removable(picture: &Picture) -> bool {
    matches!(picture, Picture::Imported(_))
}

fn removal_question(save: &Save, picture: &Picture) -> String {
    let name = picture.name();
    let links = save.playthroughs().into_iter().map(|game| &game.link);
    let games = match links.filter(|link| link.option("picture") == Some(&name)).count() {
        0 => return tr!("jigsaw.remove-question").into(),
        1 => tr!("jigsaw.remove-used-by.one").into(),
        count => tr!("jigsaw.remove-used-by.many", count = count),
    };
    format!("{}\n{games}", tr!("jigsaw.remove-question"))
}

impl Gallery {
    pub fn new(save: &Save, purpose: Purpose) -> Self {
        Self {
            purpose,
            picker: Picker::default(),
            pictures: listed(save, purpose),
            revision: save.files_revision(),
            is_removing: false,
            to_remove: None,
        }
    }

    /// A player with no photos yet goes straight to the picker.
    pub fn ask_for_photo(cx: &mut Context) -> Transition {
        let gallery = Gallery::new(&cx.save, Purpose::Frame);
        if gallery.pictures.is_empty() {
            cx.requests.push(Request::Pick(FileFilter::Picture));
            return Transition::Stay;
        }
        Transition::push(gallery)
    }

    fn title(&self) -> &'static str {
        match self.purpose {
            _ if self.is_removing => tr!("jigsaw.remove-which"),
            Purpose::Choose => tr!("jigsaw.choose-picture"),
            Purpose::Frame => tr!("jigsaw.my-photos"),
        }
    }

    /// `None` is the card that adds a photo.
    fn cards(&self) -> Vec<Option<Picture>> {
        let pictures = self.pictures.iter().cloned();
        if self.is_removing {
            pictures.filter(is_removable).map(Some).collect()
        } else {
            [None].into_iter().chain(pictures.map(Some)).collect()
        }
    }

    fn show_remove_button(&mut self, ui: &mut Ui, area: &mut Rect) {
        if !self.pictures.iter().any(is_removable) {
            self.is_removing = false;
            return;
        }
        let row = area.cut_bottom(ui.screen.finger);
        let button = if self.is_removing {
            Button::new(tr!("jigsaw.remove-done"))
        } else {
            Button::new(tr!("jigsaw.remove-a-photo")).icon("icon.remove")
        };
        self.is_removing ^= ui.button(row.no_wider_than(COLUMN_WIDTH), button);
    }

    /// Returns the index of the one that was pressed.
    fn show_cards(&mut self, cx: &mut Context, area: Rect, cards: &[Option<Picture>]) -> Option<usize> {
        let mut thumbnails = Vec::new();
        let mut windows = Vec::new();
        let mut lacking = None;
        let area = Pinboard::new(area, cards.len(), Picker::MOST_COLUMNS).draw(&mut cx.ui.canvas);
        let picked = self.picker.show(&mut cx.ui, area, cards.len(), &mut |canvas, index, rect| {
            let Some(picture) = &cards[index] else {
                canvas.sprite_at("studio.photos", rect.center(), 2.0);
                return Card { title: tr!("jigsaw.add-photo").into(), ..Card::default() };
            };
            windows.push(rect);
            match art::thumbnail(picture) {
                None => lacking = lacking.or(Some(picture)),
                Some(Err(_)) => canvas.label("?", rect, Style::CENTER.color(MIST).zoom(2.0)),
                Some(Ok(Some(art))) => thumbnails.push((art.bitmap, rect)),
                Some(Ok(None)) => {
                    let set = TileSet::new(None, SAMPLE_SIZE);
                    set.draw(canvas, &set.solved(art::fit(canvas.screen, None, SAMPLE_SIZE, rect)), 1.0);
                }
            }
            Card { title: picture.title(), ..Card::default() }
        });
        cx.ui.canvas.clipped(area, |canvas| {
            draw_photos(canvas, &thumbnails);
            windows.iter().filter(|_| self.is_removing).for_each(|&window| draw_remove_badge(canvas, window));
        });
        if let Some(picture) = lacking {
            art::make_thumbnail(&mut cx.ui, &cx.save, picture);
        }
        picked
    }

    fn ask_to_remove(&mut self, cx: &mut Context) {
        let Some(picture @ Picture::Imported(file)) = &self.to_remove else { return };
        let remove = [Button::new(tr!("jigsaw.remove")).icon("icon.remove")];
        let draw = |canvas: &mut Canvas, room: Rect| {
            if let Some(Ok(Some(art))) = art::thumbnail(picture) {
                let place = canvas.screen.fit(art.bitmap.size(), room.inset(studio::MOUNT));
                studio::mount(canvas, place);
                canvas.bitmap(&art.bitmap, art.bitmap.rect(), place);
            }
        };
        let figure = Figure { height: (cx.ui.screen.rect.h * FIGURE_SHARE).floor(), draw: &draw };
        let question = removal_question(&cx.save, picture);
        let Some(answer) = cx.ui.dialog_with(&question, Some(figure), &remove, tr!("cancel")) else { return };
        if answer != Answer::Dismissed {
            cx.save.remove_file(FileKind::Pictures, file);
            self.pictures.retain(|each| each != picture);
            if Picture::chosen_name(&cx.save) == picture.name() {
                Picture::BuiltIn(picture::USUAL).choose(&mut cx.save);
            }
        }
        self.to_remove = None;
    }
}

fn draw_remove_badge(canvas: &mut Canvas, window: Rect) {
    let badge = Rect::new(window.right() - BADGE_SIDE, window.y, BADGE_SIDE, BADGE_SIDE);
    canvas.rounded(badge, INK);
    canvas.rounded(badge.inset(1.0), LACQUER);
    canvas.sprite_at("icon.remove", badge.center(), 1.0);
}

impl Scene for Gallery {
    fn unique_name(&self) -> Option<&'static str> {
        (self.purpose == Purpose::Choose).then_some(custom::GALLERY_NAME)
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        if self.revision != cx.save.files_revision() {
            self.revision = cx.save.files_revision();
            self.pictures = listed(&cx.save, self.purpose);
        }
        let mut area = cx.ui.safe_area();
        let is_leaving = cx.ui.header(&mut area, self.title());
        self.show_remove_button(&mut cx.ui, &mut area);
        let mut cards = self.cards();
        match self.show_cards(cx, area, &cards).map(|index| cards.swap_remove(index)) {
            Some(None) => cx.requests.push(Request::Pick(FileFilter::Picture)),
            Some(Some(picture)) if self.is_removing => self.to_remove = Some(picture),
            Some(Some(picture)) if self.purpose == Purpose::Frame => {
                let opened = Framing::open(cx, picture);
                return cx.push(opened);
            }
            Some(Some(picture)) => {
                picture.choose(&mut cx.save);
                return Transition::Pop;
            }
            None => {}
        }
        self.ask_to_remove(cx);
        Transition::Stay.or_pop(is_leaving)
    }

    /// A full board would leave only scraps of the furniture in sight.
    fn backdrop(&self) -> Option<Backdrop> {
        Some(if self.cards().len() > Picker::MOST_COLUMNS {
            studio::ALBUM_BACKDROP
        } else {
            studio::BACKDROP
        })
    }
}
