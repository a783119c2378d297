//! Snake's menu: a snake at large in the garden, Arcade to play at once, and the other modes.

use super::custom::{self, Custom};
use super::draw::Season;
use super::play::Play;
use super::report;
use super::sample::Sample;
use crate::kit::menu::GameMenu;
use crate::kit::{Context, Scene, Transition};
use crate::rules::grid::Size;
use crate::rules::snake::{GAME, Setup, Speed};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect, Vec2, vec2};
use crate::ui::motion::Backdrop;
use crate::ui::theme::GAP;
use crate::ui::widgets::Tile;
use crate::words::tr;

const ON_SHOW: Setup = Setup { size: Size::new(10, 6), speed: Speed::Steady(4), ..Setup::ARCADE };
const LARGEST_SHOW: Vec2 = vec2(240.0, 156.0);
/// The rest of the stage is left to the wall and the sky.
const SHOW_SHARE: f32 = 0.58;

enum Choice {
    Play(Setup),
    Custom,
}

pub struct Menu {
    season: Season,
    sample: Sample,
    stage: Rect,
}

impl Menu {
    pub fn new(cx: &Context) -> Self {
        Self { season: Season::on(cx.today), sample: Sample::new(ON_SHOW), stage: Rect::default() }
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
        let best_or = |setup, about: &str| report::best_in_words(&cx.save, setup).unwrap_or(about.into());
        let arcade =
            format!("{} · {}", tr!("snake.arcade"), best_or(Setup::ARCADE, tr!("snake.arcade.about")));
        let classic = best_or(Setup::CLASSIC, tr!("snake.classic.about"));
        let custom = report::size(custom::setup(&cx.save).size);
        let classic_tile = tile(tr!("snake.classic"), Season::Spring, ["snake.coil", "snake.peach-large"]);
        let custom_tile =
            tile(tr!("snake.custom"), Season::Autumn, ["snake.coil", "snake.spring.rock-medium"]);
        let menu = GameMenu {
            game: GAME,
            play: Choice::Play(Setup::ARCADE),
            play_label: tr!("snake.play"),
            play_detail: &arcade,
            choices: vec![
                (Choice::Play(Setup::CLASSIC), classic_tile.detail(&classic)),
                (Choice::Custom, custom_tile.detail(&custom)),
            ],
        };
        let response = menu.show(cx);
        self.stage = response.stage;
        self.sample.update(&mut cx.ui, ON_SHOW);
        match response.chosen {
            Some(Choice::Play(setup)) => Transition::push(Play::open(cx, setup)),
            Some(Choice::Custom) => Transition::push(Custom::new(&cx.save)),
            None => response.transition,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let lawn = self.stage.inset(GAP).cut_bottom(self.stage.h * SHOW_SHARE);
        self.sample.draw(canvas, lawn.middle(lawn.size().min(LARGEST_SHOW)), self.season);
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.season.backdrop())
    }
}
