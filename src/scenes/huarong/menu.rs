//! Huarong Dao's own menu.

use super::campaign;
use super::draw::{SIZE, miniature};
use super::editor::HuarongEditorView;
use super::preview::draw_still;
use super::random::RandomPage;
use super::story::{HAS_SEEN_PROLOGUE, Prologue};
use super::workshop::Workshop;
use crate::kit::editor::Editor;
use crate::kit::menu::GameMenu;
use crate::kit::{Context, Scene, Transition};
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS};
use crate::rules::huarong::notation::LetteredBoard;
use crate::rules::origin::Origin;
use crate::save::Playthrough;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Backdrop;
use crate::ui::theme::GAP;
use crate::ui::widgets::Tile;
use crate::words::tr;

pub struct Menu;

enum Choice {
    Play,
    Map,
    FreePlay,
    Workshop,
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let next = campaign::first_unwon(&cx.save);
        let scenery = |name| move |canvas: &mut Canvas, window| canvas.scenery(name, window, 1.0, 0.0);
        let random = Tile::new(tr!("free-play"), |canvas, window| {
            draw_still(
                canvas,
                Rect { h: window.w * SIZE.y / SIZE.x, ..window }.inset(-GAP),
                LAYOUTS[CLASSIC / 2].start.pieces(),
            )
        });
        let menu = GameMenu {
            game: GAME,
            play: Choice::Play,
            play_detail: &next.title(),
            choices: vec![
                (Choice::Map, Tile::new(tr!("campaign.map"), scenery("retreat.tile.map"))),
                (Choice::FreePlay, random),
                (Choice::Workshop, Tile::new(tr!("huarong.workshop"), scenery("workshop.door.cast"))),
            ],
        };
        let response = menu.show(cx);
        let seconds = cx.ui.motion.ambient_seconds();
        miniature::draw_on_stage(&mut cx.ui.canvas, response.stage, seconds);
        match response.chosen {
            None => response.transition,
            Some(Choice::Play) if next.level == 0 && !cx.save.is_on(HAS_SEEN_PROLOGUE) => {
                Transition::push(Prologue::default())
            }
            Some(Choice::Play) => {
                let opened = next.open(cx);
                cx.push(opened)
            }
            Some(Choice::Map) => Transition::Push(next.picker()),
            Some(Choice::FreePlay) => Transition::push(RandomPage::default()),
            Some(Choice::Workshop) => Transition::push(Workshop::default()),
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(Backdrop("retreat.menu"))
    }
}

pub fn way_back(cx: &mut Context, playthrough: &Playthrough) -> Vec<Box<dyn Scene>> {
    match (&playthrough.origin, LetteredBoard::parse(&playthrough.link.board)) {
        (origin @ (Origin::MyLevel(_) | Origin::DraftTest(_)), Ok(board)) => {
            let page = Editor::<HuarongEditorView>::way_back(&cx.save, origin, &board.position);
            vec![Box::new(Workshop::default()), page]
        }
        (Origin::Dealt, _) => vec![Box::new(RandomPage::default())],
        _ => Vec::from_iter(campaign::level_of(playthrough).map(|level| level.picker())),
    }
}
