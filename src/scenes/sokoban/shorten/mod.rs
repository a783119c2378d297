//! Shorten my solution: searches near it for a better one, and shows where the saving is.

mod page;

use crate::save::Source;
use std::ops::Range;

use super::draw::Setting;
use super::view::SokobanView;
use crate::kit::play::{Par, Play, PuzzleView, Rating, Run};
use crate::kit::{Context, Opened, Transition};
use crate::platform;
use crate::rules::fault::Fault;
use crate::rules::grid::Dir;
use crate::rules::puzzle::{Puzzle, Score, Step};
use crate::rules::sokoban::improve::{Measure, Saving, savings};
use crate::rules::sokoban::jobs::{Improve, Improved};
use crate::rules::sokoban::{GAME, Level, notation};
use crate::rules::task::{Status, Task};
use crate::save::{BestRun, Save};
use crate::ui::widgets::Scroll;
use crate::words::tr;

/// Then it rests, until the player asks for more.
const SEARCH_SECONDS: f32 = 10.0;
const MEASURES: [Measure; 2] = [Measure::Pushes, Measure::Moves];

/// The level whose solution is shortened.
pub struct Subject {
    pub start: Level,
    pub title: String,
    pub setting: Setting,
    pub par: Option<Par>,
}

#[derive(Clone)]
struct Solution {
    steps: Vec<Dir>,
    score: Score,
}

type Improver = Box<dyn Task<Output = Improved>>;

enum Search {
    Running { improver: Improver, seconds: f32 },
    Resting(Improver),
    Over { is_proven: bool },
}

#[derive(Clone, Copy)]
enum Command {
    Measure(Measure),
    StopOrGoOn,
    /// From this step.
    Watch(usize),
    Copy,
}

pub struct Shorten {
    subject: Subject,
    id: String,
    given: Solution,
    best: Solution,
    measure: Measure,
    savings: Vec<Saving>,
    search: Search,
    scroll: Scroll,
}

impl Solution {
    /// `None` unless the moves win.
    fn read(start: &Level, moves: &str) -> Option<Self> {
        let replay = notation::replay(start, moves).ok().filter(|replay| replay.end.is_solved())?;
        Some(Self { score: replay.end.score(), steps: replay.steps })
    }
}

impl Shorten {
    pub fn open(save: &Save, subject: Subject, steps: &[Dir]) -> Opened {
        let given = Solution::read(&subject.start, &Dir::write_all(steps));
        let given = given.ok_or(Fault::new("sokoban.solution-falls-short"))?;
        let mut scene = Self {
            id: subject.start.id().to_string(),
            subject,
            best: given.clone(),
            given,
            measure: Measure::Pushes,
            savings: Vec::new(),
            search: Search::Over { is_proven: false },
            scroll: Scroll::default(),
        };
        scene.begin(save, Measure::Pushes);
        Ok(Box::new(scene))
    }

    /// From the best that an earlier search has kept, if that is better than the given solution.
    fn begin(&mut self, save: &Save, measure: Measure) {
        let start = &self.subject.start;
        let kept =
            save.solutions(Source::Shortened, GAME, &self.id).into_iter().flat_map(|bests| &bests.runs);
        let known = [self.given.clone()]
            .into_iter()
            .chain(kept.filter_map(|run| Solution::read(start, &run.solution)));
        let best = known.min_by_key(|solution| measure.rank(solution.score)).expect("one is given");
        let job = Improve { start: start.clone(), solution: best.steps.clone(), measure };
        self.search = Search::Running { improver: platform::start_job(job), seconds: 0.0 };
        self.measure = measure;
        self.show(best);
    }

    fn show(&mut self, best: Solution) {
        self.best = best;
        self.savings =
            savings(&self.subject.start, &self.given.steps, &self.best.steps, self.measure_saved());
    }

    /// The one asked for, unless only the other has come down.
    fn measure_saved(&self) -> Measure {
        let is_fewer = |measure: &Measure| measure.of(self.best.score) < measure.of(self.given.score);
        [self.measure].into_iter().chain(MEASURES).find(is_fewer).unwrap_or(self.measure)
    }

    fn marks(&self) -> Vec<Range<usize>> {
        self.savings.iter().map(|saving| saving.steps.clone()).collect()
    }

    fn work(&mut self, cx: &mut Context) {
        let Search::Running { improver, seconds } = &mut self.search else { return };
        match improver.status() {
            Status::Failed(fault) => {
                cx.ui.notify(fault);
                self.search = Search::Over { is_proven: false };
                return;
            }
            Status::Fetching => {}
            Status::InFrame | Status::InWorker { .. } => *seconds += cx.ui.capped_dt(),
        }
        let is_time_up = *seconds > SEARCH_SECONDS;
        let answer = cx.ui.work(improver);
        let end = answer.as_ref().map(|answer| Search::Over { is_proven: answer.is_proven });
        if let Some(Improved { steps, score, .. }) = answer.or_else(|| improver.best_so_far())
            && self.measure.rank(score) < self.measure.rank(self.best.score)
        {
            self.show(Solution { steps, score });
            self.keep(&mut cx.save);
        }
        if let Some(end) = end {
            self.search = end;
        } else if is_time_up {
            self.stop_or_go_on();
        }
    }

    /// Apart from the player's records. Of all that they see, only the par may come down.
    fn keep(&self, save: &mut Save) {
        let Solution { steps, score } = &self.best;
        let run = BestRun {
            recording: String::new(),
            score: *score,
            millis: BestRun::UNTIMED,
            start: self.id.clone(),
            solution: Dir::write_all(steps),
        };
        save.keep_solution(Source::Shortened, GAME, &self.id, run);
        let rating = Rating {
            game: GAME,
            scale: SokobanView::TUNING.stars,
            id: &self.id,
            stated_par: self.subject.par,
        };
        rating.learn_par(save, Par { cost: score.cost, is_proven: false });
    }

    fn stop_or_go_on(&mut self) {
        self.search = match std::mem::replace(&mut self.search, Search::Over { is_proven: false }) {
            Search::Running { improver, .. } => Search::Resting(improver),
            Search::Resting(improver) => Search::Running { improver, seconds: 0.0 },
            over => over,
        };
    }

    fn obey(&mut self, cx: &mut Context, command: Command) -> Transition {
        match command {
            Command::Measure(measure) if measure == self.measure => {}
            Command::Measure(measure) => self.begin(&cx.save, measure),
            Command::StopOrGoOn => self.stop_or_go_on(),
            Command::Copy => cx.copy(notation::write(&self.subject.start, &self.best.steps)),
            Command::Watch(first_shown) => {
                let Subject { start, title, setting, .. } = &self.subject;
                let run = Run {
                    marks: self.marks(),
                    first_shown,
                    ..Run::new(tr!("shorten.replaying"), self.best.steps.clone())
                };
                let view = SokobanView::new(start, *setting);
                return Transition::Push(Play::watch(cx, view, start.clone(), title, run));
            }
        }
        Transition::Stay
    }
}
