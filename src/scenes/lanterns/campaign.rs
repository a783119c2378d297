//! The night's four chapters, as a campaign.

use std::rc::Rc;

use super::draw::draw_still;
use super::view::LanternsView;
use crate::kit::campaign::{
    Campaign, CampaignLevel, Chapter, Ending, Lock, MapStyle, Traveller, par_and_best,
};
use crate::kit::play::{Par, PuzzleView, Rating, Setup};
use crate::kit::{Context, Opened, game};
use crate::rules::fault::Fault;
use crate::rules::lanterns::GAME;
use crate::rules::lanterns::chapters::{self, NIGHT};
use crate::rules::origin::Origin;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::theme::Color;
use crate::words::{language, tr};

/// A chapter opens after so many wins in each game that it mixes.
const WINS_TO_OPEN: usize = 3;

const MAP_STYLE: MapStyle = MapStyle {
    traveller: Traveller {
        standing: "sokoban.keeper.down.stand",
        walking: ["sokoban.keeper.right.walk.0", "sokoban.keeper.right.walk.1"],
        zoom: 1.0,
    },
    road: Color::of('o'),
    verge: Color::of('d'),
};

pub fn place(level: usize) -> CampaignLevel {
    CampaignLevel::new(Rc::new(LanternNight), level)
}

pub fn level_of(playthrough: &Playthrough) -> Option<CampaignLevel> {
    chapters::find(&playthrough.link).filter(|_| playthrough.origin == Origin::Campaign).map(place)
}

fn first_unwon_in(chapter: usize, save: &Save) -> Option<usize> {
    (&LanternNight as &dyn Campaign).first_unwon(NIGHT.chapters[chapter].levels.clone(), save)
}

/// Returns the first level still to win, in an open chapter if there is one.
pub fn next_level(cx: &Context) -> CampaignLevel {
    let mut open = (0..NIGHT.chapters.len()).filter(|&chapter| LanternNight.lock(chapter, cx).is_none());
    let unwon = open.find_map(|chapter| first_unwon_in(chapter, &cx.save));
    unwon.map_or_else(|| CampaignLevel::first_unwon(Rc::new(LanternNight), &cx.save), place)
}

fn par(level: usize) -> Option<Par> {
    Some(Par { cost: NIGHT.levels[level].par, is_proven: true })
}

struct LanternNight;

impl Campaign for LanternNight {
    fn chapters(&self) -> Vec<Chapter<'_>> {
        let chapter = |chapter: &chapters::Chapter| {
            let title = chapter.header.words("Title", language());
            let text = chapter.header.words("Ending", language());
            Chapter {
                title,
                levels: chapter.levels.clone(),
                country: format!("map.lanterns.{}", chapter.keyword),
                ending: chapter.header.tag("Scenery").map(|scenery| Ending { title, text, scenery }),
            }
        };
        NIGHT.chapters.iter().map(chapter).collect()
    }

    fn level_title(&self, level: usize) -> String {
        NIGHT.levels[level].block.words("Title", language()).into()
    }

    fn stars(&self, level: usize, save: &Save) -> u8 {
        let id = &NIGHT.levels[level].id.to_string();
        Rating { game: GAME, scale: LanternsView::TUNING.stars, id, stated_par: par(level) }.stars(save)
    }

    fn is_side_level(&self, level: usize) -> bool {
        NIGHT.levels[level].is_on_side_path
    }

    fn lock(&self, chapter: usize, cx: &Context) -> Option<Lock> {
        // A chapter that has been won through links has nothing left to keep shut.
        first_unwon_in(chapter, &cx.save)?;
        let game =
            NIGHT.chapters[chapter].mixes().find(|&game| cx.module(game).wins(&cx.save) < WINS_TO_OPEN)?;
        let count = cx.module(game).wins(&cx.save);
        Some(Lock {
            reason: tr!("lanterns.locked", wins = WINS_TO_OPEN, game = game::name(game), count = count),
            game,
        })
    }

    fn begin(&self, save: &mut Save, level: usize) -> Result<Playthrough, Fault> {
        Ok(save.begin(Origin::Campaign, NIGHT.levels[level].id.clone()))
    }

    fn open(&self, cx: &mut Context, place: CampaignLevel, playthrough: Playthrough) -> Opened {
        let level = &NIGHT.levels[place.level];
        let setup = Setup {
            par: par(place.level),
            idea: Some(level.block.words("Idea", language()).into()),
            level: Some(place),
            ..Setup::new(level.start.clone(), playthrough)
        };
        Ok(LanternsView::open(cx, setup))
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize) {
        draw_still(canvas, rect, &NIGHT.levels[level].start);
    }

    fn map_style(&self) -> Option<MapStyle> {
        Some(MAP_STYLE)
    }

    fn finale(&self) -> Option<Ending<'_>> {
        Some(Ending {
            title: tr!("lanterns.finale"),
            text: tr!("lanterns.finale.text"),
            scenery: "lanterns.finale",
        })
    }

    fn card_detail(&self, level: usize, save: &Save) -> Option<String> {
        let level = &NIGHT.levels[level];
        Some(par_and_best(level.par, save.bests(GAME, &level.id.to_string())))
    }
}
