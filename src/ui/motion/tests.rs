use super::*;
use crate::ui::layout::{Vec2, vec2};

const GLIDE: Approach = Approach { seconds: 0.1, snap_distance: 0.01 };
const TARGET: Vec2 = vec2(10.0, 0.0);

/// Past the first scene's fade.
fn settled() -> Motion {
    let mut motion = Motion::default();
    motion.begin_pass(1.0, 0.0);
    motion
}

fn draw(motion: &mut Motion) {
    motion.draw(Screen::default(), Backdrop::default(), |_| {});
}

#[test]
fn a_timeline_wakes_the_loop_until_one_frame_beyond_its_end() {
    let mut motion = settled();
    let mut timeline = Timeline::new(1.0);
    for (dt, progress, is_still) in [(0.25, 0.25, false), (60.0, 1.0, false), (0.25, 1.0, true)] {
        motion.begin_pass(dt, 0.0);
        motion.play(&mut timeline);
        assert_eq!(timeline.progress(), progress);
        assert_eq!(motion.is_still(), is_still);
    }
}

#[test]
fn an_approach_is_the_same_at_any_frame_rate_and_arrives_exactly() {
    let after = |frames: u32, dt: f32| {
        let mut motion = settled();
        let at = (0..frames).fold(Vec2::ZERO, |at, _| {
            motion.begin_pass(dt, 0.0);
            motion.approach(at, TARGET, GLIDE)
        });
        (at, motion.is_still())
    };
    let (midway, is_still) = after(2, 0.05);
    assert!(midway.x > 6.0 && midway.x < 7.0 && !is_still);
    assert!(midway.distance(after(10, 0.01).0) < 0.001);
    assert_eq!(after(20, 0.05), (TARGET, true));
}

#[test]
fn particles_play_on_their_layer_until_their_end_or_a_change_of_scene() {
    let mut motion = settled();
    motion.emit(CONFETTI, Screen::default().rect);
    motion.emit(SPARKLES, Screen::default().rect);
    motion.begin_pass(0.5, 0.0);
    draw(&mut motion);
    assert!(!motion.layers.overlay.quads.is_empty() && !motion.is_still());
    motion.begin_pass(CONFETTI.seconds, 0.0);
    draw(&mut motion);
    assert!(motion.layers.overlay.quads.is_empty() && motion.is_still());

    motion.emit(CONFETTI, Screen::default().rect);
    motion.change_scene();
    assert!(motion.bursts.is_empty());
}

#[test]
fn ambient_time_advances_once_a_pass_and_stops_when_the_player_is_idle() {
    let mut motion = settled();
    motion.begin_pass(0.125, 0.0);
    assert_eq!([motion.ambient_seconds(), motion.ambient_seconds()], [0.1, 0.1]);
    assert_eq!(motion.max_sleep(), 0.075);
    motion.begin_pass(0.125, AMBIENT_SECONDS);
    assert_eq!(motion.ambient_seconds(), 0.1);
    assert_eq!(motion.max_sleep(), LONGEST_SLEEP);
}

#[test]
fn under_reduced_motion_tweens_arrive_at_once_and_nothing_else_moves() {
    let mut motion = settled();
    motion.set_reduced(true);
    motion.change_scene();
    motion.begin_pass(0.01, 0.0);
    motion.emit(CONFETTI, Screen::default().rect);
    assert_eq!(motion.ambient_seconds(), 0.0);
    draw(&mut motion);
    assert!(motion.layers.overlay.quads.is_empty() && motion.is_still());

    let mut timeline = Timeline::new(1.0);
    motion.play(&mut timeline);
    assert!(timeline.is_done());
    assert!(motion.advance(1.0) >= 1.0);
    assert_eq!(motion.approach(Vec2::ZERO, TARGET, GLIDE), TARGET);
    assert_eq!(motion.between_ticks(0.3), 1.0);
}
