//! The door for pictures: the studio's wall, where the album hangs, and the ways to a photo or a board of one's own.

pub mod campaign;
mod hanging_scroll;

use super::art;
use super::custom::Custom;
use super::gallery::Gallery;
use super::studio;
use super::tiles::{self, TileSet};
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::jigsaw::album::{PAGES, Page};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Screen, Vec2, rect_around, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::text::{self, Style};
use crate::ui::theme::{COLUMN_WIDTH, CREAM, Color, GAP, GOLD, INK, LACQUER, LINE, PAPER, TAN, WALNUT};
use crate::ui::widgets::Button;
use crate::words::tr;
use hanging_scroll::HangingScroll;

const PLAY_HEIGHT: f32 = 46.0;
/// The controls take this share of a landscape's width.
const CONTROLS_SHARE: f32 = 0.3;
/// The least that a scroll's place is taller than it is wide.
const LEAST_TRIM: f32 = 13.0;
/// The most room that a scroll is given, as shares of its width.
const LOOSEST: Vec2 = vec2(1.15, 1.7);
/// A lower landscape has no room for a large picture over its controls.
const LOWEST_WITH_SHOWPIECE: f32 = 300.0;
/// What the floor takes of such a landscape.
const FLOOR_HEIGHT: f32 = 12.0;
const SILKS: [Color; 4] = [Color::of('H'), Color::of('A'), Color::of('3'), Color::of('U')];

#[derive(Default)]
pub struct AlbumWall {
    wall: Vec<Hanging>,
    /// Where one picture hangs large, on a wall with room for that.
    showpiece: Option<Rect>,
}

struct Hanging {
    page: &'static Page,
    scroll: HangingScroll,
    state: State,
    is_pointed_at: bool,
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

/// A place for each page's scroll, in the rows that make them largest and leave none alone.
fn places(area: Rect) -> Vec<Rect> {
    let count = PAGES.len();
    let grid = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32);
    let width = |columns: usize| (area.size() / grid(columns) - vec2(0.0, LEAST_TRIM)).min_element().floor();
    let columns = (1..=count)
        .filter(|columns| count % columns != 1)
        .max_by_key(|&columns| width(columns) as u32)
        .unwrap_or(count);
    let width = width(columns);
    let pitch = (area.size() / grid(columns)).min(LOOSEST * width).floor();
    let top = area.middle(pitch * grid(columns)).y;
    let place = |index: usize| {
        let row = index / columns;
        let in_row = columns.min(count - row * columns);
        let x = area.center().x + ((index % columns) as f32 - in_row as f32 / 2.0) * pitch.x;
        Rect::new(x, top + row as f32 * pitch.y, pitch.x, pitch.y).middle(vec2(width, pitch.y))
    };
    (0..count).map(place).collect()
}

struct Layout {
    wall: Rect,
    showpiece: Option<Rect>,
    photo: Rect,
    custom: Rect,
    play: Rect,
}

impl Layout {
    /// The controls are at the foot of `area`, or in landscape at its right.
    fn new(screen: Screen, mut area: Rect) -> Self {
        let height = screen.finger.max(2.0 * LINE);
        if screen.is_portrait() {
            let mut room = area.cut_bottom(height + GAP + PLAY_HEIGHT).no_wider_than(COLUMN_WIDTH);
            let mut row = room.cut_top(height);
            let photo = row.cut_left((0.58 * row.w).floor());
            return Self { wall: area, showpiece: None, photo, custom: row, play: room };
        }
        let has_showpiece = area.h >= LOWEST_WITH_SHOWPIECE;
        if has_showpiece {
            area.cut_bottom(FLOOR_HEIGHT);
        }
        let column = area.cut_right((area.w * CONTROLS_SHARE).clamp(140.0, 180.0).floor());
        let above = if has_showpiece { column.w + GAP } else { 0.0 };
        let mut room = column.middle(vec2(column.w, above + 2.0 * (height + GAP) + PLAY_HEIGHT));
        let showpiece = has_showpiece.then(|| room.cut_top(column.w).inset(studio::MOUNT + GAP));
        Self { wall: area, showpiece, photo: room.cut_top(height), custom: room.cut_top(height), play: room }
    }
}

fn show_controls(ui: &mut Ui, layout: &Layout, next: Option<&'static Page>) -> Option<Choice> {
    let mut chosen = None;
    if ui.button(layout.photo, Button::new(tr!("jigsaw.use-photo")).icon("jigsaw.photo")) {
        chosen = Some(Choice::Photo);
    }
    if ui.button(layout.custom, Button::new(tr!("jigsaw.custom")).icon("icon.grid")) {
        chosen = Some(Choice::Custom);
    }
    match next {
        Some(page) => {
            let title = campaign::level(page).title();
            let play = Button::new(tr!("campaign.play")).icon("icon.play").detail(&title);
            if ui.button(layout.play, play.primary().large()) {
                chosen = Some(Choice::Page(page));
            }
        }
        None => ui.canvas.plaque(tr!("jigsaw.album.complete"), layout.play),
    }
    chosen
}

