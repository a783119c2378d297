use super::*;
use crate::rules::grid::Size;
use crate::rules::random::Random;
use crate::rules::snake::{Run, Setup};

/// Returns the steps taken.
fn play_out(run: &mut Run) -> usize {
    let (mut autopilot, mut steps) = (Autopilot::new(run.state()), 0);
    while !run.is_over() {
        assert!(run.step(autopilot.steer(run.state())).is_some(), "it reversed");
        steps += 1;
        assert!(steps < run.state().garden.room().pow(2) * 3, "it circles for ever");
    }
    steps
}

/// A run played greedily and with no thought for the lanes, as far as `length`.
fn tangled(setup: Setup, length: usize, random: &mut Random) -> Option<Run> {
    let mut run = Run::new(setup, random);
    while run.length() < length {
        let state = run.state().clone();
        let route =
            rescue::shortest(&Forecast::new(&state.garden, state.body.iter().copied()), state.food()?);
        for cell in route.filter(|route| rescue::leaves_a_way_out(&state, route))? {
            run.step(state.garden.way(run.state().head(), cell));
        }
    }
    Some(run)
}

#[test]
fn from_a_fresh_start_it_fills_any_board() {
    let mut random = Random::new(1);
    for game in 0..400 {
        let size = Size::new(2 * random.between(3, 7), 2 * random.between(3, 7));
        let setup = Setup { size, wraps: game % 2 == 0, has_rocks: game % 3 == 0, ..Setup::PLAIN };
        let mut run = Run::new(setup, &mut random);
        play_out(&mut run);
        assert!(run.is_won(), "game {game}: {}", setup.id());
    }
}

#[test]
fn it_fills_30_by_30_in_fewer_steps_than_the_best_published_method() {
    let (setup, mut random) = (Setup::sized(Size::new(30, 30)).unwrap(), Random::new(2));
    let steps: usize = (0..3).map(|_| play_out(&mut Run::new(setup, &mut random))).sum();
    assert!(steps / 3 < 43_000, "{steps}");
}

#[test]
fn it_nearly_always_saves_a_tangled_snake() {
    let mut random = Random::new(3);
    let setup = |game| Setup {
        size: Size::new(12, 12),
        wraps: game % 2 == 0,
        has_rocks: game % 3 == 0,
        ..Setup::PLAIN
    };
    let mut runs: Vec<Run> =
        (0..).filter_map(|game| tangled(setup(game), 40, &mut random)).take(100).collect();
    let promises: Vec<bool> = runs.iter().map(Autopilot::is_sure_to_win).collect();
    runs.iter_mut().for_each(|run| _ = play_out(run));
    assert!(runs.iter().zip(&promises).all(|(run, &was_promised)| run.is_won() || !was_promised));
    assert!(promises.iter().filter(|&&was_promised| was_promised).count() >= 90, "{promises:?}");
    let saved = runs.iter().filter(|run| run.is_won()).count();
    assert!(saved >= 95, "{saved}");
}

#[test]
fn it_promises_to_save_a_short_snake_that_is_far_from_its_food() {
    assert!(Autopilot::is_sure_to_win(&Run::from_line("snake:64x64 2,2 LU 63,63 - 0 1 alone").unwrap()));
}

#[test]
fn with_no_way_out_it_dies_rather_than_hang() {
    let mut run = Run::from_line("snake:8x8 0,0 RDLDDD 5,5 - 0 1 alone").unwrap();
    assert_eq!((play_out(&mut run), run.is_won()), (1, false));
}
