//! The album as a campaign, whose chapters are the rows of its wall.

use std::rc::Rc;

use super::AlbumWall;
use crate::kit::campaign::{Campaign, CampaignLevel, Chapter, LevelPicker};
use crate::kit::play::{PuzzleView, Rating};
use crate::kit::{Context, Opened, Scene};
use crate::rules::fault::Fault;
use crate::rules::jigsaw::GAME;
use crate::rules::jigsaw::album::{PAGES, Page, usual_picture};
use crate::rules::origin::Origin;
use crate::save::{Playthrough, Save};
use crate::scenes::jigsaw::picture::Picture;
use crate::scenes::jigsaw::view::JigsawView;
use crate::scenes::jigsaw::{art, deal, draw};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Rect;
use crate::words::text;

const PAGES_A_ROW: usize = 4;

pub struct Album;

pub fn level(page: &Page) -> CampaignLevel {
    CampaignLevel::new(Rc::new(Album), page.index)
}

pub fn is_finished(page: &Page, save: &Save) -> bool {
    Album.stars(page.index, save) > 0
}

pub fn next(save: &Save) -> Option<&'static Page> {
    PAGES.iter().find(|page| !is_finished(page, save))
}

pub fn finished(save: &Save) -> Vec<&'static Page> {
    PAGES.iter().filter(|page| is_finished(page, save)).collect()
}

impl Campaign for Album {
    fn chapters(&self) -> Vec<Chapter<'_>> {
        let chapter = |row: &[Page]| Chapter {
            title: text(&format!("town.album-row.{}", row[0].index / PAGES_A_ROW + 1)),
            levels: row[0].index..row[0].index + row.len(),
            country: String::new(),
            ending: None,
        };
        PAGES.chunks(PAGES_A_ROW).map(chapter).collect()
    }

    fn level_title(&self, level: usize) -> String {
        format!("{}. {}", level + 1, Picture::BuiltIn(PAGES[level].picture).title())
    }

    fn stars(&self, level: usize, save: &Save) -> u8 {
        let id = &PAGES[level].id.to_string();
        let stated_par = Some(deal::par_of(&PAGES[level]));
        Rating { game: GAME, scale: JigsawView::TUNING.stars, id, stated_par }.stars(save)
    }

    fn begin(&self, save: &mut Save, level: usize) -> Result<Playthrough, Fault> {
        let page = &PAGES[level];
        let is_usual = page.picture == usual_picture(&page.board);
        let link = if is_usual { page.id.clone() } else { page.id.clone().with("picture", page.picture) };
        Ok(save.begin(Origin::Campaign, link))
    }

    fn open(&self, cx: &mut Context, level: CampaignLevel, playthrough: Playthrough) -> Opened {
        deal::open(cx, playthrough, Some(level))
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize) {
        let page = &PAGES[level];
        draw::thumbnail(canvas, art::built_in(page.picture).as_ref(), page.board.size(), rect, 0.0);
    }

    fn picker_scene(&self, _: LevelPicker) -> Box<dyn Scene> {
        Box::new(AlbumWall::default())
    }
}