/// Paper that is ruled for a board of this size.
fn draw_blank(canvas: &mut Canvas, place: Rect, size: Size) {
    canvas.fill(place, TAN);
    let lattice = tiles::lattice(place, size);
    size.cells().for_each(|cell| canvas.fill(lattice.rect(cell).inset(0.5), CREAM));
    canvas.label("?", place, Style::CENTER.color(WALNUT).zoom((place.h / (1.5 * LINE)).max(1.0)));
}

impl Hanging {
    fn draw_backing(&self, canvas: &mut Canvas) {
        // So that in rows of four no column is all of one colour.
        let shade = self.page.index + self.page.index / SILKS.len();
        let silk = if self.state == State::Finished { LACQUER } else { SILKS[shade % SILKS.len()] };
        if self.state == State::Next || self.is_pointed_at {
            let halo = if self.is_pointed_at { PAPER } else { GOLD };
            canvas.rounded(self.scroll.silk.inset(-4.0), halo.faded(0.5));
            canvas.rounded(self.scroll.silk.inset(-2.0), halo);
        }
        self.scroll.draw(canvas, silk);
    }

    /// A picture is seen whole only once it is earned. The next is shown as it will be dealt, and the rest are blank.
    fn draw_picture(&self, canvas: &mut Canvas, place: Rect) {
        let board = &self.page.board;
        if self.state == State::Waiting {
            return draw_blank(canvas, place, board.size());
        }
        let set = TileSet::new(art::built_in(self.page.picture).as_ref(), board.size());
        let tiles = if self.state == State::Next { tiles::placed(board, place) } else { set.solved(place) };
        set.draw(canvas, &tiles, 0.0);
    }

    /// Its number, or a star once it is finished.
    fn draw_tag(&self, canvas: &mut Canvas) {
        let center = self.scroll.tag();
        if self.state == State::Finished {
            canvas.outline(self.scroll.picture.inset(-1.0), 1.0, GOLD);
            return canvas.sprite_at("ui.star", center, 1.0);
        }
        let number = (self.page.index + 1).to_string();
        let tag = rect_around(center, vec2(text::width(&number) + GAP, LINE - 3.0));
        canvas.rounded(tag, CREAM);
        canvas.label(&number, tag, Style::CENTER.color(INK));
    }
}

impl AlbumWall {
    /// The picture that is pointed at, or else the next to do.
    fn draw_showpiece(&self, canvas: &mut Canvas, place: Rect) {
        let pointed_at = self.wall.iter().find(|hanging| hanging.is_pointed_at);
        let next = self.wall.iter().find(|hanging| hanging.state == State::Next);
        let Some(hanging) = pointed_at.or(next).or(self.wall.last()) else { return };
        studio::hang(canvas, place);
        canvas.fill(place, WALNUT);
        hanging.draw_picture(canvas, place);
    }
}

impl Scene for AlbumWall {
    fn unique_name(&self) -> Option<&'static str> {
        Some("jigsaw.album")
    }

    fn update(&mut self, cx: &mut Context) -> Transition {
        let Context { ui, save, .. } = cx;
        let mut area = ui.safe_area();
        let title = format!("{} {}/{}", tr!("jigsaw.pictures"), campaign::finished(save).len(), PAGES.len());
        let is_leaving = ui.header(&mut area, &title);
        let next = campaign::next(save);
        let layout = Layout::new(ui.screen, area);
        self.showpiece = layout.showpiece;
        let mut chosen = show_controls(ui, &layout, next);

        self.wall.clear();
        for (page, place) in PAGES.iter().zip(places(layout.wall)) {
            let spot = ui.hotspot(place.inset(1.0), &campaign::level(page).title(), page.index);
            let state = match next {
                Some(next) if next.index == page.index => State::Next,
                _ if campaign::is_finished(page, save) => State::Finished,
                _ => State::Waiting,
            };
            let scroll = HangingScroll::new(place);
            self.wall.push(Hanging {
                page,
                scroll,
                state,
                is_pointed_at: spot.is_hovered || spot.is_focused,
            });
            if spot.fired {
                chosen = Some(Choice::Page(page));
            }
        }
        match chosen {
            Some(Choice::Page(page)) => {
                let opened = campaign::level(page).open_from_picker(cx);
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
        self.wall.iter().for_each(|hanging| hanging.draw_picture(canvas, hanging.scroll.picture));
        self.wall.iter().for_each(|hanging| hanging.draw_tag(canvas));
        if let Some(place) = self.showpiece {
            self.draw_showpiece(canvas, place);
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(studio::ALBUM_BACKDROP)
    }
}
