//! A win: what is recorded of it, and what its card says.

use super::rating::stars_for;
use super::{Par, PuzzleView, Session, Setup};
use crate::kit::game::cost_in_words;
use crate::kit::shell::{Celebration, EndCard};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::puzzle::Puzzle;
use crate::save::{BestRun, DailyResult, Save};
use crate::ui::Ui;
use crate::ui::text::clock;
use crate::words::tr;

pub struct Victory {
    card: EndCard,
    /// It starts when the winning move has come to rest.
    celebration: Option<Celebration>,
    /// The day whose daily puzzle it was.
    pub daily: Option<Day>,
}

impl Victory {
    pub fn record<B: PuzzleView>(save: &mut Save, setup: &Setup<B::Puzzle>, session: &Session<B>) -> Self {
        let game = setup.link.game;
        let score = session.puzzle().score();
        let was_helped = session.was_helped;
        let millis = (session.seconds() * 1000.0) as u64;
        let stars = stars_for((!was_helped).then_some(score.cost), setup.par);

        let daily = save.day_of(&setup.link);
        if let Some(day) = daily {
            let par = setup.par.map(|par| par.cost);
            let result =
                DailyResult { was_helped, cost: score.cost, millis, stars: Some(stars), par, won_on: day };
            save.set_daily(day, setup.link.clone(), Some(result));
        }

        let old_best =
            save.bests(game, &setup.record).and_then(|bests| bests.best()).map(|run| run.score.cost);
        let run =
            BestRun { score, millis, start: setup.puzzle.id().to_string(), solution: session.solution() };
        // A link to a board that is solved already is nobody's win.
        let was_played = !session.history.is_empty();
        let is_best = was_played && save.record(game, &setup.record, (!was_helped).then_some(run));

        let figures = figures(game, score.cost, session.seconds(), setup.par);
        let remark = match old_best {
            _ if was_played && !save.is_kept() => tr!("save.not-kept").into(),
            _ if was_helped => tr!("win.helped").into(),
            _ if is_best => tr!("win.record").into(),
            Some(best) => tr!("win.best", best = best),
            None => String::new(),
        };
        let text = format!("{figures}\n{remark}").trim_end().into();
        let card = EndCard { stars: Some(stars), ..EndCard::new(tr!("win.solved"), text) };
        Self { card, celebration: None, daily }
    }

    /// Call it in every pass once the winning move is at rest.
    pub fn celebrate(&mut self, ui: &mut Ui, card_delay: f32) {
        let celebration = self.celebration.get_or_insert_with(|| Celebration::start(ui, card_delay));
        celebration.update(ui);
        self.card.set_age(ui, celebration.card_age().unwrap_or(0.0));
    }

    pub fn age(&self) -> Option<f32> {
        self.celebration.as_ref().map(Celebration::age)
    }

    /// None until the board has had its moment.
    pub fn card(&self) -> Option<&EndCard> {
        self.celebration.as_ref()?.card_age().map(|_| &self.card)
    }
}

/// `14 moves · par 12 · 0:31`
fn figures(game: Game, cost: u32, seconds: f64, par: Option<Par>) -> String {
    let cost = cost_in_words(game, cost);
    let time = clock(seconds);
    match par {
        Some(par) if par.is_proven => tr!("win.against-par", cost = cost, par = par.cost, time = time),
        Some(par) => tr!("win.against-known", cost = cost, par = par.cost, time = time),
        None => format!("{cost} · {time}"),
    }
}
