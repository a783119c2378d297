//! A win: what is recorded of it, what its card says, and the confetti.

use super::rating::stars_for;
use super::{PuzzleView, Session, Setup};
use crate::kit::hud::Outcome;
use crate::rules::day::Day;
use crate::rules::puzzle::Puzzle;
use crate::rules::random::Random;
use crate::save::{BestRun, DailyResult, Save};
use crate::ui::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Rect, vec2};
use crate::ui::sound::Sound;
use crate::ui::text::clock;
use crate::ui::theme::{Color, GOLD, MINT, PAPER, VERMILION};
use crate::words::tr;

pub const CONFETTI_SECONDS: f32 = 1.8;
const CONFETTI: usize = 90;
const COLORS: [Color; 4] = [GOLD, VERMILION, MINT, PAPER];

pub struct Victory {
    pub outcome: Outcome,
    /// Seconds since the winning move came to rest.
    pub age: Option<f32>,
    /// The day whose daily puzzle it was.
    pub daily: Option<Day>,
}

impl Victory {
    /// Runs once the winning move is at rest. The card waits for the board's own celebration.
    pub fn celebrate(&mut self, ui: &mut Ui, board_seconds: f32) {
        let age = self.age.map_or(0.0, |age| age + ui.dt);
        if self.age.is_none() {
            ui.play(Sound::Win);
        }
        // With reduced motion, the celebration is over as it begins.
        let end = CONFETTI_SECONDS.max(board_seconds);
        let age = if ui.reduced_motion { end } else { age };
        // One frame beyond the end, since the card is shown by the next pass.
        if self.age.is_none_or(|before| before < end) {
            ui.animate();
        }
        (self.age, self.outcome.age) = (Some(age), age - board_seconds);
        if age < end {
            draw_confetti(&mut ui.canvas, ui.screen.rect, age);
        }
    }

    pub fn record<B: PuzzleView>(save: &mut Save, setup: &Setup<B::Puzzle>, session: &Session<B>) -> Self {
        let (score, was_helped, game) = (session.puzzle().score(), session.was_helped, setup.link.game);
        let (start, millis) = (setup.puzzle.id().to_string(), (session.seconds() * 1000.0) as u64);
        let best = save.bests(game, &setup.record).and_then(|bests| bests.best()).map(|run| run.score.cost);
        save.set_unfinished(&start, None);
        let daily = save.day_of(&setup.link);
        if let Some(day) = daily {
            save.set_daily(
                day,
                setup.link.clone(),
                Some(DailyResult { was_helped, cost: score.cost, millis }),
            );
        }
        // A link to a board that is solved already is nobody's win.
        let run = BestRun { score, millis, start, solution: session.solution() };
        let is_best =
            !session.history.is_empty() && save.record(game, &setup.record, (!was_helped).then_some(run));

        let (cost, time) = (super::cost_in_words(game, score.cost), clock(session.seconds()));
        let figures = match setup.par {
            Some(par) if par.is_proven => tr!("win.against-par", cost = cost, par = par.cost, time = time),
            Some(par) => tr!("win.against-known", cost = cost, par = par.cost, time = time),
            None => format!("{cost} · {time}"),
        };
        let remark = match best {
            _ if was_helped => tr!("win.helped").into(),
            Some(best) if !is_best => tr!("win.best", best = best),
            _ if is_best => tr!("win.record").into(),
            _ => String::new(),
        };
        let stars = stars_for((!was_helped).then_some(score.cost), setup.par);
        let text = format!("{figures}\n{remark}").trim_end().into();
        Self {
            outcome: Outcome { heading: tr!("win.solved"), stars: Some(stars), text, age: 0.0 },
            age: None,
            daily,
        }
    }
}

/// Two bursts from the lower corners of `area`, `age` seconds on.
pub fn draw_confetti(canvas: &mut Canvas, area: Rect, age: f32) {
    let mut random = Random::new(1);
    for index in 0..CONFETTI {
        let mut spread = || random.between(0, 100) as f32 / 100.0;
        let (side, speed) = ((index % 2) as f32, vec2(0.1 + 0.6 * spread(), -1.2 - 0.9 * spread()));
        let flown = speed * vec2(1.0 - 2.0 * side, 1.0) * age + vec2(0.0, 1.15 * age * age);
        let at = area.point() + (vec2(side, 1.0) + flown) * area.size();
        let tumble = 1.0 + ((age * 10.0 + spread() * 3.0) % 3.0).floor();
        let color = COLORS[index / 2 % COLORS.len()].faded((CONFETTI_SECONDS - age) * 3.0);
        canvas.fill(Rect::new(at.x, at.y, 3.0, tumble), color);
    }
}
