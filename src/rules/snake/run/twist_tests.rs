//! Each twist by example, and the promises of fairness under every mix of them.

use super::*;
use crate::rules::grid::Size;
use crate::rules::snake::{JOURNEY, PEACH_COUNTS, Speed, forage};

fn run(twist: &str, fields: &str) -> Run {
    Run::from_line(&format!("snake:12x20;twists={twist} {fields} seed=1 millis=0 help=alone")).unwrap()
}

fn go(run: &mut Run, moves: &str) -> Vec<Event> {
    moves.chars().map(|letter| run.step(Dir::from_letter(letter).unwrap()).unwrap()).collect()
}

/// Every mix of twists once, on gardens of many sizes and speeds, with and without rocks and edges.
fn every_mix() -> impl Iterator<Item = Run> {
    let mut random = Random::new(1);
    (0..1 << Twist::ALL.len()).map(move |mix: u32| {
        let setup = Setup {
            size: Size::new(2 * random.between(3, 8), 2 * random.between(3, 8)),
            speed: random.pick(&[Speed::Rising, Speed::Steady(1), Speed::Steady(5), Speed::Steady(9)]),
            wraps: random.below(3) == 0,
            has_rocks: random.below(2) == 0,
            twists: Twist::ALL.into_iter().filter(|&twist| mix >> twist as u32 & 1 == 1).collect(),
            ..Setup::PLAIN
        };
        Run::dealt(setup, mix)
    })
}

