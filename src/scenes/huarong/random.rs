//! The set-up page of a random layout, which shows the very layout that Start will open. It also leads to the classic.

use super::preview::draw_still;
use super::stages::RED_CLIFFS;
use super::{campaign, deal, dealt_link};
use crate::kit::game::cost_in_words;
use crate::kit::setup_page::SetupPage;
use crate::kit::{Context, Scene, Transition, playthrough, settings};
use crate::platform;
use crate::rules::huarong::GAME;
use crate::rules::huarong::generator::{Deck, GENERALS, LENGTHS, Shuffle};
use crate::rules::huarong::layouts::{CLASSIC, LAYOUTS};
use crate::rules::huarong::position::Position;
use crate::rules::kind::Kind;
use crate::rules::task::{Status, Task};
use crate::save::{Bests, Dial, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, vec2};
use crate::ui::motion::{Backdrop, Wake};
use crate::ui::text::Style;
use crate::ui::theme::LINE;
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const LENGTH: Dial =
    Dial { name: "huarong.length", range: *LENGTHS.start() as i32..=*LENGTHS.end() as i32, default: 30 };

/// At 0 any number of generals may lie across.
const LYING: Dial = Dial { name: "huarong.lying", range: 0..=GENERALS as i32, default: 0 };

pub fn lying(save: &Save) -> Option<u8> {
    Some(save.dial(&LYING) as u8).filter(|&lying| lying > 0)
}

fn lying_in_words(lying: i32) -> String {
    let mut names =
        [tr!("huarong.random.lying.any")].into_iter().chain(tr!("huarong.random.lying.names").split(' '));
    names.nth(lying as usize).unwrap_or_default().into()
}

#[derive(Default)]
pub struct RandomPage {
    scroll: Scroll,
    /// What `search` or `deck` is for.
    moves: u32,
    lying: Option<u8>,
    search: Option<Box<dyn Task<Output = Deck>>>,
    deck: Option<Deck>,
    shown: Option<Position>,
}

impl RandomPage {
    fn seek_deck(&mut self, cx: &mut Context) {
        let moves = cx.save.dial(&LENGTH) as u32;
        let lying = lying(&cx.save);
        if (moves, lying) != (self.moves, self.lying) {
            self.lying = lying;
            self.moves = moves;
            self.search = Some(platform::start_job(Shuffle { moves, lying, random: cx.fork_random() }));
            self.deck = None;
        }
        if let Some(deck) = self.search.as_mut().and_then(|search| cx.ui.work(search)) {
            self.search = None;
            self.deck = Some(deck);
            self.deal_another();
        }
    }

    fn deal_another(&mut self) {
        if let Some(deck) = &mut self.deck {
            self.shown = Some(deck.deal());
        }
    }

    /// The last layout stays up while those of another length are sought.
    fn draw_preview(&self, canvas: &mut Canvas, rect: Rect) {
        draw_still(canvas, rect, self.shown.as_ref().unwrap_or(&LAYOUTS[CLASSIC].start).pieces());
        if let Some(search) = &self.search {
            let message = match search.status() {
                Status::Fetching => tr!("job.fetching"),
                Status::Failed(_) => tr!("job.failed"),
                Status::InFrame | Status::InWorker { .. } => tr!("huarong.random.dealing"),
            };
            canvas.plaque(message, rect.middle(vec2(rect.w, 2.0 * LINE)));
        }
    }

    fn start(&mut self, cx: &mut Context) -> Transition {
        let Some(start) = self.shown.clone().filter(|_| self.deck.is_some()) else {
            return Transition::Push(deal(cx, self.moves));
        };
        self.deal_another();
        let opened = playthrough::open_deal(cx, dealt_link(&start));
        cx.push(opened)
    }
}

impl Scene for RandomPage {
    fn update(&mut self, cx: &mut Context) -> Transition {
        self.seek_deck(cx);
        let par = self.deck.as_ref().map_or(self.moves, |deck| deck.moves);
        let best = cx.save.bests(GAME, &Kind::Layout { par }.to_string()).and_then(Bests::best);
        let record = best.map(|best| tr!("campaign.card.both", par = par, best = best.score.cost));
        let page = SetupPage { title: tr!("free-play"), caption: "", can_start: true };
        let mut wants_another = false;
        let mut wants_classic = false;
        let response = page.show_unframed(&mut cx.ui, &mut self.scroll, &mut |ui, rows| {
            let in_words = |moves| cost_in_words(GAME, moves as u32);
            if settings::dial(ui, rows.tall(), &mut cx.save, tr!("huarong.random.length"), &LENGTH, in_words)
            {
                ui.motion.wake(Wake::Redraw);
            }
            if settings::dial(
                ui,
                rows.tall(),
                &mut cx.save,
                tr!("huarong.random.lying"),
                &LYING,
                lying_in_words,
            ) {
                ui.motion.wake(Wake::Redraw);
            }
            let row = rows.normal();
            wants_classic =
                ui.button(row.column(0, 2), Button::new(tr!("huarong.classic")).icon("icon.book"));
            wants_another = ui.button(row.column(1, 2), Button::new(tr!("another")).icon("icon.dice"));
            if par < self.moves {
                rows.paragraph(ui, &tr!("huarong.random.longest", par = par), Style::CENTER);
            }
            if let Some(record) = &record {
                rows.paragraph(ui, record, Style::CENTER);
            }
        });
        if par < self.moves {
            cx.ui.status += &format!(" {}", tr!("huarong.random.longest", par = par));
        }
        if wants_classic {
            let opened = campaign::place(CLASSIC).open(cx);
            return cx.push(opened);
        }
        if wants_another {
            self.deal_another();
        }
        self.draw_preview(&mut cx.ui.canvas, response.preview);
        if response.wants_start { self.start(cx) } else { Transition::Stay.or_pop(response.is_leaving) }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(RED_CLIFFS.backdrop)
    }
}
