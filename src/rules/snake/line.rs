//! A run left midway, as one line of a save: `ID HEAD BODY FOOD ROCKS MILLIS CHANCE alone|helped`.
//!
//! `BODY` is the way from the head to the tail in LURD, and `ROCKS` is `-` or cells joined by `/`:
//! `snake:16x16;rocks=yes 7,5 LLU 3,9 2,2/8,10 5400 77 alone`.

use std::collections::{BTreeSet, VecDeque};

use super::garden::Garden;
use super::run::{FIRST_LENGTH, Run, SnakeState};
use super::setup::Setup;
use crate::rules::fault::Fault;
use crate::rules::grid::{Cell, Dir};
use crate::rules::id::PuzzleId;
use crate::rules::puzzle::Step;

const NO_ROCKS: &str = "-";
const HELP: [&str; 2] = ["alone", "helped"];

impl Run {
    /// `None` once it is over.
    pub fn to_line(&self) -> Option<String> {
        let SnakeState { garden, body, food } = self.state();
        let food = food.filter(|_| !self.is_over())?;
        let links = body.iter().zip(body.iter().skip(1));
        let ways: String = links.map(|(&from, &to)| garden.way(from, to).letter()).collect();
        let rocks: Vec<String> = garden.rocks().iter().map(Cell::to_string).collect();
        let rocks = if rocks.is_empty() { NO_ROCKS.into() } else { rocks.join("/") };
        let (id, head, help) = (self.setup().id(), body[0], HELP[usize::from(self.was_helped)]);
        Some(format!("{id} {head} {ways} {food} {rocks} {} {} {help}", self.millis, self.chance))
    }

    /// Accepts only what could be played on.
    pub fn from_line(line: &str) -> Result<Run, Fault> {
        read(line).ok_or_else(|| Fault::new("snake.bad-run"))
    }
}

fn read(line: &str) -> Option<Run> {
    let [id, head, ways, food, rocks, millis, chance, help] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let setup = Setup::from_id(&PuzzleId::parse(id).ok()?).ok()?;
    let garden = read_garden(setup, rocks)?;
    let body = read_body(&garden, read_cell(head)?, ways)?;
    let food = read_cell(food)?;
    let mut run = Run::from_sight(setup, SnakeState { garden, body, food: Some(food) }, chance.parse().ok()?);
    run.millis = millis.parse().ok()?;
    run.was_helped = HELP.iter().position(|&word| word == help)? == 1;
    run.is_free(food).then_some(run)
}

fn read_garden(setup: Setup, rocks: &str) -> Option<Garden> {
    let mut garden = Garden::bare(setup);
    if !setup.has_rocks {
        return (rocks == NO_ROCKS).then_some(garden);
    }
    rocks.split('/').try_for_each(|rock| garden.add_rock(read_cell(rock)?))?;
    Some(garden)
}

fn read_body(garden: &Garden, head: Cell, ways: &str) -> Option<VecDeque<Cell>> {
    let mut body = VecDeque::from([head]);
    for dir in Dir::read_all(ways)? {
        body.push_back(garden.beyond(*body.back()?, dir));
    }
    let mut seen = BTreeSet::new();
    let is_whole = body.len() >= FIRST_LENGTH && body.iter().all(|&at| garden.is_open(at) && seen.insert(at));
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
    fn the_spelling_is_kept() {
        let run = Run::from_line(LINE).unwrap();
        assert_eq!((run.state().body[3], run.millis, run.was_helped), (Cell::new(15, 4), 5400, true));
        assert_eq!(run.to_line().unwrap(), LINE);
    }

    #[test]
    fn a_run_is_read_back_the_same_at_every_step_food_to_come_included() {
        let mut run = Run::new(Setup { has_rocks: true, ..Setup::ARCADE }, &mut Random::new(1));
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
