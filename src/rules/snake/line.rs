//! A run left midway, as one line of a save: its ID, and then `name=value` words, which `docs/snake.md` lists.
//!
//! `snake:endless head=7,5 body=LLU peaches=3,9 seed=77 dealt=3,0,0,0,0 haul=0,0,0,0 bonus=0 steps=31 millis=5400 help=alone`

use std::collections::{BTreeSet, VecDeque};

use super::garden::{Garden, Tile};
use super::items::{Delivery, Golden, Items};
use super::run::{Dealer, FIRST_LENGTH, Run, SnakeState};
use super::setup::{Mode, Setup};
use super::twist::Twists;
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Step;

/// The first release wrote these values in this order, without their names.
const UNNAMED_FIELDS: [&str; 7] = ["head", "body", "peaches", "rocks", "millis", "chance", "help"];
const NO_CELLS: &str = "-";
const HELP: [&str; 2] = ["alone", "helped"];
/// No count in a real run comes near it, and none below it can overflow.
const LARGEST_COUNT: u32 = 1 << 28;

impl Run {
    /// `None` once it is over.
    pub fn to_line(&self) -> Option<String> {
        if self.is_over() {
            return None;
        }
        let SnakeState { garden, body, items } = self.state();
        let links = body.iter().zip(body.iter().skip(1));
        let mut line = self.setup().id().to_string();
        let mut add = |name: &str, value: String| {
            if !value.is_empty() {
                line += &format!(" {name}={value}");
            }
        };
        add("head", body[0].to_string());
        add("body", links.map(|(&from, &to)| garden.way(from, to).letter()).collect());
        add("peaches", spell_cells(&items.peaches));
        add("key", spell_cells(items.key.as_slice()));
        add("exit", spell_cells(items.exit.as_slice()));
        if let Some(Golden { cell, steps_left, lifetime }) = items.golden {
            add("golden", cell.to_string());
            add("fading", spell_counts(&[steps_left, lifetime]));
        }
        if let Some(Delivery { cell, mat }) = items.delivery {
            add("crate", spell_cells(&[cell, mat]));
        }
        add("grown", spell_cells(&items.grown));
        if garden.are_doors_open {
            add("doors", "open".into());
        }
        if undivided(self.setup()).is_some_and(|undivided| undivided.room() != garden.room()) {
            add("divided", "yes".into());
        }
        match self.dealer {
            Dealer::Seeded { seed, dealt } => {
                add("seed", seed.to_string());
                add("dealt", spell_counts(&dealt));
            }
            Dealer::Chained(chance) => {
                add("rocks", spell_cells(garden.rocks()));
                add("chance", chance.to_string());
            }
        }
        add("haul", spell_counts(&self.haul));
        add("bonus", self.bonus.to_string());
        add("steps", self.steps.to_string());
        add("millis", self.millis.to_string());
        add("help", HELP[usize::from(self.was_helped)].into());
        Some(line)
    }

    /// Accepts only what could be played on.
    pub fn from_line(line: &str) -> Result<Run, Fault> {
        read(line).ok_or_else(|| Fault::new("snake.bad-run"))
    }
}

fn undivided(setup: Setup) -> Option<&'static Garden> {
    setup.mode.level()?.undivided.as_ref()
}

fn spell_cells(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("/")
}

fn spell_counts(counts: &[u32]) -> String {
    counts.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Fields<'a> {
    fn parse(text: &'a str) -> Self {
        if text.contains('=') {
            Self(text.split(' ').filter_map(|word| word.split_once('=')).collect())
        } else {
            Self(UNNAMED_FIELDS.into_iter().zip(text.split(' ')).collect())
        }
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        self.0.iter().find(|(other, _)| *other == name).map(|&(_, value)| value)
    }

    /// None at all if the field is left out.
    fn cells(&self, name: &str) -> Option<Vec<Cell>> {
        match self.text(name) {
            None | Some(NO_CELLS) => Some(Vec::new()),
            Some(text) => text.split('/').map(read_cell).collect(),
        }
    }

    /// Zeros if the field is left out.
    fn counts<const N: usize>(&self, name: &str) -> Option<[u32; N]> {
        let Some(text) = self.text(name) else { return Some([0; N]) };
        let count = |text: &str| text.parse().ok().filter(|&count| count < LARGEST_COUNT);
        text.split(',').map(count).collect::<Option<Vec<u32>>>()?.try_into().ok()
    }
}

