//! The built-in layouts, as a campaign of one chapter.

use std::rc::Rc;

use super::draw::{draw_red_cliffs, draw_thumbnail};
use super::view::{HuarongView, Origin};
use crate::kit::campaign::{Campaign, Chapter, Ending, Place};
use crate::kit::play::{self, Par, Setup};
use crate::kit::{Context, Opened};
use crate::rules::huarong::GAME;
use crate::rules::huarong::layouts::LAYOUTS;
use crate::rules::puzzle::Puzzle;
use crate::save::{Bests, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::text::Style;
use crate::ui::theme::{GOLD, LINE, MIST, PAPER};
use crate::words::{text, tr};

/// The share of a card's width that its par and best take.
const FIGURES_WIDTH: f32 = 0.36;

/// `level` is an index into `LAYOUTS`.
pub fn place(level: usize) -> Place {
    Place::new(Rc::new(Layouts), level)
}

/// The layout after the hardest that has been won, or failing that the first still to win.
pub fn suggested_place(save: &Save) -> Place {
    match (0..LAYOUTS.len()).rfind(|&level| bests(level, save).is_some()) {
        Some(hardest) if hardest + 1 < LAYOUTS.len() => place(hardest + 1),
        _ => Place::first_unwon(Rc::new(Layouts), save),
    }
}

fn bests(level: usize, save: &Save) -> Option<&Bests> {
    save.bests(GAME, &LAYOUTS[level].start.id().to_string())
}

struct Layouts;

impl Campaign for Layouts {
    fn title(&self) -> &str {
        tr!("huarong.layouts")
    }

    fn chapters(&self) -> Vec<Chapter<'_>> {
        let ending = Ending {
            title: tr!("huarong.ending"),
            text: tr!("huarong.ending.text"),
            draw_picture: |canvas, rect, _| draw_red_cliffs(canvas, rect),
            picture_seconds: 0.0,
        };
        vec![Chapter { title: self.title(), levels: 0..LAYOUTS.len(), ending: Some(ending) }]
    }

    fn level_title(&self, level: usize) -> String {
        text(&format!("huarong.layout.{}", LAYOUTS[level].keyword)).into()
    }

    fn stars(&self, level: usize, save: &Save) -> u8 {
        play::stars(bests(level, save), Some(Par { cost: LAYOUTS[level].par, is_proven: true }))
    }

    fn open(&self, cx: &mut Context, place: Place) -> Opened {
        let layout = &LAYOUTS[place.level];
        let setup = Setup::new(layout.start.clone(), place.title());
        Ok(HuarongView::open(cx, Origin::Listed(place), setup, layout.par))
    }

    fn draw_thumbnail(&self, canvas: &mut Canvas, rect: Rect, level: usize) {
        draw_thumbnail(canvas, rect, LAYOUTS[level].start.pieces());
    }

    /// The figures go beside the thumbnail, to leave the name two lines.
    fn draw_card(&self, canvas: &mut Canvas, mut rect: Rect, level: usize, save: &Save) {
        let best =
            bests(level, save).and_then(Bests::best).map_or("–".into(), |run| run.score.cost.to_string());
        rect.cut_bottom(0.0);
        let figures = rect.cut_right(rect.w * FIGURES_WIDTH);
        let lines = [
            (tr!("huarong.par"), MIST),
            (&LAYOUTS[level].par.to_string(), PAPER),
            (tr!("huarong.best"), MIST),
            (&best, GOLD),
        ];
        for (row, (words, color)) in lines.into_iter().enumerate() {
            let line = Rect { h: LINE, ..figures.row(row, lines.len()) };
            canvas.label(words, line, Style::CENTER.color(color));
        }
        self.draw_thumbnail(canvas, rect, level);
    }
}