#[test]
fn every_promise_of_fairness_holds_under_every_mix_of_twists_and_on_the_journey() {
    let journey = JOURNEY.iter().map(|level| Run::dealt(level.setup, level.seed));
    let mut seen = [0; 3];
    for mut run in every_mix().chain(journey) {
        let id = run.setup.id();
        assert!(Dir::ALL.iter().all(|&dir| !run.would_hit(dir)), "a first step kills in {id}");
        while !run.is_over() && run.steps < 120 {
            let before = run.state.garden.clone();
            let dir = forage(&run.state);
            let is_fatal = run.would_hit(dir);
            assert_eq!(run.clone().step(run.state.heading().opposite()), None, "it reverses in {id}");
            let event = run.step(dir).unwrap();
            assert_eq!(matches!(event, Event::Hit(..)), is_fatal, "a death unforeseen in {id}");
            if event == Event::Moved && before == run.state.garden {
                continue;
            }

            let SnakeState { garden, body, items } = &run.state;
            let distances = before.distances(body[0], |cell| before.is_open(cell));
            for cell in garden.size.cells().filter(|&cell| before.is_open(cell) && !garden.is_open(cell)) {
                let ms = distances.to(cell).unwrap() * run.step_ms();
                assert!(
                    ms > 500 + 2 * run.step_ms() && !body.contains(&cell),
                    "{cell} is {ms} ms ahead in {id}"
                );
                seen[usize::from(garden.tile(cell) == Some(Tile::Door))] += 1;
            }
            let distances = garden.distances(body[0], |cell| garden.is_open(cell));
            for &food in
                items.peaches.iter().chain(&items.key).chain(items.exit.iter().filter(|_| !run.is_won()))
            {
                assert!(distances.reaches(food) && run.is_free(food), "{food} cannot be eaten in {id}");
            }
            if let Some(golden) = items.golden.filter(|golden| golden.steps_left == golden.lifetime) {
                assert!(
                    distances.to(golden.cell).unwrap() < golden.lifetime,
                    "a hopeless golden peach in {id}"
                );
                seen[2] += 1;
            }
            if let Some(line) = run.to_line() {
                assert_eq!(Run::from_line(&line).as_ref(), Ok(&run));
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "too few hedges, doors or golden peaches: {seen:?}");
}

#[test]
fn nothing_kills_or_traps_a_peaceful_snake_in_a_garden_of_any_sides() {
    let mut random = Random::new(2);
    let mut crossings = 0;
    for (seed, mix) in (0..).zip(every_mix()) {
        let size = Size::new(random.between(6, 11), random.between(6, 11));
        let setup = Setup { size, is_peaceful: true, peaches: random.pick(&PEACH_COUNTS), ..mix.setup };
        let mut run = Run::dealt(setup, seed);
        for _ in 0..150 {
            let dir = if random.below(2) == 0 { forage(&run.state) } else { random.pick(&Dir::ALL) };
            run.step(dir);
            let can_move = Dir::ALL.into_iter().any(|dir| run.clone().step(dir).is_some());
            assert!(can_move || run.is_won(), "{}", setup.id());
            crossings += usize::from(run.coils.iter().any(|&coils| coils > 1));
        }
        if let Some(line) = run.to_line() {
            assert_eq!(Run::from_line(&line), Ok(run));
        }
    }
    assert!(crossings > 100, "{crossings}");
}

#[test]
fn as_many_peaches_lie_out_as_were_asked_for() {
    for peaches in PEACH_COUNTS {
        let mut run = Run::dealt(Setup { size: Size::new(17, 15), peaches, ..Setup::PLAIN }, 1);
        while run.meals() < 5 {
            assert_eq!(run.state.items.peaches.len(), usize::from(peaches));
            run.step(forage(&run.state));
        }
    }
}

#[test]
fn every_twist_has_room_in_the_tall_garden() {
    for seed in 0..40 {
        let setup = Setup { has_rocks: true, twists: Twist::ALL.into_iter().collect(), ..Setup::ENDLESS };
        let SnakeState { garden, items, .. } = Run::dealt(setup, seed).state;
        assert_eq!(
            (garden.gates().len(), items.peaches.len(), items.delivery.is_some()),
            (1, 4, true),
            "{seed}"
        );
    }
}

#[test]
fn a_moon_gate_carries_the_snake_out_of_its_twin_going_the_same_way() {
    let [one, other] = run("gates", "head=0,1 body=U peaches=0,5").state.garden.gates()[0];
    let mut run = run("gates", &format!("head={} body=L peaches=0,0", one.step(Dir::Left)));
    go(&mut run, "R");
    assert_eq!((run.state.head(), run.state.heading()), (other.step(Dir::Right), Dir::Right));
}

#[test]
fn a_golden_peach_is_worth_three_until_it_fades() {
    let fields = "head=3,3 body=L peaches=0,0 golden=5,3";
    let mut quick = run("golden", &format!("{fields} fading=2,9"));
    assert_eq!(go(&mut quick, "RR")[1], Event::Took(Prize::Golden));
    assert_eq!((quick.score(), quick.length()), (30, 2));
    assert_eq!(go(&mut run("golden", &format!("{fields} fading=1,9")), "RR")[1], Event::Moved);
}

#[test]
fn doors_stop_the_snake_until_it_has_the_key_and_the_food_is_then_beyond_them() {
    let fields = "head=5,8 body=U";
    let mut keyless = run("key", &format!("{fields} key=0,0"));
    assert_eq!(go(&mut keyless, "DD")[1], Event::Hit(Obstacle::Door, Cell::new(5, 10)));
    let mut run = run("key", &format!("{fields} key=5,9"));
    assert_eq!(go(&mut run, "DD"), [Event::Took(Prize::Key), Event::Moved]);
    assert!(run.state.food().unwrap().y > 10);
    go(&mut run, "DDDDD");
    assert!(!run.state.garden.are_doors_open);
}

#[test]
fn a_crate_slides_scores_on_its_mat_and_breaks_harmlessly_on_a_hedge() {
    let fields = "head=3,3 body=L peaches=0,0";
    let mut delivered = run("crates", &format!("{fields} crate=4,3/6,3"));
    assert_eq!(go(&mut delivered, "RR"), [Event::Pushed, Event::Took(Prize::Crate)]);
    let mut smashed = run("crates", &format!("{fields} crate=3,1/6,3"));
    assert_eq!(go(&mut smashed, "UUU"), [Event::Moved, Event::Pushed, Event::Smashed]);
    assert_eq!((delivered.score(), smashed.score(), smashed.is_over()), (30, 0, false));
    assert_eq!(smashed.state.items.delivery, None);
    go(&mut smashed, "LLL");
    assert!(smashed.state.items.delivery.is_some(), "the next peach brings another");
}

#[test]
fn the_autopilot_fills_the_gardens_where_it_is_offered() {
    let mut filled = 0;
    for mut run in every_mix().filter(|run| run.setup.allows_autopilot()) {
        let mut autopilot = crate::rules::snake::Autopilot::new(&run.state);
        while !run.is_over() {
            run.step(autopilot.steer(&run.state));
        }
        filled += usize::from(run.length() == run.state.garden.room());
    }
    assert_eq!(filled, 4);
}
