//! Sokoban's own menu: the place that the player has got to, Play, and the other ways to play.

mod order_form;
mod pack;
mod packs;
mod sketch;
mod workshop;

use std::rc::Rc;

use order_form::OrderForm;
pub use pack::PackPicker;
use workshop::Workshop;

use super::collection::Collection;
use super::collection::find_level;
use super::draw::{Setting, miniature};
use super::editor::SokobanEditorView;
use crate::kit::campaign::{Campaign, CampaignLevel};
use crate::kit::editor::Editor;
use crate::kit::menu::GameMenu;
use crate::kit::{Context, Scene, Transition};
use crate::rules::origin::Origin;
use crate::rules::sokoban::GAME;
use crate::rules::sokoban::Level;
use crate::save::Playthrough;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::Backdrop;
use crate::ui::widgets::Tile;
use crate::words::tr;

/// The buildings behind the little yard show in this share of an upright stage's height.
const SKYLINE_SHARE: f32 = 0.3;

#[derive(Default)]
pub struct Menu {
    /// The first level not yet won is played here.
    setting: Option<Setting>,
    stage: Rect,
    ambient_seconds: f32,
}

enum Choice {
    Play,
    Campaign,
    FreePlay,
    Workshop,
}

pub fn way_back(cx: &mut Context, playthrough: &Playthrough) -> Vec<Box<dyn Scene>> {
    let Ok(start) = Level::from_id(&playthrough.link) else { return Vec::new() };
    let workshop = || Box::new(Workshop::default()) as Box<dyn Scene>;
    match &playthrough.origin {
        Origin::Campaign => Vec::from_iter(find_level(&playthrough.link).map(|level| level.picker())),
        Origin::Pack { name, .. } => {
            [workshop()].into_iter().chain(workshop::open_pack(cx, name.clone())).collect()
        }
        origin @ (Origin::MyLevel(_) | Origin::DraftTest(_)) => {
            vec![workshop(), Editor::<SokobanEditorView>::way_back(&cx.save, origin, &start)]
        }
        Origin::Dealt => vec![Box::new(OrderForm::default())],
        Origin::Daily(_) | Origin::Link => Vec::new(),
    }
}

fn door<'a>(label: &'a str, scenery: &'static str) -> Tile<'a> {
    Tile::new(label, move |canvas, window| canvas.scenery(scenery, window, 1.0, 0.0))
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let collection = Collection::built_in();
        let campaign: Rc<dyn Campaign> = collection.clone();
        let next = CampaignLevel::first_unwon(campaign, &cx.save);
        let choices = vec![
            (Choice::Campaign, door(tr!("sokoban.campaign"), "sokoban.door.campaign")),
            (Choice::FreePlay, door(tr!("free-play"), "sokoban.door.caves")),
            (Choice::Workshop, door(tr!("sokoban.workshop"), "workshop.door")),
        ];
        let menu = GameMenu { game: GAME, play: Choice::Play, play_detail: &next.title(), choices };
        let response = menu.show(cx);
        self.setting = collection.setting(next.level);
        self.stage = response.stage;
        self.ambient_seconds = cx.ui.motion.ambient_seconds();
        match response.chosen {
            None => response.transition,
            Some(Choice::Play) => {
                let opened = next.open(cx);
                cx.push(opened)
            }
            Some(Choice::Campaign) => Transition::Push(next.picker()),
            Some(Choice::FreePlay) => Transition::push(OrderForm::default()),
            Some(Choice::Workshop) => Transition::push(Workshop::default()),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut ground = self.stage;
        if canvas.screen.is_portrait() {
            ground.cut_top(ground.h * SKYLINE_SHARE);
        }
        if let Some(setting) = self.setting {
            miniature::draw_in(canvas, ground, setting, self.ambient_seconds);
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        self.setting.map(Setting::backdrop)
    }
}
