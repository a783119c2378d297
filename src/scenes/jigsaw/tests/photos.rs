//! Framing a photo, and choosing its board.

use super::*;
use crate::photo::Photo;
use crate::scenes::jigsaw::frame::Frame;

/// 300×400, and told apart by its green, which is 0 at the top.
fn framing_a_portrait() -> Harness {
    let pixels = (0..300 * 400).map(|at| [200, (at / 300 / 2) as u8, 0, 255]).collect();
    let mut game = Harness::new();
    game.drop_file("portrait.jpg", &Photo { width: 300, height: 400, pixels }.encode());
    game.settle();
    game.expect("Frame your photo");
    game
}

/// In the photo's pixels.
fn part_on_board(game: &Harness) -> Rect {
    let tiles =
        game.board_quads().iter().filter(|quad| quad.bitmap.as_ref().is_some_and(|photo| photo.width == 300));
    let corners: Vec<Vec2> = tiles.flat_map(|quad| quad.source).collect();
    let low = corners.iter().copied().reduce(Vec2::min).unwrap().round();
    let high = corners.iter().copied().reduce(Vec2::max).unwrap().round();
    Rect::new(low.x, low.y, high.x - low.x, high.y - low.y)
}

#[test]
fn a_portrait_keeps_its_shape_and_a_light_shuffle_is_four_moves_and_no_record() {
    let mut game = framing_a_portrait();
    game.audit();
    game.press("Next");
    game.audit();
    game.press("A little");
    game.press("Start");
    game.expect("3×4");
    assert_eq!(part_on_board(&game), Rect::new(0.0, 0.0, 300.0, 400.0));
    for _ in 0..2 {
        assert_eq!(win(&mut game), 4);
        game.press("Next");
    }
    assert!(game.app.cx.save.bests(GAME, "3x4").is_none());
}

#[test]
fn a_frame_is_pinched_and_dragged_and_the_link_keeps_it() {
    let mut game = framing_a_portrait();
    game.press("Square");
    let middle = game.mark("frame").center();
    game.touch(1, Phase::Press, middle - vec2(40.0, 0.0));
    game.touch(2, Phase::Press, middle + vec2(40.0, 0.0));
    for phase in [Phase::Move, Phase::Release] {
        game.touch(1, phase, middle - vec2(20.0, 0.0));
        game.touch(2, phase, middle + vec2(20.0, 0.0));
    }
    game.drag(&[middle, middle + vec2(-500.0, 500.0)]);
    game.press("Next");
    game.press("Start");
    let corner = Rect::new(0.0, 250.0, 150.0, 150.0);
    assert_eq!(part_on_board(&game), corner);
    game.arrows("LR");
    game.wait(1.0);
    let link = game.app.link().unwrap().to_string();
    let mut game = game.reloaded();
    game.open(&link);
    assert_eq!(part_on_board(&game), corner);

    game.open(&format!("{MIXED};picture={}", option(&game, "picture")));
    assert_eq!(part_on_board(&game), Rect::new(0.0, 50.0, 300.0, 300.0), "a link without a frame");
}

#[test]
fn keys_and_the_wheel_work_the_frame() {
    let mut game = framing_a_portrait();
    let whole = game.mark("frame");
    game.key(KeyCode::Minus);
    game.input(Input::Wheel(-1.0));
    let smaller = game.mark("frame");
    assert!(smaller.w < 0.8 * whole.w);
    game.arrows("RD");
    assert!(game.mark("frame").point().cmpgt(smaller.point()).all());
    game.key(KeyCode::Enter);
    game.key(KeyCode::Enter);
    game.expect("Moves 0");
}

#[test]
fn any_frame_in_a_link_lies_on_the_photo() {
    let photo = Rect::new(0.0, 0.0, 300.0, 400.0);
    for text in ["0,0,0", "65535,65535,65535", "1000,0,400"] {
        let frame = Frame::parse(text).unwrap().on(photo, Vec2::ONE);
        assert!(frame.w >= 75.0 && photo.combine_with(frame) == photo, "{text}");
    }
    for text in ["", "1,2", "1,2,3,4", "-1,0,5", "NaN,0,0"] {
        assert_eq!(Frame::parse(text), None, "{text}");
    }
}

#[test]
fn a_kept_photo_is_offered_again_and_removed_from_its_gallery() {
    let mut game = framing_a_portrait();
    for label in ["Back", "Jigsaw", "Pictures", "Use my photo", "My photo", "Back", "Remove a photo"] {
        game.press(label);
    }
    game.audit();
    for label in ["My photo", "Cancel", "My photo"] {
        game.press(label);
    }
    assert!(!game.status().contains("unfinished"));
    game.press(tr!("jigsaw.remove"));
    assert!(game.app.cx.save.files(FileKind::Pictures).is_empty());
    assert_eq!(game.labels(), ["Back", "Add a photo"]);
}

#[test]
fn the_file_list_shows_thumbnails_and_passes_over_a_bad_picture() {
    let mut game = Harness::new();
    game.app.cx.save.set("last-folder", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/photos"));
    game.app.browse(crate::platform::FileFilter::Picture);
    game.settle();
    let quads = game.app.cx.ui.canvas.quads.iter();
    let thumbnails = quads.filter(|quad| quad.bitmap.as_ref().is_some_and(|bitmap| bitmap.smooth)).count();
    assert!(thumbnails >= 3 && game.labels().contains(&"absurd.png"), "{thumbnails}");
    game.press("cmyk.jpg");
    game.settle();
    game.expect("Frame your photo");
}
