//! The journey, the daily gardens and links.

use super::thumb::Thumb;
use super::*;
use crate::rules::day::Day;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;

const A_MONDAY: Day = Day(20_808);

fn dealt(link: &str) -> Run {
    let id = PuzzleId::parse(link).unwrap();
    let setup = Setup::from_id(&id).unwrap();
    Run::dealt(setup, setup.mode.seed().or(Challenge::from_id(&id).unwrap().seed).unwrap())
}

#[test]
fn every_garden_of_the_journey_is_won_with_three_stars() {
    assert_eq!(JOURNEY.len(), 4 * GARDENS_A_SEASON);
    for level in JOURNEY.iter() {
        let run = Thumb::steady().play(Run::dealt(level.setup, level.seed));
        assert_eq!(run.stars(), Some(3), "{} in {} s", level.keyword, run.seconds_by_steps());
    }
}

#[test]
fn the_journey_brings_in_every_twist_by_itself() {
    let mut met = Vec::new();
    for level in JOURNEY.iter() {
        let twists: Vec<Twist> = level.setup.twists.iter().collect();
        if twists.iter().any(|twist| !met.contains(twist)) {
            assert_eq!(twists.len(), 1, "{}", level.keyword);
            met.extend(twists);
        }
    }
    assert_eq!(met.len(), Twist::ALL.len());
}

#[test]
fn no_composed_garden_has_a_dead_end_a_sealed_corner_or_a_blocked_moon_gate() {
    for level in JOURNEY.iter() {
        let shut = &level.garden;
        let mut open = shut.clone();
        open.are_doors_open = true;
        let distances = open.distances(level.body[0], |cell| open.is_open(cell));
        for cell in shut.cells_of(Tile::Lawn) {
            let exits = Dir::ALL.iter().filter(|&&dir| shut.is_open(shut.beyond(cell, dir))).count();
            assert!(exits >= 2 && distances.reaches(cell), "{cell} in {}", level.keyword);
        }
        for gate in shut.gates().iter().flatten() {
            let is_clear =
                |&dir: &Dir| shut.is_lawn(gate.step(dir)) && shut.is_lawn(gate.step(dir).step(dir));
            assert!(Dir::ALL.iter().all(is_clear), "{gate} in {}", level.keyword);
        }
    }
}

#[test]
fn a_garden_is_won_by_leaving_it_once_the_goal_is_met() {
    let mut run = dealt("snake:garden-first-peach");
    while run.meals() < 6 {
        assert_eq!(run.state().food(), Some(JOURNEY[0].peaches[run.meals() as usize]));
        run.step(forage(run.state()));
    }
    assert!(!run.is_over() && run.state().items.peaches.is_empty());
    let run = Thumb::steady().play(Run::from_line(&run.to_line().unwrap()).unwrap());
    assert!(run.is_won() && run.state().head().y == 0);
}

#[test]
fn a_run_saved_before_its_garden_was_divided_goes_on_and_can_be_won() {
    // Each lies across the hedge that its garden has now, and the second has more peaches than are now asked for.
    for saved in [
        "snake:garden-rockery head=4,7 body=DDR peaches=6,12 seed=1 dealt=3,0,0,0,0",
        "snake:garden-windfall head=1,5 body=DDDDDDDDDRR peaches=3,7/9,1/6,15/0,3 seed=1 dealt=14,0,0,0,0",
        "snake:garden-windfall head=1,6 body=DD peaches=3,7/9,1/6,15/0,3 seed=1 dealt=5,0,0,0,0",
    ] {
        let run = Run::from_line(&format!("{saved} steps=40 millis=12000 help=alone")).unwrap();
        assert_eq!(Run::from_line(&run.to_line().unwrap()).as_ref(), Ok(&run));
        assert!(Thumb::steady().play(run).is_won(), "{saved}");
    }
}

#[test]
fn a_slow_win_earns_fewer_stars_and_a_loss_none() {
    let level = &JOURNEY[0];
    let mut run = Thumb::steady().play(Run::dealt(level.setup, level.seed));
    for (limit, stars_after) in [(3, 2), (2, 1)] {
        run.steps = level.setup.goal.seconds_for(limit).unwrap() * 1000 / run.step_ms();
        assert_eq!(run.stars(), Some(limit));
        run.steps += 1;
        assert_eq!(run.stars(), Some(stars_after));
    }
    assert_eq!(Run::dealt(level.setup, level.seed).stars(), Some(0));
}

