//! The whole game under random input.

use super::{CLASSIC, ONE_PUSH};
use crate::app::harness::{FRAME, Harness};
use crate::platform::{HostEvent, Storage};
use crate::rules::game::Game;
use crate::rules::random::Random;
use crate::save::Save;
use crate::ui::input::{Input, Key, KeyCode, Phase, Pointer};
use crate::ui::layout::{Screen, vec2};
use crate::words;

/// Random keys, touches, links and screens. Returns the games that it got into.
fn play_at_random(game: &mut Harness, random: &mut Random, inputs: usize) -> Vec<Game> {
    use KeyCode::*;
    let keys = [
        Left, Up, Right, Down, Left, Up, Right, Down, Z, Y, R, H, P, Q, E, C, Space, Tab, Enter, Escape,
        PageUp, PageDown, Equal, Minus, End,
    ];
    let texts = [
        ONE_PUSH,
        CLASSIC,
        "jigsaw:1,2,3/4,5,6/7,0,8",
        "snake:8x8",
        "rRRl",
        "#####\n#@$.#\n#####",
        "1 0/3 2",
        "snake:0x0",
        "%",
    ];
    let mut visited = Vec::new();
    for _ in 0..inputs {
        let size = game.screen.rect.size();
        let at = vec2(random.between(-5, 105) as f32, random.between(-5, 105) as f32) * size / 100.0;
        let widgets = &game.app.cx.ui.widgets.all;
        match random.below(200) {
            0 => game.paste(random.pick(&texts)),
            1 => game.arrive(if random.below(4) == 0 {
                HostEvent::Link(String::new())
            } else {
                HostEvent::Back
            }),
            2 => {
                game.screen = Screen::new(
                    vec2(random.between(1, 2000) as f32, random.between(1, 2000) as f32),
                    random.pick(&[1.0, 2.625]),
                )
            }
            3 => game.input(if random.below(2) == 0 { Input::Away } else { Input::Return }),
            4..8 => game.input(Input::Wheel(random.between(-9, 9) as f32)),
            8..30 => game.frame(random.pick(&[FRAME, FRAME, 0.1, 0.5, -1.0, 600.0]), vec![]),
            30..50 if !widgets.is_empty() => game.tap(widgets[random.below(widgets.len())].visible.center()),
            50..120 => {
                let phase = random.pick(&[
                    Phase::Press,
                    Phase::Move,
                    Phase::Move,
                    Phase::Release,
                    Phase::Release,
                    Phase::Cancel,
                ]);
                game.frame(
                    FRAME,
                    vec![Input::Pointer(Pointer { id: random.pick(&[0, 0, 1, Pointer::MOUSE]), phase, at })],
                );
            }
            _ => {
                let [repeat, shift, command] = [0; 3].map(|_| random.below(10) == 0);
                game.frame(FRAME, vec![Input::Key(Key { code: random.pick(&keys), repeat, shift, command })]);
            }
        }
        game.app.cx.requests.clear();
        game.app.cx.ui.sounds.clear();
        visited.extend(game.app.link().map(|link| link.game).filter(|each| !visited.contains(each)));
    }
    words::set_language("en");
    visited
}

#[test]
fn random_input_reaches_every_game_and_leaves_its_progress_saved() {
    let mut game = Harness::new();
    assert_eq!(play_at_random(&mut game, &mut Random::new(1), 6000).len(), Game::ALL.len());
    game.app.close();

    let played = &mut game.app.cx.save;
    let mut reloaded = Save::open(Box::new(game.storage.clone()));
    assert!(!played.unfinished().is_empty(), "the input left nothing to save");
    assert_eq!(reloaded.unfinished(), played.unfinished());
    assert_eq!(reloaded.export(), played.export());
    assert!(game.storage.list("damaged").is_empty());
}

/// Prints the resident memory after each tenth of 100,000 inputs. It reads Linux's `/proc`.
#[test]
#[ignore = "a benchmark, run by ./build.sh bench"]
fn memory_under_random_input() {
    let mut game = Harness::new();
    let mut random = Random::new(2);
    let mut tenth = |_| {
        assert_ne!(play_at_random(&mut game, &mut random, 10_000), []);
        // At the menu, so that no reading catches a search in full flow.
        game.open("");
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let kilobytes = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
        kilobytes.parse::<u32>().unwrap() / 1024
    };
    println!("resident MB: {:?}", [0; 10].map(&mut tenth));
}