fn read(line: &str) -> Option<Run> {
    let (id, fields) = line.split_once(' ')?;
    let setup = Setup::from_id(&PuzzleId::parse(id).ok()?).ok()?;
    let fields = Fields::parse(fields);
    let dealer = match fields.text("seed") {
        Some(seed) => Dealer::Seeded { seed: seed.parse().ok()?, dealt: fields.counts("dealt")? },
        None => Dealer::Chained(fields.text("chance")?.parse().ok()?),
    };
    let mut garden = match dealer {
        Dealer::Seeded { seed, .. } => match undivided(setup) {
            Some(garden) if fields.text("divided").is_none() => garden.clone(),
            _ => Run::first_state(setup, seed).garden,
        },
        Dealer::Chained(_) => read_rocks(setup, &fields.cells("rocks")?)?,
    };
    garden.are_doors_open = fields.text("doors").is_some();
    let items = read_items(&fields)?;
    for &cell in &items.grown {
        garden.is_lawn(cell).then(|| garden.set(cell, Tile::Hedge))?;
    }
    let body = read_body(&garden, read_cell(fields.text("head")?)?, fields.text("body")?)?;
    let mut seen = BTreeSet::new();
    if !setup.is_peaceful && !body.iter().all(|&cell| seen.insert(cell)) {
        return None;
    }
    let mut run = Run::from_state(setup, SnakeState { garden, body, items }, dealer);
    run.haul = fields.counts("haul")?;
    [run.bonus] = fields.counts("bonus")?;
    [run.steps] = fields.counts("steps")?;
    run.millis = fields.text("millis")?.parse().ok()?;
    run.was_helped = HELP.iter().position(|&word| Some(word) == fields.text("help"))? == 1;
    let items = &run.state().items;
    let is_sound = items.cells().all(|cell| run.state().garden.is_lawn(cell))
        && items.peaches.iter().all(|&peach| run.is_free(peach));
    // A garden may ask for less than it did when the run was saved.
    is_sound.then(|| run.open_exit())?;
    (!run.is_over()).then_some(run)
}

/// A run with no seed is a plain one, and lists its rocks.
fn read_rocks(setup: Setup, rocks: &[Cell]) -> Option<Garden> {
    let is_plain = setup.twists == Twists::NONE && !matches!(setup.mode, Mode::Journey(_));
    let mut garden = Garden::bare(setup);
    rocks.iter().try_for_each(|&rock| garden.add_rock(rock))?;
    (is_plain && setup.has_rocks != rocks.is_empty()).then_some(garden)
}

fn read_items(fields: &Fields) -> Option<Items> {
    let [steps_left, lifetime] = fields.counts("fading")?;
    Some(Items {
        peaches: fields.cells("peaches")?,
        key: fields.cells("key")?.pop(),
        exit: fields.cells("exit")?.pop(),
        golden: fields.cells("golden")?.pop().map(|cell| Golden { cell, steps_left, lifetime }),
        delivery: fields.cells("crate")?.first_chunk().map(|&[cell, mat]| Delivery { cell, mat }),
        grown: fields.cells("grown")?,
    })
}

fn read_body(garden: &Garden, head: Cell, ways: &str) -> Option<VecDeque<Cell>> {
    let mut body = VecDeque::from([head]);
    for dir in Dir::read_all(ways)? {
        body.push_back(garden.beyond(*body.back()?, dir));
    }
    let is_whole = body.len() >= FIRST_LENGTH && body.iter().all(|&at| garden.is_open(at));
    is_whole.then_some(body)
}

fn read_cell(text: &str) -> Option<Cell> {
    let (x, y) = text.split_once(',')?;
    Some(Cell::new(x.parse::<u8>().ok()?.into(), y.parse::<u8>().ok()?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::Random;
    use crate::rules::snake::Autopilot;

    const LINE: &str = "snake:16x16;edges=wrap;rocks=yes 1,5 LLU 3,9 2,2/8,10 5400 77 helped";

    #[test]
    fn a_line_of_the_first_release_is_read_and_then_written_with_names() {
        let run = Run::from_line(LINE).unwrap();
        assert_eq!((run.state().body[3], run.millis, run.was_helped), (Cell::new(15, 4), 5400, true));
        let named = "snake:16x16;edges=wrap;rocks=yes head=1,5 body=LLU peaches=3,9 rocks=2,2/8,10 chance=77 \
            haul=0,0,0,0 bonus=0 steps=0 millis=5400 help=helped";
        assert_eq!(run.to_line().unwrap(), named);
        assert_eq!(Run::from_line(named), Ok(run));
    }

    #[test]
    fn a_run_is_read_back_the_same_at_every_step_food_to_come_included() {
        let mut run =
            Run::new(Setup { mode: Mode::Custom, has_rocks: true, ..Setup::ARCADE }, &mut Random::new(1));
        let mut autopilot = Autopilot::new(run.state());
        while let Some(line) = run.to_line() {
            assert_eq!(Run::from_line(&line).as_ref(), Ok(&run));
            run.step(autopilot.steer(run.state()));
        }
        assert!(run.is_won());
    }

    #[test]
    fn a_line_cut_short_or_impossible_is_refused() {
        for length in 0..LINE.len() {
            assert!(Run::from_line(&LINE[..length]).is_err(), "{length}");
        }
        for (right, wrong) in [
            ("LLU", ""),
            ("LLU", "LR"),
            ("LLU", "LUX"),
            ("LLU", "RUU"),
            (";edges=wrap", ""),
            (";rocks=yes", ""),
            ("1,5", "16,5"),
            ("1,5", "2147483647,5"),
            ("3,9", "0,5"),
            ("3,9", "3,3"),
            ("3,9", "3,16"),
            ("8,10", "4,4"),
            ("8,10", "9,10"),
            ("8,10", "14,10"),
            ("5400", "-1"),
        ] {
            assert!(Run::from_line(&LINE.replace(right, wrong)).is_err(), "{wrong} for {right}");
        }
    }
}
