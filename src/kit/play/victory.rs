//! A win: what is recorded of it, and what its card says.

use super::rating::MOST_STARS;
use super::{Par, Play, PuzzleView, StarScale};
use crate::kit::Context;
use crate::kit::game::cost_in_words;
use crate::kit::records::{self, Measure, Standing};
use crate::kit::shell::{Celebration, EndCard};
use crate::rules::day::Day;
use crate::rules::game::Game;
use crate::rules::puzzle::Puzzle;
use crate::save::BestRun;
use crate::save::log::{Attempt, FIRST_TRIES};
use crate::save::tally::STARS;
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

impl<B: PuzzleView> Play<B> {
    pub(super) fn record_win(&mut self, cx: &mut Context) -> Victory {
        // A link to a board that is solved already is nobody's win.
        if self.session.history.is_empty() {
            let card = EndCard::new(tr!("win.solved"), tr!("win.already").into());
            return Victory { card, celebration: None, daily: None };
        }
        if self.session.history.restarts() > 0 {
            self.file_as_repeat();
        }
        self.end_par_search(&mut cx.save);
        let game = self.setup.link.game;
        let par = self.par;
        let win = self.attempt(cx.today);
        let is_generated = self.setup.record != self.id;
        let standing =
            if is_generated { Standing::of_kind } else { Standing::of_puzzle }(&cx.save, game, &win.key);

        self.learn_par(&mut cx.save, Par { cost: win.cost, is_proven: false });
        if !is_generated && win.stars > 1 {
            cx.save.improve(STARS, &self.id, win.stars.into());
        }
        let score = self.session.puzzle().score();
        // A run that was played on from a replay may be a best, but it has no time and is no new solve for the log.
        let is_played_on = self.session.is_played_on();
        let for_records = if is_played_on {
            Attempt { millis: BestRun::UNTIMED, par: None, ..win.clone() }
        } else {
            win.clone()
        };
        let run = BestRun {
            score,
            millis: for_records.millis,
            start: self.id.clone(),
            solution: self.session.solution(),
        };
        cx.save.add_best(game, &win.key, (!win.was_helped).then_some(run));
        let in_a_row = self.count_first_try(cx, win.clone());
        if is_played_on {
            cx.save.flush();
        } else {
            records::enter(cx, &self.setup.link, win.clone());
        }

        let remark = if !cx.save.is_kept() {
            tr!("save.not-kept").into()
        } else if win.was_helped {
            tr!("win.helped").into()
        } else if self.setup.repeat_link.is_some() && !is_generated {
            tr!("win.repeat").into()
        } else {
            standing.remark(game, &for_records, B::STEPS_RECORD.then_some(Measure::Steps))
        };
        // A run of wins says more than a verdict, where every win is at par.
        let run_of_wins = (in_a_row > 1).then(|| tr!("win.in-a-row", count = in_a_row));
        let lines = [
            Some(figures(game, &win, par)),
            run_of_wins.or_else(|| verdict(game, &win, par, B::STARS)),
            Some(remark),
        ];
        let text = lines.into_iter().flatten().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        let card = EndCard {
            stars: Some(win.stars),
            stamp: stamp(&win, par),
            ..EndCard::new(tr!("win.solved"), text)
        };
        Victory { card, celebration: None, daily: cx.save.day_of(&self.setup.link) }
    }

    /// A defeat ends a run of first tries, whatever comes of the puzzle later.
    pub(super) fn record_defeat(&mut self, cx: &mut Context) {
        let defeat = Attempt { is_abandoned: true, is_first_try: false, stars: 0, ..self.attempt(cx.today) };
        self.count_first_try(cx, defeat);
    }

    /// Each puzzle counts once, won or lost. Returns how many in a row have been won, if this is one.
    fn count_first_try(&mut self, cx: &mut Context, attempt: Attempt) -> usize {
        let counts = self.view.counts_first_tries() && !self.has_ended_once && !self.session.is_played_on();
        self.has_ended_once = true;
        if !counts {
            return 0;
        }
        let game = self.setup.link.game;
        cx.save.log(game, FIRST_TRIES, attempt);
        records::first_try_runs(&cx.save, game).last().unwrap_or(0)
    }

    fn attempt(&self, today: Day) -> Attempt {
        let score = self.session.puzzle().score();
        let was_helped = self.session.was_helped;
        Attempt {
            cost: score.cost,
            steps: score.steps,
            millis: (self.session.seconds() * 1000.0) as u64,
            par: self.par.map(|par| par.cost),
            stars: if was_helped { 1 } else { B::STARS.stars(score.cost, self.par) },
            was_helped,
            is_first_try: !was_helped && !self.has_ended_once && self.session.history.restarts() == 0,
            ..Attempt::new(today, &self.setup.record)
        }
    }
}

impl Victory {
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
    let time = clock(win.millis as f64 / 1000.0);
    match par {
        Some(par) if par.is_proven => tr!("win.against-par", cost = cost, par = par.cost, time = time),
        Some(par) => tr!("win.against-known", cost = cost, par = par.cost, time = time),
        None => format!("{cost} · {time}"),
    }
}

/// What the win has achieved against par, or what the next star needs.
fn verdict(game: Game, win: &Attempt, par: Option<Par>, scale: StarScale) -> Option<String> {
    let Some(par) = par else { return (!win.was_helped).then(|| tr!("win.first-known").into()) };
    if win.stars < MOST_STARS {
        let stars = win.stars + 1;
        let cost = cost_in_words(game, scale.limit(stars, par.cost));
        let key = if win.was_helped { "win.next-star.alone" } else { "win.next-star" };
        Some(tr!(key, stars = "★".repeat(stars.into()), cost = cost))
    } else if win.cost < par.cost {
        Some(tr!("win.beaten", cost = cost_in_words(game, par.cost - win.cost)))
    } else {
        (win.cost == par.cost && par.is_proven).then(|| tr!("win.perfect").into())
    }
}

/// The character that is stamped on the card of a win that nobody has bettered.
fn stamp(win: &Attempt, par: Option<Par>) -> Option<&'static str> {
    let par = par.filter(|_| !win.was_helped)?;
    if win.cost < par.cost {
        return Some(tr!("win.beaten.stamp"));
    }
    (win.cost == par.cost && par.is_proven).then(|| tr!("win.perfect.stamp"))
}
