//! Snake's menu: a snake at large in the garden, Endless to play at once, and the other modes.

use super::custom::{self, Custom};
use super::draw::{COATS, Coat, Season};
use super::play::Play;
use super::sample::Sample;
use super::wardrobe::{self, Wardrobe};
use super::{journey, records, report};
use crate::kit::menu::GameMenu;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::snake::{Challenge, GAME, JOURNEY, Setup, Speed};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::theme::GAP;
use crate::ui::widgets::Tile;
use crate::words::tr;

const ON_SHOW: Setup = Setup { size: Size::new(10, 6), speed: Speed::Steady(4), ..Setup::PLAIN };
const LARGEST_SHOW: Vec2 = vec2(240.0, 156.0);
/// The rest of the stage is left to the wall and the sky.
const SHOW_SHARE: f32 = 0.58;

enum Choice {
    Play(Setup),
    Journey,
    Custom,
    Coats,
}

pub struct Menu {
    season: Season,
    coat: Coat,
    sample: Sample,
    stage: Rect,
}

impl Menu {
    pub fn new(cx: &Context) -> Self {
        Self {
            season: Season::on(cx.today),
            coat: wardrobe::worn(&cx.save),
            sample: Sample::new(ON_SHOW),
            stage: Rect::default(),
        }
    }
}

/// Some things standing side by side in a season's garden.
fn tile<'a>(label: &'a str, season: Season, things: [&'static str; 2]) -> Tile<'a> {
    Tile::new(label, move |canvas, window| {
        canvas.scenery(season.meadow(), window, 1.0, 0.0);
        let zoom = (window.h / 24.0).min(2.0);
        for (thing, side) in things.into_iter().zip([-1.0, 1.0]) {
            canvas.sprite_at(thing, window.center() + Vec2::X * side * 10.0 * zoom, zoom);
        }
    })
}

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let save = &cx.save;
        let best = |setup| records::best(save, setup).map(|score| tr!("snake.best-score", score = score));
        let endless = best(Setup::ENDLESS).unwrap_or(tr!("snake.endless.about").into());
        let endless = format!("{} · {endless}", tr!("snake.endless"));
        let stars = format!("★ {}/{}", journey::total_stars(save), 3 * JOURNEY.len());
        let today = Setup::daily(cx.today);
        let daily = best(today).unwrap_or(tr!("snake.daily.about").into());
        let [arcade, classic] =
            [Setup::ARCADE, Setup::CLASSIC].map(|setup| best(setup).unwrap_or(report::size(setup.size)));
        let custom = report::size(custom::setup(save).size);
        let coats = format!("{}/{}", wardrobe::unlocked(save), COATS.len());
        let choices = vec![
            (
                Choice::Journey,
                tile(tr!("snake.journey"), Season::Spring, ["snake.coil", "snake.gate.crescent"])
                    .detail(&stars),
            ),
            (
                Choice::Play(today),
                tile(tr!("daily"), Season::Summer, ["snake.lantern", "snake.golden"]).detail(&daily),
            ),
            (
                Choice::Coats,
                tile(tr!("snake.coats"), Season::Autumn, ["snake.coil.koi", "snake.coil.jade"])
                    .detail(&coats),
            ),
            (
                Choice::Play(Setup::ARCADE),
                tile(tr!("snake.arcade"), Season::Autumn, ["snake.slither.0", "snake.peach-large"])
                    .detail(&arcade),
            ),
            (
                Choice::Play(Setup::CLASSIC),
                tile(tr!("snake.classic"), Season::Winter, ["snake.coil", "snake.peach-large"])
                    .detail(&classic),
            ),
            (
                Choice::Custom,
                tile(tr!("snake.custom"), Season::Spring, ["snake.key", "snake.crate"]).detail(&custom),
            ),
        ];
        let play = Choice::Play(Setup::ENDLESS);
        let menu =
            GameMenu { game: GAME, play, play_label: tr!("snake.play"), play_detail: &endless, choices };
        self.coat = wardrobe::worn(save);
        let response = menu.show(cx);
        self.stage = response.stage;
        self.sample.update(&mut cx.ui, ON_SHOW);
        match response.chosen {
            Some(Choice::Play(setup)) => Transition::push(Play::open(cx, setup, Challenge::default())),
            Some(Choice::Journey) => Transition::Push(journey::first_unwon(&cx.save).picker()),
            Some(Choice::Coats) => Transition::push(Wardrobe::new()),
            Some(Choice::Custom) => Transition::push(Custom::new(&cx.save)),
            None => response.transition,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let lawn = self.stage.inset(GAP).cut_bottom(self.stage.h * SHOW_SHARE);
        self.sample.draw(canvas, lawn.middle(lawn.size().min(LARGEST_SHOW)), self.season, self.coat);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.season.backdrop())
    }
}
