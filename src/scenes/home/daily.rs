//! One puzzle a day in each turn-based game, made from the date alone.

use crate::kit::daily::{report, result_in_words};
use crate::kit::loading::Loading;
use crate::kit::{Context, Scene, Transition, game};
use crate::rules::game::Game;
use crate::rules::random::{Random, stable_hash};
use crate::ui::text::Style;
use crate::ui::theme::{GOLD, MIST};
use crate::ui::widgets::{Button, Scroll};
use crate::words::tr;

const CARD_HEIGHT: f32 = 68.0;

#[derive(Default)]
pub struct Dailies(Scroll);

fn open(cx: &mut Context, game: Game) -> Transition {
    let day = cx.today;
    let module = cx.module(game);
    if let Some(link) = cx.save.daily(day, game).map(|daily| daily.link.clone()) {
        let opened = (module.open)(cx, &link);
        return cx.push(opened);
    }
    let Some(generate) = module.daily else { return Transition::Stay };
    let random = Random::new(stable_hash(format!("{day} {}", game.keyword).bytes()));
    Transition::Push(Loading::scene(tr!("daily.making"), generate(random), move |cx, link| {
        cx.save.set_daily(day, link.clone(), None);
        (module.open)(cx, &link)
    }))
}

impl Scene for Dailies {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let today = cx.today;
        let mut chosen = None;
        let mut wants_report = false;
        let modules = || cx.games.iter().filter(|module| module.daily.is_some());
        let result = |game| cx.save.daily(today, game).and_then(|daily| daily.result);
        let is_leaving = cx.ui.page(tr!("daily.title"), &mut self.0, |ui, rows| {
            rows.paragraph(
                ui,
                &tr!("daily.streak", day = today, streak = cx.save.streak(today)),
                Style::CENTER,
            );
            for module in modules() {
                let game = module.game;
                let (words, color) = result(game)
                    .map_or((tr!("daily.open").into(), MIST), |done| (result_in_words(game, done), GOLD));
                let button = Button::new(game::name(game)).detail(&words);
                let fired =
                    ui.picture_button(rows.of_height(CARD_HEIGHT), button, color, |canvas, window| {
                        (module.miniature)(canvas, window, 0.0)
                    });
                chosen = chosen.or(fired.then_some(game));
            }
            let copy = Button::new(tr!("daily.copy")).icon("icon.copy");
            wants_report =
                ui.button(rows.normal(), copy.enabled(modules().any(|module| result(module.game).is_some())));
        });
        if wants_report {
            cx.copy(report(&cx.save, today));
        }
        chosen.map_or(Transition::Stay, |game| open(cx, game)).or_pop(is_leaving)
    }
}
