//! The picture that a chapter ends with, and the campaign's finale.

use super::CampaignLevel;
use crate::kit::{Context, Scene, Transition};
use crate::save::Save;
use crate::ui::keymap::Action;
use crate::ui::layout::{Cut, Rect};
use crate::ui::motion::{Backdrop, Motion, Timeline};
use crate::ui::scenery::SCREEN_ZOOM;
use crate::ui::text::{self, Style};
use crate::ui::theme::{GAP, INK, LACQUER, LINE, NOTICE, WALNUT};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

/// The most of the screen that the words may cover: of its height in portrait, and of its width in landscape.
const PAPER_HEIGHT: f32 = 0.5;
const PAPER_WIDTH: f32 = 0.4;
/// This share of a picture's height must show above the words in portrait.
const SUBJECT_SHARE: f32 = 0.68;
const PADDING: f32 = 8.0;
/// By now everybody in an ending's picture has arrived.
pub(super) const SCENE_SECONDS: f32 = 5.0;

pub struct Ending<'a> {
    pub title: &'a str,
    pub text: &'a str,
    /// The script that fills the screen. The words cover its foot in portrait, and its right in landscape.
    pub scenery: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    ChapterWon,
    /// Won, by a player who then asked to go back.
    ChapterLeft,
    ChapterRevisited,
    Finale,
}

pub(super) struct EndingScene {
    /// A level of the chapter.
    place: CampaignLevel,
    occasion: Occasion,
    scroll: Scroll,
    scene: Timeline,
    /// The ambient time at which the scene came to its end.
    ended_at: f32,
}

impl EndingScene {
    pub fn earned(place: CampaignLevel) -> Self {
        Self {
            place,
            occasion: Occasion::ChapterWon,
            scroll: Scroll::default(),
            scene: Timeline::new(SCENE_SECONDS),
            ended_at: 0.0,
        }
    }

    pub fn on_the_way_out(place: CampaignLevel) -> Self {
        Self { occasion: Occasion::ChapterLeft, ..Self::earned(place) }
    }

    pub fn revisited(place: CampaignLevel) -> Self {
        Self { occasion: Occasion::ChapterRevisited, ..Self::earned(place) }
    }

    pub fn finale(place: CampaignLevel) -> Self {
        Self { occasion: Occasion::Finale, ..Self::earned(place) }
    }

    fn ending(&self) -> Option<Ending<'_>> {
        if self.occasion == Occasion::Finale {
            self.place.campaign.finale()
        } else {
            self.place.chapter().ending
        }
    }

    /// Plays the scene, and returns the time to draw it at. Afterwards it idles as any scenery does.
    fn advance(&mut self, motion: &mut Motion) -> f32 {
        let ambient = motion.ambient_seconds();
        if !self.scene.is_done() {
            self.ended_at = ambient;
        }
        motion.play(&mut self.scene);
        self.scene.elapsed() + ambient - self.ended_at
    }

    fn is_finale_due(&self, save: &Save) -> bool {
        matches!(self.occasion, Occasion::ChapterWon | Occasion::ChapterLeft)
            && self.place.next_unwon(save).is_none()
    }

    /// Along the map to the next level still to win, for a player who asked for it.
    fn go_on(&self, cx: &mut Context) -> Transition {
        match self.place.next_unwon(&cx.save) {
            Some(next) if self.occasion == Occasion::ChapterWon => {
                Transition::Replace(next.arrive_from(&self.place))
            }
            _ => self.close(&cx.save),
        }
    }

    fn close(&self, save: &Save) -> Transition {
        if self.is_finale_due(save) {
            Transition::Replace(Box::new(Self::finale(self.place.clone())))
        } else {
            Transition::Pop
        }
    }
}

impl Scene for EndingScene {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let mut scroll = std::mem::take(&mut self.scroll);
        let seconds = self.advance(&mut cx.ui.motion);
        let Some(ending) = self.ending() else { return Transition::Pop };
        let campaign = &self.place.campaign;
        let is_finale = self.occasion == Occasion::Finale;
        let heading = if is_finale { tr!("campaign.the-end") } else { tr!("campaign.chapter-end") };
        let leads_on = self.occasion == Occasion::ChapterWon || self.is_finale_due(&cx.save);
        let label = if leads_on { tr!("campaign.go-on") } else { tr!("close") };
        let levels = if is_finale { campaign.levels() } else { self.place.chapter().levels };
        let progress = match self.place.addition(cx).filter(|_| !is_finale) {
            Some(addition) => tr!("campaign.adds", name = addition.title()),
            None => campaign.progress(levels, &cx.save).in_words(),
        };
        let paragraphs = [(ending.title, LACQUER), (ending.text, INK), (&progress, WALNUT)];

        let ui = &mut cx.ui;
        let mut room = ui.safe_area();
        if ui.screen.is_portrait() {
            room = room.cut_bottom(room.h * PAPER_HEIGHT);
        } else {
            room = room.cut_right(room.w * PAPER_WIDTH);
        }
        let button_height = ui.screen.finger.max(2.0 * LINE);
        let width = room.w - 2.0 * PADDING;
        let words_height: f32 = paragraphs.iter().map(|(words, _)| text::height(words, width) + GAP).sum();
        let paper = room.cut_bottom(room.h.min(words_height + button_height + 2.0 * PADDING));
        let screen = ui.screen.rect;
        let rise =
            if ui.screen.is_portrait() { (screen.h * SUBJECT_SHARE - paper.y).floor().max(0.0) } else { 0.0 };
        ui.canvas.scenery(ending.scenery, Rect { y: screen.y - rise, ..screen }, SCREEN_ZOOM, seconds);
        ui.canvas.slab(paper, NOTICE);
        let mut inside = paper.inset(PADDING);
        let button = inside.cut_bottom(button_height);
        ui.scroll(inside, &mut scroll, |ui, top| {
            let mut rest = Rect { y: top, h: words_height, ..inside };
            for (words, color) in paragraphs {
                ui.canvas.paragraph(
                    words,
                    rest.cut_top(text::height(words, width)),
                    Style::CENTER.color(color),
                );
            }
            rest.y - GAP
        });
        ui.status = format!("{}. {heading}. {}", ending.title, ending.text);
        let is_pressed = ui.button(button, Button::new(label).icon("icon.next").primary());
        let is_leaving = ui.action(Action::Back);
        self.scroll = scroll;
        if is_pressed {
            self.go_on(cx)
        } else if is_leaving {
            self.close(&cx.save)
        } else {
            Transition::Stay
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        self.ending().map(|ending| Backdrop(ending.scenery))
    }
}
