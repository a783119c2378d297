//! What each screen does while the worker has yet to come, and when it cannot be had or dies.

use crate::app::harness::Harness;
use crate::platform::Silence;
use crate::platform::inline_worker::set_silence;
use crate::save::log::WINS;
use crate::ui::input::KeyCode;
use crate::words::tr;

const CORRIDOR: &str = "sokoban:8#|#@-$--.#|8#";
/// It takes two pushes, or four the long way round.
const YARD: &str = "sokoban:7#|#5-#|#5-#|#@$-.-#|#5-#|7#";
const LONG_WAY: &str = "DRULURRURD";

fn stars_of_last_win(game: &Harness) -> u8 {
    game.app.cx.save.attempts(game.playthrough().link.game, WINS).last().unwrap().stars
}

#[test]
fn a_hint_waits_for_the_worker_however_long_it_takes() {
    set_silence(Some(Silence::Fetching));
    let mut game = Harness::opening(CORRIDOR);
    game.key(KeyCode::H);
    (0..600).for_each(|_| game.frame(0.1, vec![]));
    game.expect(tr!("job.fetching"));
    game.audit();
    set_silence(None);
    game.settle();
    game.expect("3 pushes");
}

#[test]
fn without_a_worker_the_game_says_so_and_play_goes_on() {
    for (silence, words) in [(Silence::Unreachable, "job.unreachable"), (Silence::Crashed, "job.crashed")] {
        set_silence(Some(silence));
        let mut game = Harness::opening(CORRIDOR);
        game.key(KeyCode::H);
        game.settle();
        game.expect(tr!(words));
        game.arrows("RRRR");
        assert!(game.app.cx.ui.has_won);

        let mut game = Harness::new();
        game.press_all(&["Sokoban", "Free play", "Random rooms", "Start"]);
        game.expect(tr!(words));
        set_silence(None);
        game.press_all(&["Start"]);
        assert!(game.playthrough().is_fresh_deal());
    }
}

#[test]
fn a_win_that_comes_before_the_worker_is_rated_as_any_other_even_after_a_reload() {
    let mut game = Harness::opening(YARD);
    game.settle();
    game.arrows(LONG_WAY);
    let stars = stars_of_last_win(&game);
    assert!(stars < 3);

    set_silence(Some(Silence::Fetching));
    let mut game = Harness::opening(YARD);
    game.arrows(LONG_WAY);
    game.wait(1.0);
    game.expect(tr!("job.fetching"));
    game.reload();
    set_silence(None);
    game.settle();
    assert_eq!(stars_of_last_win(&game), stars);
}

#[test]
fn a_campaign_level_is_won_without_the_worker() {
    let ways: [&[&str]; 3] = [
        &["Sokoban", "Campaign", "Play"],
        &["Huarong Dao", "Map", "Play"],
        &["Jigsaw", "Pictures", "1. Panda's Lunch"],
    ];
    set_silence(Some(Silence::Fetching));
    for way in ways {
        let mut game = Harness::new();
        game.press_all(way);
        game.win_in(1);
    }
}

#[test]
fn a_picture_that_has_yet_to_come_is_waited_for_and_one_that_cannot_is_played_as_numbers() {
    const KOI: &str = "jigsaw:1,2,3/4,5,6/0,7,8;picture=koi";
    let has_picture = |game: &Harness| game.board_quads().iter().any(|quad| quad.bitmap.is_some());
    set_silence(Some(Silence::Unreachable));
    let mut game = Harness::opening(KOI);
    game.load();
    game.expect(tr!("job.no-picture"));
    assert!(!has_picture(&game));

    set_silence(Some(Silence::Fetching));
    let mut game = Harness::opening(KOI);
    game.wait(1.0);
    game.expect(tr!("job.fetching-rest"));
    game.audit();
    set_silence(None);
    game.load();
    assert!(has_picture(&game));
}