#[test]
fn the_daily_asks_more_from_monday_to_sunday() {
    let demands = |day: i32| {
        let setup = Setup::daily(Day(A_MONDAY.0 + day));
        let Goal::Score([.., par]) = setup.goal else { panic!("a daily has stars") };
        [setup.twists.iter().count() as u32, u32::from(setup.has_rocks), par]
    };
    for day in 0..6 {
        assert!(demands(day).iter().zip(demands(day + 1)).all(|(&before, after)| before <= after), "{day}");
    }
    assert_eq!((demands(0), demands(6)), ([1, 0, 300], [3, 1, 480]));
}

#[test]
fn players_who_go_different_ways_are_dealt_the_same_peaches() {
    let peaches = |mut steer: Box<dyn FnMut(&Run) -> Dir>| {
        let mut run = dealt("snake:30x30;seed=5");
        let mut peaches = Vec::new();
        while run.meals() < 8 {
            peaches.extend(run.state().food());
            run.step(steer(&run));
        }
        peaches.dedup();
        (peaches, run.steps)
    };
    let mut autopilot = Autopilot::new(dealt("snake:30x30;seed=5").state());
    let (one, one_steps) = peaches(Box::new(move |run| autopilot.steer(run.state())));
    let (other, other_steps) = peaches(Box::new(|run| forage(run.state())));
    assert_eq!(one, other);
    assert_ne!(one_steps, other_steps);
}

/// Links work for ever, so these lines never change.
#[test]
fn what_a_link_deals_is_pinned() {
    let pins = include_str!("../../../tests/fixtures/snake-links.txt");
    for pin in crate::assets::content_lines(pins) {
        let [link, ground, moves, line] = pin.split('\t').collect::<Vec<_>>()[..] else { panic!("{pin}") };
        let mut run = dealt(link);
        assert_eq!(ground_of(&run), ground, "{link}");
        moves.chars().for_each(|letter| _ = run.step(Dir::from_letter(letter).unwrap()));
        assert_eq!(run.to_line().unwrap(), line);
    }
}

fn ground_of(run: &Run) -> String {
    let garden = &run.state().garden;
    let cells = garden.rocks().iter().chain(garden.gates().iter().flatten());
    cells.fold(format!("[{}]", run.setup().twists), |text, cell| format!("{text} {cell}"))
}

#[test]
#[ignore = "prints the figures that pars are tuned by; run it with --release"]
fn figures_of_the_model_thumb() {
    const RUNS: u64 = 20;
    let play = |setup, seed| (0..RUNS).map(move |wobble| Thumb::wobbly(wobble).play(Run::dealt(setup, seed)));
    let median = |mut values: Vec<u32>| {
        values.sort();
        values.get(values.len() / 2).copied().unwrap_or(0)
    };
    for level in JOURNEY.iter() {
        let wins: Vec<Run> = play(level.setup, level.seed).filter(Run::is_won).collect();
        let best = wins.iter().filter(|run| run.stars() == Some(3)).count();
        let steady = Thumb::steady().play(Run::dealt(level.setup, level.seed));
        let steady = if steady.is_won() { steady.seconds_by_steps() } else { 0 };
        let seconds = median(wins.iter().map(Run::seconds_by_steps).collect());
        println!(
            "{} won {}/{RUNS} three-stars {best} median {seconds} steady {steady}",
            level.keyword,
            wins.len()
        );
    }
    for weekday in 0..7 {
        let setups = (0..RUNS).map(|week| (week, Setup::daily(Day(A_MONDAY.0 + 7 * week as i32 + weekday))));
        let runs: Vec<Run> = setups
            .map(|(week, setup)| Thumb::wobbly(week).play(Run::dealt(setup, setup.mode.seed().unwrap())))
            .collect();
        let best = runs.iter().filter(|run| run.stars() == Some(3)).count();
        println!(
            "weekday {weekday} three-stars {best}/{RUNS} median {}",
            median(runs.iter().map(Run::score).collect())
        );
    }
}
