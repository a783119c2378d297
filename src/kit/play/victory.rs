//! A win as it is shown: its celebration, and what its card says.

use super::rating::{MOST_STARS, full_stars};
use super::{Par, StarScale, Tuning};
use crate::kit::daily;
use crate::kit::game::cost_in_words;
use crate::kit::records::{Measure, Recorded};
use crate::kit::settings::ALL_COUNTERS;
use crate::kit::shell::{Celebration, EndCard};
use crate::rules::game::Game;
use crate::rules::origin::Origin;
use crate::save::log::Attempt;
use crate::save::{BestRun, Playthrough, Save};
use crate::ui::Ui;
use crate::ui::text::clock_of_millis;
use crate::words::tr;

pub struct Victory {
    card: EndCard,
    /// It starts when the winning move has come to rest.
    celebration: Option<Celebration>,
}

impl Victory {
    /// `par` is the one that the win was rated against.
    pub fn new(
        save: &Save,
        playthrough: &Playthrough,
        recorded: &Recorded,
        par: Option<Par>,
        tuning: &Tuning,
    ) -> Self {
        let game = playthrough.link.game;
        let win = &recorded.attempt;
        let is_repeat = playthrough.origin == Origin::Dealt && recorded.is_repeat;
        let news = match playthrough.origin {
            Origin::DraftTest(_) => Some(tr!("win.test").into()),
            _ if !save.is_kept() => Some(tr!("save.not-kept").into()),
            _ if win.was_helped => None,
            _ if is_repeat => Some(tr!("win.repeat").into()),
            _ => recorded.earlier.news(game, win, tuning.has_steps_record.then_some(Measure::Steps)),
        };
        // A row of wins says more than a verdict, where every win is at par.
        let row = (recorded.in_a_row > 1).then(|| tr!("win.in-a-row", count = recorded.in_a_row));
        let line = news.or(row).or_else(|| verdict(game, win, par, tuning.stars));
        let has_one_line = line.is_some() && playthrough.origin.is_curated() && !save.is_on(ALL_COUNTERS);
        let mut card = EndCard {
            stars: Some(win.stars),
            stamp: Some(stamp(win, par)),
            figures: figures(game, win, par),
            shows_figures: !has_one_line,
            ..EndCard::new(tr!("win.solved"), line.unwrap_or_default())
        };
        daily::light_lantern(&mut card, save, &playthrough.origin, win.day);
        Self { card, celebration: None }
    }

    /// A link to a board that is solved already is nobody's win.
    pub fn solved_from_the_start() -> Self {
        Self { card: EndCard::new(tr!("win.solved"), tr!("win.already").into()), celebration: None }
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
fn figures(game: Game, win: &Attempt, par: Option<Par>) -> String {
    let cost = cost_in_words(game, win.cost);
    let time = if win.millis == BestRun::UNTIMED { "-".into() } else { clock_of_millis(win.millis) };
    match par {
        Some(par) if par.is_proven => tr!("win.against-par", cost = cost, par = par.cost, time = time),
        Some(par) => tr!("win.against-known", cost = cost, par = par.cost, time = time),
        None => format!("{cost} · {time}"),
    }
}

/// What the win has achieved against par, or what the next star needs.
fn verdict(game: Game, win: &Attempt, par: Option<Par>, scale: StarScale) -> Option<String> {
    let Some(par) = par else {
        return Some(if win.was_helped { tr!("win.helped") } else { tr!("win.first-known") }.into());
    };
    if win.stars < MOST_STARS {
        let stars = win.stars + 1;
        let cost = cost_in_words(game, scale.limit(stars, par.cost));
        let key = if win.was_helped { "win.next-star.alone" } else { "win.next-star" };
        Some(tr!(key, stars = full_stars(stars), cost = cost))
    } else if win.cost < par.cost {
        Some(tr!("win.beaten", cost = cost_in_words(game, par.cost - win.cost)))
    } else {
        (win.cost == par.cost && par.is_proven).then(|| tr!("win.perfect").into())
    }
}

/// Returns the character that is stamped on the card.
fn stamp(win: &Attempt, par: Option<Par>) -> &'static str {
    match par.filter(|_| !win.was_helped) {
        Some(par) if win.cost < par.cost => tr!("win.beaten.stamp"),
        Some(par) if win.cost == par.cost && par.is_proven => tr!("win.perfect.stamp"),
        _ => tr!("win.stamp"),
    }
}
