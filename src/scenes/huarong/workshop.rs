//! The way into the editor: the generals at their council, round the classic layout.

use super::draw::{self, BoardLayout};
use super::editor::HuarongEditorView;
use super::library::LayoutLibrary;
use super::preview::draw_still;
use crate::kit::editor::{EditorView, Entered, show_doors};
use crate::kit::{Context, Scene, Transition};
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS};
use crate::ui::atlas::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, point, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::theme::{GAP, INK};
use crate::ui::widgets::{Scroll, Tile};
use crate::words::tr;

/// The whole picture, in pixels of the board's art.
const COUNCIL: Vec2 = vec2(250.0, 272.0);
/// The camp's art is this much coarser than the board's.
const CAMP_ZOOM: f32 = 2.0;
const BOARD_TOP: f32 = 4.0;
const STAGE_SHARE: f32 = 0.46;
const WIDEST: f32 = 580.0;
/// How often the banners and the fire change.
const FRAMES_A_SECOND: f32 = 2.0;

#[derive(Default)]
pub struct Workshop {
    scroll: Scroll,
    stage: Rect,
    seconds: f32,
}

impl Scene for Workshop {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let ui = &mut cx.ui;
        let mut area = ui.safe_area();
        let is_leaving = ui.header(&mut area, tr!("huarong.workshop"));
        if !ui.screen.is_portrait() {
            area = area.no_wider_than(WIDEST);
            self.stage = area.cut_left((STAGE_SHARE * area.w).floor());
        }
        let mut entered = None;
        let count = LayoutLibrary::count().to_string();
        ui.rows(area, &mut self.scroll, |ui, rows| {
            let library = Tile::new(tr!("huarong.library"), |canvas, window| {
                draw_still(canvas, window.inset(2.0), LAYOUTS[CLASSIC].start.pieces())
            });
            entered = show_doors(HuarongEditorView::MODULE, ui, rows, &cx.save, vec![library.detail(&count)])
        });
        if ui.screen.is_portrait() {
            self.stage = Rect { h: area.h - self.scroll.panel_height() - GAP, ..area };
        }
        self.seconds = ui.motion.ambient_seconds();
        match entered {
            Some(Entered::Scene(transition)) => transition,
            Some(Entered::Own(_)) => Transition::push(LayoutLibrary::new()),
            None => Transition::Stay.or_pop(is_leaving),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut council = canvas.screen.fit(COUNCIL, self.stage);
        // On a tall screen it stands on the grass, clear of the tents.
        council.y += (self.stage.bottom() - council.bottom()) * 0.75;
        let zoom = council.w / COUNCIL.x;
        let stand = |canvas: &mut Canvas, sprite: Sprite, foot: Vec2| {
            let center = foot - vec2(0.0, CAMP_ZOOM * sprite.size().y / 2.0);
            canvas.sprite_at(sprite, vec2(council.center().x, council.y) + center * zoom, CAMP_ZOOM * zoom);
        };
        let frame = (self.seconds * FRAMES_A_SECOND) as usize % 2;
        let banner = Sprite::named(["retreat.banner.red.0", "retreat.banner.red.1"][frame]);
        let footman = Sprite::named("retreat.footman");
        stand(canvas, banner.mirrored(), vec2(-98.0, 128.0));
        stand(canvas, banner, vec2(98.0, 128.0));
        stand(canvas, footman, vec2(-100.0, 150.0));
        stand(canvas, footman.mirrored(), vec2(100.0, 150.0));

        let size = draw::SIZE * zoom;
        let board =
            Rect::new(council.center().x - size.x / 2.0, council.y + BOARD_TOP * zoom, size.x, size.y);
        let pieces = LAYOUTS[CLASSIC].start.pieces();
        let places: Vec<_> = pieces.iter().map(|piece| point(piece.at)).collect();
        canvas.fill(board.offset(Vec2::splat(GAP * zoom)), INK.faded(0.4));
        BoardLayout::filling(board).draw(canvas, pieces, &places, 0.0);

        stand(canvas, Sprite::named("retreat.guan-yu"), vec2(-82.0, COUNCIL.y));
        stand(canvas, Sprite::named("retreat.zhang-fei").mirrored(), vec2(82.0, COUNCIL.y));
        stand(
            canvas,
            Sprite::named(["retreat.fire.0", "retreat.fire.1"][frame]),
            vec2(0.0, COUNCIL.y - 14.0),
        );
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(Backdrop("workshop.council"))
    }
}
