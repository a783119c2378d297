//! Snake's menu. Play opens the journey until spring is done, and then Endless. The other of the two is a tile.

use super::custom::Custom;
use super::draw::{COATS, Season};
use super::host::Host;
use super::wardrobe::{self, Wardrobe};
use super::{journey, report};
use crate::kit::menu::GameMenu;
use crate::kit::play::MOST_STARS;
use crate::kit::{Context, Scene, Transition};
use crate::rules::snake::{GAME, JOURNEY, Setup};
use crate::ui::layout::Vec2;
use crate::ui::motion::Backdrop;
use crate::ui::widgets::Tile;
use crate::words::tr;

/// The room that each thing in a tile has, in its own pixels.
const THING_ROOM: Vec2 = Vec2::new(23.0, 26.0);

enum Choice {
    NextGarden,
    Map,
    Endless,
    Custom,
    Coats,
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

/// Some things standing side by side in a season's garden.
fn tile<'a>(label: &'a str, season: Season, things: &'static [&'static str]) -> Tile<'a> {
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

impl Scene for Menu {
    fn update(&mut self, cx: &mut Context) -> Transition {
        let save = &cx.save;
        let next_garden = journey::first_unwon(save);
        let best = report::best_in_words(save, Setup::ENDLESS).unwrap_or(tr!("snake.endless.about").into());
        let stars = format!("★ {}/{}", journey::total_stars(save), usize::from(MOST_STARS) * JOURNEY.len());
        let coats_won = format!("{}/{}", wardrobe::unlocked(save), COATS.len());
        let map = tile(tr!("snake.journey"), Season::Spring, &["snake.slither.0", "snake.gate.crescent"]);
        let endless = tile(tr!("snake.endless"), Season::Spring, &["snake.slither.0", "snake.golden"]);
        let custom = tile(tr!("snake.custom"), Season::Summer, &["snake.key", "snake.crate"]);
        let coats = tile(tr!("snake.coats"), Season::Autumn, &["snake.coil.koi", "snake.coil.jade"]);
        let (play, play_detail, other) = if journey::is_spring_done(save) {
            (Choice::Endless, format!("{} · {best}", tr!("snake.endless")), (Choice::Map, map.detail(&stars)))
        } else {
            let garden = format!("{} · {}", tr!("snake.journey"), next_garden.title());
            (Choice::NextGarden, garden, (Choice::Endless, endless.detail(&best)))
        };
        let choices = vec![
            other,
            (Choice::Custom, custom.detail(tr!("snake.custom.about"))),
            (Choice::Coats, coats.detail(&coats_won)),
        ];
        let menu = GameMenu { game: GAME, play, play_detail: &play_detail, choices };
        let response = menu.show(cx);
        self.snake.draw(&mut cx.ui, response.stage, wardrobe::worn(&cx.save));
        match response.chosen {
            Some(Choice::NextGarden) => {
                let opened = next_garden.open(cx);
                cx.push(opened)
            }
            Some(Choice::Map) => Transition::Push(next_garden.picker()),
            Some(Choice::Endless) => super::start(cx, Setup::ENDLESS),
            Some(Choice::Custom) => Transition::push(Custom::new(&cx.save)),
            Some(Choice::Coats) => Transition::push(Wardrobe::new()),
            None => response.transition,
        }
    }

    fn backdrop(&self) -> Option<Backdrop> {
        Some(self.season.nook())
    }
}
