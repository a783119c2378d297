//! The jigsaw's menu: a board on the easel, the three presets, and the doors to pictures and to numbers.

use super::album::{AlbumWall, campaign};
use super::deal::{self, PRESETS, Preset};
use super::draw::{self, FRAME};
use super::picture::Picture;
use super::tiles::{self, TileSet};
use super::{art, numbers, studio};
use crate::kit::menu::GameMenu;
use crate::kit::records::PersonalBests;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::{Dir, Size};
use crate::rules::jigsaw::album::{PAGES, Page};
use crate::rules::jigsaw::{GAME, Missing};
use crate::rules::kind::Kind;
use crate::save::{Save, Switch};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, toward};
use crate::ui::motion::{Backdrop, ease};
use crate::ui::theme::GAP;
use crate::ui::widgets::Tile;
use crate::words::{size_in_words, tr};

pub const LAST_TILE: Switch = Switch { name: "jigsaw.last-tile", default: false };
/// The board on the easel, as a share of the stage's width and of its height.
const BOARD_SHARE: Vec2 = Vec2::new(0.42, 0.5);
/// Its last tile slides out or back this often.
const SLIDE_SECONDS: f32 = 2.0;
/// The most room that a finished picture takes on the wall.
const HUNG_PITCH: f32 = 64.0;

