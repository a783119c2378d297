//! The town as the player meets it.

use super::growth::{Growth, MOST_LANTERNS};
use crate::app::GAMES;
use crate::app::harness::Harness;
use crate::kit::Request;
use crate::rules::id::PuzzleId;
use crate::save::tally::STARS;
use crate::ui::atlas::Sprite;
use crate::ui::input::Input;
use crate::ui::layout::{Screen, vec2};
use crate::words::{LANGUAGES, text_in};

/// Gives three stars to the first levels of the game with this index.
fn win(game: &mut Harness, index: usize, levels: usize) {
    let save = &mut game.app.cx.save;
    let campaign = (GAMES[index].place.campaign)();
    for level in campaign.levels().take(levels) {
        let link = campaign.begin(save, level).unwrap().link;
        let id = &PuzzleId::new(link.game, link.board).to_string();
        save.record(link.game, id, None);
        save.improve(STARS, id, 3);
    }
}

fn growth(game: &Harness) -> Growth {
    Growth::of(GAMES, &game.app.cx.save)
}

fn notices(game: &Harness) -> String {
    game.app.cx.ui.notices().collect()
}

#[test]
fn every_chapter_adds_a_thing_of_its_own_with_art_and_a_name() {
    let mut names = Vec::new();
    for place in GAMES.iter().map(|module| &module.place) {
        assert_eq!(place.additions.len(), (place.campaign)().chapters().len());
        assert_eq!(Sprite::named(place.building).size(), place.site.size());
        for addition in place.additions.iter().chain([place.keepsake]) {
            let frames = addition.frames();
            assert!(frames.iter().all(|frame| frame.size() == frames[0].size()) && !frames.is_empty());
            let key = format!("town.{}", addition.name);
            assert!(LANGUAGES.iter().all(|language| text_in(language, &key) != key));
            assert!(!names.contains(&addition.name));
            names.push(addition.name);
        }
    }
}

#[test]
fn the_first_win_of_any_game_brings_a_keepsake_and_lights_lanterns() {
    let mut game = Harness::new();
    for (index, module) in GAMES.iter().enumerate() {
        assert_eq!(growth(&game).earned.len(), index);
        win(&mut game, index, 1);
        let after = growth(&game);
        assert_eq!(after.earned[index].addition.name, module.place.keepsake.name);
        assert!(after.lanterns() > index);
    }
}

#[test]
fn a_thumb_near_the_plan_hears_what_earns_it_even_at_a_games_door() {
    let mut game = Harness::new();
    game.wait(0.1);
    let door = game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == "Sokoban").unwrap().rect;
    game.tap(door.point() + door.w * vec2(0.18, 0.75));
    assert_eq!(notices(&game), "Coming next: The keeper's dog\nWin once in Sokoban");
    assert_eq!(game.app.depth(), 0);
}

#[test]
fn a_reload_in_a_game_keeps_the_news_for_the_title() {
    let mut game = Harness::new();
    game.press_all(&["Sokoban", "Play"]);
    win(&mut game, 0, 3);
    game.reload();
    game.wait(0.5);
    assert_eq!(notices(&game), "");
    game.press_all(&["Back", "Back"]);
    game.wait(0.5);
    assert!(notices(&game).contains("The keeper's dog"));
}

#[test]
fn a_thing_arrives_once_and_again_if_the_player_hurried_past() {
    let mut game = Harness::new();
    win(&mut game, 0, 3);
    game.wait(0.5);
    assert!(notices(&game).contains("For a first win in Sokoban"));
    game.app.cx.save.flush();
    let mut game = game.reloaded();
    game.wait(0.5);
    assert!(notices(&game).contains("The keeper's dog"));
    game.wait(3.0);
    let mut game = game.reloaded();
    game.wait(0.5);
    assert_eq!(notices(&game), "");
}

#[test]
fn a_visit_tells_of_each_thing_and_a_tap_on_the_title_does_too() {
    let mut game = Harness::new();
    win(&mut game, 0, 14);
    game.wait(12.0);
    let area = game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == "Sokoban").unwrap().rect;
    game.tap(area.point() + area.w * vec2(0.45, 0.02));
    assert!(notices(&game).contains("Hens on the roof\nFor finishing First Lessons"), "{}", notices(&game));
    game.press("Town");
    game.arrows("RRR");
    game.expect("6 more to win in Sokoban: Courtyards");
}

#[test]
fn in_a_full_town_the_middle_of_each_place_still_opens_its_game() {
    let mut game = Harness::new();
    (0..GAMES.len()).for_each(|index| win(&mut game, index, usize::MAX));
    game.wait(12.0);
    for name in GAMES.iter().map(|module| crate::kit::game::name(module.game)) {
        let area = game.app.cx.ui.widgets.all.iter().find(|widget| widget.label == name).unwrap().rect;
        game.tap(area.center());
        assert_eq!(game.app.depth(), 1, "{name}");
        game.press("Back");
        game.wait(0.5);
    }
}

#[test]
fn a_full_town_fits_every_screen_and_can_be_shared() {
    let mut game = Harness::new();
    game.app.cx.can_share_pictures = true;
    (0..GAMES.len()).for_each(|index| win(&mut game, index, usize::MAX));
    let full = growth(&game);
    assert_eq!((full.earned.len(), full.lanterns()), (full.thing_count, MOST_LANTERNS));
    assert_eq!(full.is_festival, GAMES.iter().any(|module| module.place.has_festival));
    game.audit();
    game.leave_midway("sokoban:7#|#@$-.-#|#5-#|7#", "R");
    game.expect("Choose a game");
    game.audit();
    game.press("Town");
    for _ in 0..4 {
        game.audit();
        game.arrows("RRRRRRR");
    }
    game.press("Share");
    assert!(game.app.cx.requests.iter().any(|request| matches!(request, Request::SharePicture(_))));
}

#[test]
fn the_wheel_scrolls_records_where_two_scrolls_hang() {
    let mut game = Harness::new();
    game.screen = Screen::new(vec2(1280.0, 800.0), 1.0);
    game.wait(0.1);
    game.press("Records");
    let seal = |game: &Harness| {
        let on_the_right =
            game.app.cx.ui.widgets.all.iter().find(|widget| widget.rect.x > game.screen.rect.w / 2.0);
        on_the_right.unwrap().rect.y
    };
    let before = seal(&game);
    game.input(Input::Wheel(-1.0));
    assert!(seal(&game) < before);
}

#[test]
fn records_lead_with_what_the_player_has() {
    let mut game = Harness::new();
    win(&mut game, 1, 2);
    game.app.cx.save.earn_seal("snake.full", game.app.cx.today);
    game.wait(0.1);
    game.press("Records");
    game.expect("sights earned · ★ 6");
    assert!(game.status().find("Huarong Dao.") < game.status().find("Sokoban."));
    assert_eq!(game.labels()[..3], ["Back", "Full", "Blade"]);
}

#[test]
fn nothing_drifts_in_front_of_the_junks_sails() {
    let mut ui = crate::ui::Ui::default();
    ui.canvas.clear(Screen::new(vec2(260.0, 562.0), 1.0));
    ui.canvas.scenery("title.boats", ui.canvas.screen.rect, 1.0, 5.0);
    let front = ui.canvas.quads.last().unwrap().rect;
    assert_eq!(front.size(), Sprite::named("title.junk").size() * ui.canvas.screen.scale);
}
