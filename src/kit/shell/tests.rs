//! The room that the HUD leaves, and a win's celebration.

use super::*;
use crate::ui::Ui;
use crate::ui::input::{Input, Phase, Pointer};
use crate::ui::layout::{Rect, Screen, Vec2, vec2};

fn board_room(css_size: Vec2, card: Option<&EndCard>) -> (Rect, Screen) {
    let mut ui = Ui::default();
    ui.screen = Screen::new(css_size * 2.0, 2.0);
    ui.begin_pass(None, 0.0);
    let counters = [Counter::new("Moves", 120), Counter::new("Par", 81), Counter::time(61.0)];
    let hud = Hud { title: "Title", counters: &counters, message: "Advice", readout: None, card };
    let choices = [CommonCommand::More.choice::<CommonCommand>()];
    (hud.show(&mut ui, &choices).room.board, ui.screen)
}

#[test]
fn the_board_has_most_of_every_screen() {
    for size in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1280.0, 800.0)] {
        let (room, screen) = board_room(size, None);
        assert!(room.w * room.h > 0.55 * screen.rect.w * screen.rect.h, "{room:?} of {size}");
    }
}

#[test]
fn a_card_of_three_lines_takes_no_room_from_the_board_where_there_is_none_to_spare() {
    let card = EndCard::new("Over", "One\nTwo\nThree".into());
    for size in [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(1280.0, 800.0)] {
        assert_eq!(board_room(size, Some(&card)).0, board_room(size, None).0, "{size}");
    }
}

#[test]
fn a_tap_skips_to_the_card() {
    let mut ui = Ui::default();
    let mut celebration = Celebration::start(&mut ui, 1.0);
    ui.begin_pass(None, 0.1);
    celebration.update(&mut ui);
    assert_eq!(celebration.card_age(), None);
    ui.begin_pass(Some(Input::Pointer(Pointer { id: 0, phase: Phase::Press, at: Vec2::ZERO })), 0.0);
    celebration.update(&mut ui);
    assert!(celebration.card_age() >= Some(card::STARS_SECONDS - 0.01));
}