enum Choice {
    Page(&'static Page),
    Preset(&'static Preset),
    Pictures,
    Numbers,
}

pub struct Menu {
    /// It stands on the easel, and Play deals it once the album is full.
    offered: &'static Preset,
    /// The pictures of the album that may hang behind it.
    finished: Vec<&'static Page>,
    stage: Rect,
    seconds: f32,
}

impl Menu {
    pub fn new(save: &Save) -> Self {
        Self { offered: first_not_won(save), finished: Vec::new(), stage: Rect::default(), seconds: 0.0 }
    }
}

pub fn missing(save: &Save, last_tile: Switch) -> Missing {
    if save.is_on(last_tile) { Missing::Last } else { Missing::Random }
}

/// The records at a size.
pub fn bests_in_words(save: &Save, size: Size) -> String {
    PersonalBests::of_kind(save, GAME, Kind::Shuffle(size))
        .in_words()
        .unwrap_or_else(|| tr!("jigsaw.no-bests").into())
}

fn best_time(save: &Save, preset: &Preset) -> Option<String> {
    PersonalBests::of_kind(save, GAME, Kind::Shuffle(preset.size)).time()
}

/// Or the hardest, once all are won.
fn first_not_won(save: &Save) -> &'static Preset {
    PRESETS.iter().find(|preset| best_time(save, preset).is_none()).unwrap_or(&PRESETS[PRESETS.len() - 1])
}

fn draw_hung(canvas: &mut Canvas, picture: &'static str, rect: Rect) {
    let Some(art) = art::built_in(picture) else { return };
    studio::hang(canvas, rect);
    canvas.bitmap(&art.bitmap, art.bitmap.rect(), rect);
}

/// The three tiles of the smallest board, in a row.
fn draw_numbers(canvas: &mut Canvas, window: Rect) {
    canvas.scenery(studio::WALL, window, 1.0, 0.0);
    let side = (window.w / 3.0).min(window.h) - GAP;
    let tile = |number: u8| {
        let along = Vec2::X * (f32::from(number) - 2.0) * (side + 1.0);
        tiles::Tile { number, rect: window.middle(Vec2::splat(side)).offset(along) }
    };
    TileSet::new(None, Size::new(2, 2)).draw(canvas, &[1, 2, 3].map(tile), 1.0);
}

fn draw_album_cover(canvas: &mut Canvas, window: Rect) {
    canvas.scenery(studio::WALL, window, 1.0, 0.0);
    let side = window.h - 2.0 * studio::MOUNT - 2.0;
    for (place, Preset { picture, .. }) in (-1..).zip(PRESETS) {
        let along = Vec2::X * place as f32 * (window.h + 1.0);
        draw_hung(canvas, picture, window.middle(Vec2::splat(side)).offset(along));
    }
}

impl Menu {
    /// The furthest pictures that the player has finished: beside the easel, or in landscape above it.
    fn draw_finished(&self, canvas: &mut Canvas, board: Rect) {
        let frame = board.inset(-FRAME - studio::TIMBER);
        let is_beside = canvas.screen.is_portrait();
        let wall = if is_beside {
            let height = frame.center().y - self.stage.y;
            Rect::new(frame.right(), self.stage.y, self.stage.right() - frame.right(), height)
        } else {
            let left = board.center().x - studio::TIMBER;
            Rect::new(left, self.stage.y, self.stage.right() - left, frame.y - studio::TIMBER - self.stage.y)
        };
        let pitch = wall.size().min_element().min(HUNG_PITCH).floor();
        let count = (wall.size().max_element() / pitch) as usize;
        for (index, page) in self.finished.iter().rev().take(count).enumerate() {
            let place = if is_beside { wall.row(index, count) } else { wall.column(index, count) };
            draw_hung(canvas, page.picture, place.middle(Vec2::splat(pitch)).inset(studio::MOUNT + 3.0));
        }
    }
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.offered = first_not_won(&cx.save);
        let titles = PRESETS.each_ref().map(|preset| size_in_words(preset.size));
        self.finished = campaign::finished(&cx.save);
        let progress = format!("{}/{}", self.finished.len(), PAGES.len());
        let numbers_caption = numbers::caption(&cx.save);
        let choices = vec![
            (Choice::Pictures, Tile::new(tr!("jigsaw.pictures"), draw_album_cover).detail(&progress)),
            (Choice::Numbers, Tile::new(tr!("numbers.name"), draw_numbers).detail(&numbers_caption)),
        ];
        let sizes = PRESETS.iter().zip(&titles).map(|(preset, title)| (Choice::Preset(preset), &title[..]));
        let (play, play_detail) = match campaign::next(&cx.save) {
            Some(page) => (Choice::Page(page), campaign::level(page).title()),
            None => (Choice::Preset(self.offered), self.offered.title()),
        };
        let menu = GameMenu { game: GAME, play, play_detail: &play_detail, choices };
        let response = menu.show_with_shortcuts(cx, sizes.collect());
        self.stage = response.stage;
        self.seconds = cx.ui.motion.ambient_seconds();
        match response.chosen {
            Some(Choice::Page(page)) => {
                let opened = campaign::level(page).open(cx);
                cx.push(opened)
            }
            Some(Choice::Preset(&Preset { size, picture, .. })) => {
                let opened = deal::start(cx, size, missing(&cx.save, LAST_TILE), &Picture::BuiltIn(picture));
                cx.push(opened)
            }
            Some(Choice::Pictures) => Transition::push(AlbumWall::default()),
            Some(Choice::Numbers) => {
                let opened = numbers::open_last(cx);
                cx.push(opened)
            }
            None => response.transition,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Preset { size, picture, .. } = *self.offered;
        let board = studio::place_on_easel(self.stage, BOARD_SHARE);
        let set = TileSet::new(art::built_in(picture).as_ref(), size);
        let mut tiles = set.solved(board);
        tiles.pop();
        if let Some(last) = tiles.last_mut() {
            let turns = self.seconds / SLIDE_SECONDS;
            let slid = ease(5.0 * turns.fract() - 4.0);
            let out = if (turns as u32).is_multiple_of(2) { slid } else { 1.0 - slid };
            last.rect = last.rect.offset(toward(Dir::Right) * out * tiles::lattice(board, size).side);
        }
        self.draw_finished(canvas, board);
        studio::easel(canvas, board, self.stage.bottom());
        draw::tray(canvas, board, size, size.cell(size.area() - 1));
        draw::tiles(canvas, &set, board, &tiles);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(if self.finished.is_empty() { studio::MENU_BACKDROP } else { studio::HUNG_MENU_BACKDROP })
    }
}
