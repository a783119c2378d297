//! The composed gardens, as a campaign through the four seasons.

use std::rc::Rc;

use super::draw::{GardenLayout, Picture, Season};
use super::glide::Glide;
use super::play::Play;
use super::report;
use crate::kit::campaign::{Campaign, CampaignLevel, Chapter, Ending, MapStyle, Traveller};
use crate::kit::play::MOST_STARS;
use crate::kit::{Context, Opened};
use crate::rules::fault::Fault;
use crate::rules::origin::Origin;
use crate::rules::snake::{GARDENS_A_SEASON, JOURNEY, Mode, Run};
use crate::save::tally::STARS;
use crate::save::{Playthrough, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::ui::theme::Color;
use crate::words::{text, tr};

const MAP_STYLE: MapStyle = MapStyle {
    traveller: Traveller {
        standing: "snake.coil",
        walking: ["snake.slither.0", "snake.slither.1"],
        zoom: 1.5,
    },
    road: Color::of('Z'),
    verge: Color::of('q'),
};

/// `level` is an index into `JOURNEY`.
pub fn place(level: usize) -> CampaignLevel {
    CampaignLevel::new(Rc::new(Journey), level)
}

pub fn first_unwon(save: &Save) -> CampaignLevel {
    CampaignLevel::first_unwon(Rc::new(Journey), save)
}

pub fn is_spring_done(save: &Save) -> bool {
    (0..GARDENS_A_SEASON).all(|level| Journey.stars(level, save) > 0)
}

pub fn total_stars(save: &Save) -> usize {
    (0..JOURNEY.len()).map(|level| usize::from(Journey.stars(level, save))).sum()
}

pub fn season_of(level: usize) -> Season {
    Season::ALL[level / GARDENS_A_SEASON]
}

/// None for a mode that is played in any season.
pub fn fixed_season(mode: Mode) -> Option<Season> {
    match mode {
        Mode::Journey(level) => Some(season_of(level)),
        Mode::Daily(day) => Some(Season::on(day)),
        _ => None,
    }
}

struct Journey;

impl Campaign for Journey {
    fn chapters(&self) -> Vec<Chapter<'_>> {
        let chapter = |season: Season| {
            let first = season as usize * GARDENS_A_SEASON;
            let title = text(&format!("snake.season.{}", season.keyword()));
            let words = text(&format!("snake.season.{}.ending", season.keyword()));
            Chapter {
                title,
                levels: first..first + GARDENS_A_SEASON,
                country: format!("map.garden.{}", season.keyword()),
                ending: Some(Ending { title, text: words, scenery: season.ending() }),
            }
        };
        Season::ALL.map(chapter).into()
    }

    fn level_title(&self, level: usize) -> String {
        report::title(JOURNEY[level].setup)
    }

    fn stars(&self, level: usize, save: &Save) -> u8 {
        save.tally(STARS, &JOURNEY[level].setup.id().to_string())
            .map_or(0, |stars| stars.min(MOST_STARS.into()) as u8)
    }

    fn begin(&self, save: &mut Save, level: usize) -> Result<Playthrough, Fault> {
        Ok(save.begin(Origin::Campaign, JOURNEY[level].setup.id()))
    }

    fn open(&self, cx: &mut Context, level: CampaignLevel, playthrough: Playthrough) -> Opened {
        Play::open(cx, playthrough, Some(level))
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize) {
        let run = Run::dealt(JOURNEY[level].setup, JOURNEY[level].seed);
        canvas.scenery(season_of(level).meadow(), rect, 1.0, 0.0);
        let layout = GardenLayout::shaped(canvas.screen, run.setup(), rect);
        let glide = Glide::default();
        Picture { season: season_of(level), ..Picture::of(&run, &glide) }.draw(canvas, &layout);
    }

    fn map_style(&self) -> Option<MapStyle> {
        Some(MAP_STYLE)
    }

    fn finale(&self) -> Option<Ending<'_>> {
        Some(Ending { title: tr!("snake.finale"), text: tr!("snake.finale.text"), scenery: "garden.finale" })
    }

    fn card_detail(&self, level: usize, _save: &Save) -> Option<String> {
        report::goal(JOURNEY[level].setup.goal)
    }
}
