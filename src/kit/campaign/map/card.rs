//! The paper beside the map, which tells of the chosen stop and has the button that opens it.

use super::MapScene;
use super::road::StopKind;
use crate::kit::campaign::Chapter;
use crate::kit::campaign::ending::SCENE_SECONDS;
use crate::kit::play::MOST_STARS;
use crate::kit::{Context, game, place};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, INK, LACQUER, LINE, NOTICE, TAN, WALNUT};
use crate::ui::widgets::{Button, draw_stars};
use crate::words::tr;

/// The picture takes this share of a portrait card's width.
const WINDOW_SHARE: f32 = 0.42;
/// The words above the button are this tall.
pub const SUMMARY_HEIGHT: f32 = 4.0 * LINE;
pub const PADDING: f32 = 6.0;
/// A taller card has room for its chapter's name.
const TALL_CARD: f32 = 280.0;
const HEADING_ZOOM: f32 = 1.5;

impl MapScene {
    /// Returns whether its button was pressed.
    pub(super) fn show_card(&self, cx: &mut Context, card: Rect) -> bool {
        let stop = self.stops[self.chosen];
        let chapter = &self.campaign.chapters()[stop.chapter];
        let to_win = self.levels_to_win(stop, chapter);
        let ui = &mut cx.ui;
        let is_portrait = ui.screen.is_portrait();
        let mut words = if is_portrait {
            // It runs off the foot of the screen, so that no stop peeps out below it.
            ui.canvas.slab(Rect { h: card.h + 3.0 * GAP, ..card }, NOTICE);
            card.inset(PADDING)
        } else {
            ui.canvas.hanging_scroll(card).inset(PADDING)
        };
        if words.h > TALL_CARD {
            self.draw_chapter_heading(&mut ui.canvas, &mut words, chapter);
        }
        let beside = is_portrait.then(|| words.cut_left((words.w * WINDOW_SHARE).floor()));
        let button_row = words.cut_bottom(ui.screen.finger.max(2.0 * LINE));
        let window = beside.unwrap_or_else(|| words.cut_top(words.h - SUMMARY_HEIGHT - GAP));
        let style = if is_portrait { Style::LEFT } else { Style::CENTER };
        ui.canvas.rounded(window, TAN);

        let title = self.title_of(stop, chapter);
        ui.status = format!("{}. {title}", chapter.title);
        if let Some(lock) = &self.locks[stop.chapter] {
            ui.status += &format!(". {}", lock.reason);
            let picture = ui.screen.fit(place::SIZE, window.inset(2.0));
            cx.games[lock.game.index()].place.draw(&mut ui.canvas, picture, self.seconds);
            ui.canvas.paragraph(&lock.reason, words, style.color(INK));
            return ui.button(button_row, Button::new(game::name(lock.game)).icon("icon.next").primary());
        }
        let mut name = words;
        let figures = name.cut_bottom(2.0 * LINE - GAP);
        ui.canvas.paragraph(&title, name, style.color(INK));
        let figures = Rect { y: name.bottom(), h: 2.0 * LINE, ..figures };
        let button = if let StopKind::Level(level) = stop.kind {
            ui.status += &format!(". ★ {}", self.stars[level]);
            self.campaign.draw_thumbnail(&mut ui.canvas, window.inset(2.0), level);
            let detail = self.campaign.card_detail(level, &cx.save).unwrap_or_default();
            ui.canvas.label(&detail, Rect { h: LINE, ..figures }, style.color(WALNUT));
            let x = if is_portrait { figures.x + LINE } else { figures.center().x };
            draw_stars(&mut ui.canvas, vec2(x, figures.bottom() - LINE / 2.0), self.stars[level], 1.0);
            Button::new(tr!("campaign.play")).icon("icon.play")
        } else if let (StopKind::Annex, Some((annex, part))) = (stop.kind, self.campaign.annex(stop.chapter))
        {
            let levels = annex.chapters().swap_remove(part).levels;
            annex.draw_thumbnail(&mut ui.canvas, window.inset(2.0), levels.start);
            let progress = annex.progress(levels.clone(), &cx.save);
            let detail = tr!("campaign.annex.won", won = progress.won(), count = levels.len());
            ui.canvas.paragraph(&detail, figures, style.color(WALNUT));
            Button::new(tr!("campaign.enter")).icon("icon.grid")
        } else {
            match self.ending_at(stop).filter(|_| to_win == 0) {
                Some(ending) => {
                    ui.canvas.scenery(ending.scenery, window.inset(1.0), 0.5, SCENE_SECONDS + self.seconds)
                }
                None => ui.canvas.sprite_at("map.ending", window.center(), 2.0),
            }
            let detail = if to_win == 0 {
                tr!("campaign.earned").into()
            } else {
                tr!("campaign.to-win", count = to_win)
            };
            ui.canvas.paragraph(&detail, figures, style.color(WALNUT));
            Button::new(tr!("campaign.view")).icon("icon.eye").enabled(to_win == 0)
        };
        ui.button(button_row, button.primary())
    }

    /// The chapter's name and its stars, in room cut from the top of `area`.
    fn draw_chapter_heading(&self, canvas: &mut Canvas, area: &mut Rect, chapter: &Chapter) {
        let stars: usize = self.stars[chapter.levels.clone()].iter().copied().map(usize::from).sum();
        let tally = format!("★ {stars}/{}", usize::from(MOST_STARS) * chapter.levels.len());
        let zoom = if text::width(chapter.title) * HEADING_ZOOM <= area.w { HEADING_ZOOM } else { 1.0 };
        canvas.label(
            chapter.title,
            area.cut_top(LINE * HEADING_ZOOM),
            Style::CENTER.color(LACQUER).zoom(zoom),
        );
        canvas.label(&tally, area.cut_top(LINE).offset(vec2(0.0, -GAP / 2.0)), Style::CENTER.color(WALNUT));
    }
}
