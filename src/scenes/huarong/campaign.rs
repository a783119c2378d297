//! The built-in layouts, as a campaign: lessons in the camp, and then the retreat.

use std::rc::Rc;

use super::preview::draw_still;
use super::stages::{STAGES, Stage};
use super::view::HuarongView;
use crate::kit::campaign::{Campaign, CampaignLevel, Chapter, Ending, MapStyle, Traveller, par_and_best};
use crate::kit::play::{Par, PuzzleView, Rating, Setup};
use crate::kit::{Context, Opened};
use crate::rules::fault::Fault;
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::{self, CLASSIC, LAYOUTS, LESSONS};
use crate::rules::origin::Origin;
use crate::rules::puzzle::Puzzle;
use crate::save::{Bests, Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::theme::Color;
use crate::words::{text, tr};

const MAP_STYLE: MapStyle = MapStyle {
    traveller: Traveller {
        standing: "huarong.rider.1",
        walking: ["huarong.rider.0", "huarong.rider.1"],
        zoom: 1.0,
    },
    road: Color::of('X'),
    verge: Color::of('q'),
};

/// `level` is an index into `LAYOUTS`.
pub fn place(level: usize) -> CampaignLevel {
    CampaignLevel::new(Rc::new(Retreat), level)
}

pub fn level_of(playthrough: &Playthrough) -> Option<CampaignLevel> {
    layouts::find(&playthrough.link).filter(|_| playthrough.origin == Origin::Campaign).map(place)
}

pub fn first_unwon(save: &Save) -> CampaignLevel {
    CampaignLevel::first_unwon(Rc::new(Retreat), save)
}

pub fn bests(level: usize, save: &Save) -> Option<&Bests> {
    save.bests(GAME, &LAYOUTS[level].start.id().to_string())
}

struct Retreat;

impl Campaign for Retreat {
    fn chapters(&self) -> Vec<Chapter<'_>> {
        let chapter = |stage: &Stage| {
            let title = stage.words("title");
            Chapter {
                title,
                levels: stage.levels.clone(),
                country: format!("map.retreat.{}", stage.keyword),
                ending: Some(Ending { title, text: stage.words("ending"), scenery: stage.ending }),
            }
        };
        STAGES.iter().map(chapter).collect()
    }

    fn level_title(&self, level: usize) -> String {
        text(&format!("huarong.layout.{}", LAYOUTS[level].keyword)).into()
    }

    fn stars(&self, level: usize, save: &Save) -> u8 {
        let id = &LAYOUTS[level].start.id().to_string();
        let stated_par = Some(Par { cost: LAYOUTS[level].par, is_proven: true });
        Rating { game: GAME, scale: HuarongView::TUNING.stars, id, stated_par }.stars(save)
    }

    fn begin(&self, save: &mut Save, level: usize) -> Result<Playthrough, Fault> {
        Ok(save.begin(Origin::Campaign, LAYOUTS[level].start.id()))
    }

    fn open(&self, cx: &mut Context, level: CampaignLevel, playthrough: Playthrough) -> Opened {
        let layout = &LAYOUTS[level.level];
        let setup = Setup { level: Some(level), ..Setup::new(layout.start.clone(), playthrough) };
        Ok(HuarongView::open(cx, setup, layout.par))
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize) {
        draw_still(canvas, rect, LAYOUTS[level].start.pieces());
    }

    fn map_style(&self) -> Option<MapStyle> {
        Some(MAP_STYLE)
    }

    /// The lessons have letters, so that the retreat starts at 1.
    fn level_number(&self, level: usize) -> String {
        match tr!("huarong.lesson-letters").chars().take(LESSONS).nth(level) {
            Some(letter) => letter.into(),
            None => (level + 1 - LESSONS).to_string(),
        }
    }

    fn badge(&self, level: usize) -> Option<&str> {
        (level == CLASSIC).then(|| tr!("huarong.classic"))
    }

    fn finale(&self) -> Option<Ending<'_>> {
        Some(Ending {
            title: tr!("huarong.ending"),
            text: tr!("huarong.ending.text"),
            scenery: "retreat.finale",
        })
    }

    fn card_detail(&self, level: usize, save: &Save) -> Option<String> {
        Some(par_and_best(LAYOUTS[level].par, bests(level, save)))
    }
}
