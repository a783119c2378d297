//! Snake's menu: the snake in its garden, Endless to play at once, the journey, and a door to the rest.

use super::draw::Season;
use super::host::Host;
use super::modes::{self, Modes};
use super::{journey, report, wardrobe};
use crate::kit::menu::GameMenu;
use crate::kit::play::MOST_STARS;
use crate::kit::{Context, Scene, Transition};
use crate::rules::snake::{GAME, JOURNEY, Setup};
use crate::ui::motion::Backdrop;
use crate::words::tr;

enum Choice {
    Endless,
    Journey,
    Modes,
}

pub struct Menu {
    season: Season,
    snake: Host,
}

impl Menu {
    pub fn new(cx: &Context) -> Self {
        Self { season: Season::on(cx.today), snake: Host::default() }
    }
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let save = &cx.save;
        let endless =
            report::best_in_words(save, Setup::ENDLESS).unwrap_or(tr!("snake.endless.about").into());
        let endless = format!("{} · {endless}", tr!("snake.endless"));
        let stars = format!("★ {}/{}", journey::total_stars(save), usize::from(MOST_STARS) * JOURNEY.len());
        let journey =
            modes::tile(tr!("snake.journey"), Season::Spring, &["snake.slither.0", "snake.gate.crescent"]);
        let modes =
            modes::tile(tr!("snake.modes"), Season::Autumn, &["snake.golden", "snake.coil.koi", "snake.key"]);
        let menu = GameMenu {
            game: GAME,
            play: Choice::Endless,
            play_label: tr!("snake.play"),
            play_detail: &endless,
            choices: vec![
                (Choice::Journey, journey.detail(&stars)),
                (Choice::Modes, modes.detail(tr!("snake.modes.about"))),
            ],
        };
        let response = menu.show(cx);
        self.snake.draw(&mut cx.ui, response.stage, wardrobe::worn(&cx.save));
        match response.chosen {
            Some(Choice::Endless) => super::start(cx, Setup::ENDLESS),
            Some(Choice::Journey) => Transition::Push(journey::first_unwon(&cx.save).picker()),
            Some(Choice::Modes) => Transition::push(Modes::new()),
            None => response.transition,
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.season.nook())
    }
}
