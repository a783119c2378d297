//! One puzzle a day in each turn-based game, made from the date alone.

use super::loading::Loading;
use super::play::cost_in_words;
use super::{Context, Scene, Transition, games};
use crate::platform;
use crate::rules::day::Day;
use crate::rules::id::Game;
use crate::rules::random::{Random, stable_hash};
use crate::save::{DailyResult, Save};
use crate::ui::text::{Style, clock};
use crate::ui::theme::{GOLD, MIST};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const CARD_HEIGHT: f32 = 68.0;

#[derive(Default)]
pub struct Dailies(Scroll);

fn games_with_dailies() -> impl Iterator<Item = Game> {
    Game::ALL.into_iter().filter(|&game| games::entry(game).daily.is_some())
}

fn result_in_words(game: Game, result: DailyResult) -> String {
    let cost = cost_in_words(game, result.cost);
    let manner =
        if result.was_helped { tr!("daily.helped").into() } else { clock(result.millis as f64 / 1000.0) };
    format!("{cost} · {manner}")
}

/// A few lines to paste into a chat.
pub fn report(save: &Save, day: Day) -> String {
    let mut lines = vec![tr!("daily.report", day = day, streak = save.streak(day))];
    for game in games_with_dailies() {
        let result = save.daily(day, game).and_then(|daily| daily.result);
        lines
            .extend(result.map(|result| format!("{}: {}", games::name(game), result_in_words(game, result))));
    }
    lines.extend(platform::address());
    lines.join("\n")
}

fn open(cx: &mut Context, game: Game) -> Transition {
    let (day, entry) = (cx.today, games::entry(game));
    if let Some(link) = cx.save.daily(day, game).map(|daily| daily.link.clone()) {
        let opened = (entry.open)(cx, &link);
        return cx.push(opened);
    }
    let Some(generate) = entry.daily else { return Transition::Stay };
    let random = Random::new(stable_hash(format!("{day} {}", game.keyword()).bytes()));
    Transition::Push(Loading::scene(tr!("daily.making"), generate(random), move |cx, link| {
        cx.save.set_daily(day, link.clone(), None);
        (entry.open)(cx, &link)
    }))
}

impl Scene for Dailies {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let (today, mut chosen, mut wants_report) = (cx.today, None, false);
        let result = |game| cx.save.daily(today, game).and_then(|daily| daily.result);
        let is_leaving = cx.ui.page(tr!("daily.title"), &mut self.0, |ui, rows| {
            rows.paragraph(
                ui,
                &tr!("daily.streak", day = today, streak = cx.save.streak(today)),
                Style::CENTER,
            );
            for game in games_with_dailies() {
                let (words, color) = result(game)
                    .map_or((tr!("daily.open").into(), MIST), |done| (result_in_words(game, done), GOLD));
                let button = Button::new(games::name(game)).detail(&words);
                let fired =
                    ui.picture_button(rows.of_height(CARD_HEIGHT), button, color, |canvas, window| {
                        (games::entry(game).miniature)(canvas, window, 0.0)
                    });
                chosen = chosen.or(fired.then_some(game));
            }
            let copy = Button::new(tr!("daily.copy")).icon("icon.copy");
            wants_report = ui
                .button(rows.normal(), copy.enabled(games_with_dailies().any(|game| result(game).is_some())));
        });
        if wants_report {
            cx.copy(report(&cx.save, today));
        }
        chosen.map_or(Transition::Stay, |game| open(cx, game)).or_pop(is_leaving)
    }
}
