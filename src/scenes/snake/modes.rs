//! What lies behind the menu: the daily garden, Arcade, Classic, Custom and the coats.

use super::custom::{self, Custom};
use super::draw::{COATS, Season};
use super::host::Host;
use super::report;
use super::wardrobe::{self, Wardrobe};
use crate::kit::{Context, Scene, Transition, menu};
use crate::rules::snake::Setup;
use crate::ui::layout::Vec2;
use crate::ui::widgets::Tile;
use crate::words::{size_in_words, tr};

/// The room that each thing in a tile has, in its own pixels.
const THING_ROOM: Vec2 = Vec2::new(23.0, 26.0);

#[derive(Clone, Copy)]
enum Choice {
    Play(Setup),
    Custom,
    Coats,
}

pub struct Modes {
    snake: Host,
}

impl Modes {
    pub fn new() -> Self {
        Self { snake: Host::default() }
    }
}

/// Some things standing side by side in a season's garden.
pub fn tile<'a>(label: &'a str, season: Season, things: &'static [&'static str]) -> Tile<'a> {
    Tile::new(label, move |canvas, window| {
        canvas.scenery(season.meadow(), window, 1.0, 0.0);
        let count = things.len() as f32;
        let zoom = (window.h / THING_ROOM.y).min(window.w / (count * THING_ROOM.x));
        for (index, &thing) in things.iter().enumerate() {
            let across = (index as f32 - (count - 1.0) / 2.0) * THING_ROOM.x * zoom;
            canvas.sprite_at(thing, window.center() + Vec2::X * across, zoom);
        }
    })
}

impl Scene for Modes {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let today = Setup::daily(cx.today);
        let Context { ui, save, .. } = cx;
        let daily = report::best_in_words(save, today).unwrap_or(tr!("snake.daily.about").into());
        let [arcade, classic] = [Setup::ARCADE, Setup::CLASSIC]
            .map(|setup| report::best_in_words(save, setup).unwrap_or(size_in_words(setup.size)));
        let custom = size_in_words(custom::setup(save).size);
        let coats = format!("{}/{}", wardrobe::unlocked(save), COATS.len());
        let choices = [
            Choice::Play(today),
            Choice::Play(Setup::ARCADE),
            Choice::Play(Setup::CLASSIC),
            Choice::Custom,
            Choice::Coats,
        ];
        let tiles = [
            tile(tr!("daily"), Season::Summer, &["snake.lantern", "snake.golden"]).detail(&daily),
            tile(tr!("snake.arcade"), Season::Autumn, &["snake.slither.0", "snake.peach-large"])
                .detail(&arcade),
            tile(tr!("snake.classic"), Season::Winter, &["snake.coil", "snake.peach-large"]).detail(&classic),
            tile(tr!("snake.custom"), Season::Spring, &["snake.key", "snake.crate"]).detail(&custom),
            tile(tr!("snake.coats"), Season::Autumn, &["snake.coil.koi", "snake.coil.jade"]).detail(&coats),
        ];
        let mut stage = ui.safe_area();
        let is_leaving = ui.header(&mut stage, tr!("snake.modes"));
        let controls = menu::cut_controls(ui, &mut stage, &tiles, 0.0);
        let chosen = ui.tiles(controls, &tiles).map(|index| choices[index]);
        self.snake.draw(ui, stage, wardrobe::worn(save));
        match chosen {
            Some(Choice::Play(setup)) => super::start(cx, setup),
            Some(Choice::Custom) => Transition::push(Custom::new(save)),
            Some(Choice::Coats) => Transition::push(Wardrobe::new()),
            None => Transition::Stay.or_pop(is_leaving),
        }
    }
}
