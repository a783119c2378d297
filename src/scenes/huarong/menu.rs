//! Huarong Dao's own menu, and its story.

use super::campaign;
use super::draw::{SIZE, miniature};
use super::editor::HuarongEditorView;
use super::preview::draw_still;
use super::random::RandomPage;
use super::workshop::Workshop;
use crate::kit::editor::Editor;
use crate::kit::menu::GameMenu;
use crate::kit::text_page::TextPage;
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

const STORY_PICTURE_HEIGHT: f32 = 110.0;

pub struct Menu;

enum Choice {
    Level(usize),
    Map,
    Random,
    Workshop,
    Story,
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let next = campaign::first_unwon(&cx.save);
        let scenery = |name| move |canvas: &mut Canvas, window| canvas.scenery(name, window, 1.0, 0.0);
        let random = Tile::new(tr!("huarong.random.short"), |canvas, window| {
            draw_still(
                canvas,
                Rect { h: window.w * SIZE.y / SIZE.x, ..window }.inset(-GAP),
                LAYOUTS[CLASSIC / 2].start.pieces(),
            )
        });
        let menu = GameMenu {
            game: GAME,
            play: Choice::Level(next.level),
            play_label: tr!("campaign.play"),
            play_detail: &next.title(),
            choices: vec![
                (Choice::Level(CLASSIC), Tile::new(tr!("huarong.classic"), scenery("retreat.tile.classic"))),
                (Choice::Map, Tile::new(tr!("campaign.map"), scenery("retreat.tile.map"))),
                (Choice::Random, random),
                (Choice::Workshop, Tile::new(tr!("huarong.workshop"), scenery("workshop.door.cast"))),
                (Choice::Story, Tile::new(tr!("huarong.story.short"), scenery("retreat.tile.story"))),
            ],
        };
        let response = menu.show(cx);
        let seconds = cx.ui.motion.ambient_seconds();
        miniature::draw_on_stage(&mut cx.ui.canvas, response.stage, seconds);
        match response.chosen {
            None => response.transition,
            Some(Choice::Level(level)) => {
                let opened = campaign::place(level).open(cx);
                cx.push(opened)
            }
            Some(Choice::Map) => Transition::Push(next.picker()),
            Some(Choice::Random) => Transition::push(RandomPage::default()),
            Some(Choice::Workshop) => Transition::push(Workshop::default()),
            Some(Choice::Story) => Transition::push(story()),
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

fn story() -> TextPage {
    let draw = |canvas: &mut Canvas, rect: Rect| canvas.scenery("retreat.marsh.ending", rect, 1.0, 0.0);
    TextPage::new(tr!("huarong.story"), tr!("huarong.story.text")).with_picture(STORY_PICTURE_HEIGHT, draw)
}
