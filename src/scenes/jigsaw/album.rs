//! The door for pictures: the studio's wall, where the album hangs, and the ways to a photo or a board of one's own.

use super::course::{self, PAGES, Page};
use super::custom::Custom;
use super::gallery::Gallery;
use super::studio::{self, MOUNT};
use super::tiles::{self, Tile, TileSet};
use super::{art, deal};
use crate::kit::{Context, Scene, Transition};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::text::{self, Style};
use crate::ui::theme::{COLUMN_WIDTH, Color, GAP, GOLD, INK, LINE, PAPER};
use crate::ui::widgets::Button;
use crate::words::tr;

const PLAY_HEIGHT: f32 = 46.0;
/// Of the controls, in landscape.
const CONTROLS_SHARE: f32 = 0.3;
/// Between two pictures, and the height of the cord that each hangs by.
const SPACING: f32 = 6.0;
/// Tracing paper, over a picture that is still to do.
const VEIL: Color = Color::of('T').faded(0.6);

#[derive(Default)]
pub struct Album {
    wall: Vec<Hanging>,
}

struct Hanging {
    page: &'static Page,
    /// Inside its mount.
    rect: Rect,
    state: State,
    is_hovered: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Finished,
    Next,
    Waiting,
}

enum Choice {
    Page(&'static Page),
    Photo,
    Custom,
}

/// A square for each page, in the rows that make them largest.
fn places(area: Rect) -> Vec<Rect> {
    let count = PAGES.len();
    let grid = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let side = |columns: usize| (area.size() / grid(columns)).min_element().floor();
    let columns = (1..=count).max_by_key(|&columns| side(columns) as u32).unwrap_or(count);
    let pitch = (area.size() / grid(columns)).min(Vec2::splat(1.15 * side(columns))).floor();
    let top = area.middle(pitch * grid(columns)).y;
    let place = |index: usize| {
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        let x = area.center().x + ((index % columns) as f32 - in_row as f32 / 2.0) * pitch.x;
        Rect::new(x, top + row as f32 * pitch.y, pitch.x, pitch.y).middle(Vec2::splat(side(columns)))
    };
    (0..count).map(place).collect()
}

/// Takes their room from the foot of `area`, or in landscape from its right.
fn show_controls(ui: &mut Ui, area: &mut Rect, next: Option<&'static Page>) -> Option<Choice> {
    let height = ui.screen.finger.max(2.0 * LINE);
    let mut room;
    let (photo, custom);
    if ui.screen.is_portrait() {
        room = area.cut_bottom(height + GAP + PLAY_HEIGHT);
        room = room.middle(vec2(room.w.min(COLUMN_WIDTH), room.h));
        let mut row = room.cut_top(height);
        photo = row.cut_left((0.58 * row.w).floor());
        custom = row;
    } else {
        room = area.cut_right((area.w * CONTROLS_SHARE).clamp(140.0, 180.0).floor());
        room = room.middle(vec2(room.w, 2.0 * (height + GAP) + PLAY_HEIGHT));
        photo = room.cut_top(height);
        custom = room.cut_top(height);
    }
    let mut chosen = None;
    if ui.button(photo, Button::new(tr!("jigsaw.use-photo")).icon("jigsaw.photo")) {
        chosen = Some(Choice::Photo);
    }
    if ui.button(custom, Button::new(tr!("jigsaw.custom")).icon("icon.grid")) {
        chosen = Some(Choice::Custom);
    }
    match next {
        Some(page) => {
            let title = page.title();
            let play = Button::new(tr!("jigsaw.play")).icon("icon.play").detail(&title);
            if ui.button(room, play.primary().large()) {
                chosen = Some(Choice::Page(page));
            }
        }
        None => ui.canvas.plaque(tr!("jigsaw.album.complete"), room),
    }
    chosen
}

impl Hanging {
    fn draw_backing(&self, canvas: &mut Canvas) {
        if self.state == State::Finished {
            studio::hang(canvas, self.rect);
        } else {
            canvas.fill(self.rect.inset(-2.0), if self.state == State::Next { INK } else { INK.faded(0.3) });
        }
    }

    /// The next one to do is shown as it will be dealt.
    fn draw_picture(&self, canvas: &mut Canvas) {
        let board = &self.page.board;
        let set = TileSet::new(art::built_in(self.page.picture).as_ref(), board.size());
        let lattice = tiles::lattice(self.rect, board.size());
        let dealt =
            || board.placed().map(|(number, cell)| Tile { number, rect: lattice.rect(cell) }).collect();
        let tiles = if self.state == State::Next { dealt() } else { set.solved(self.rect) };
        set.draw(canvas, &tiles, 0.0);
    }

    fn draw_cover(&self, canvas: &mut Canvas) {
        if self.state == State::Waiting {
            canvas.fill(self.rect, VEIL);
        }
        if self.state != State::Finished {
            let number = (self.page.index + 1).to_string();
            let tag = Rect { w: text::width(&number) + GAP, h: LINE - 2.0, ..self.rect };
            canvas.fill(tag, INK.faded(0.75));
            canvas.label(&number, tag, Style::CENTER.color(PAPER));
        }
        if self.state == State::Next || self.is_hovered {
            canvas.outline(self.rect.inset(-4.0), 2.0, if self.is_hovered { PAPER } else { GOLD });
        }
    }
}

impl Scene for Album {
    fn unique_name(&self) -> Option<&'static str> {
        Some("jigsaw.album")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, .. } = cx;
        let mut area = ui.safe_area();
        let title = format!("{} {}/{}", tr!("jigsaw.pictures"), course::finished(save).len(), PAGES.len());
        let is_leaving = ui.header(&mut area, &title);
        let next = course::next_from(save, 0);
        let mut chosen = show_controls(ui, &mut area, next);

        self.wall.clear();
        for (page, place) in PAGES.iter().zip(places(area)) {
            let spot = ui.hotspot(place.inset(1.0), &page.title(), page.index);
            let state = match next {
                Some(next) if next.index == page.index => State::Next,
                _ if page.is_finished(save) => State::Finished,
                _ => State::Waiting,
            };
            let rect = place.inset(MOUNT + SPACING / 2.0);
            self.wall.push(Hanging { page, rect, state, is_hovered: spot.is_hovered });
            if spot.fired {
                chosen = Some(Choice::Page(page));
            }
        }
        match chosen {
            Some(Choice::Page(page)) => {
                let opened = deal::open(cx, &page.link());
                cx.push(opened)
            }
            Some(Choice::Photo) => Gallery::ask_for_photo(cx),
            Some(Choice::Custom) => Transition::push(Custom::default()),
            None => Transition::Stay.or_pop(is_leaving),
        }
    }

    /// In layers, since each change between a picture and the atlas costs a draw call.
    fn draw(&self, canvas: &mut Canvas) {
        self.wall.iter().for_each(|hanging| hanging.draw_backing(canvas));
        self.wall.iter().for_each(|hanging| hanging.draw_picture(canvas));
        self.wall.iter().for_each(|hanging| hanging.draw_cover(canvas));
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::ALBUM_BACKDROP)
    }
}
