//! Runs to replay and to race: their buttons under Tools, and their review.

use super::draw::{GardenLayout, Picture, Season};
use super::glide::{Glide, TRAIL};
use super::runner::Runner;
use super::{records, report, wardrobe};
use crate::kit::records::own_wins;
use crate::kit::review::{Review, TimedRun};
use crate::kit::shell::Choice;
use crate::kit::{Context, Opened, Transition, playthrough};
use crate::rules::averages::SolveTime;
use crate::rules::fault::Fault;
use crate::rules::ghost::Ghost;
use crate::rules::id::PuzzleId;
use crate::rules::origin::Origin;
use crate::rules::recording::Recording;
use crate::rules::snake::recorded::{RecordedRun, start_of};
use crate::rules::snake::{Challenge, GAME, Goal};
use crate::save::log::{Attempt, WINS};
use crate::save::{BestRun, Save};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::GAP;
use crate::words::tr;

#[derive(Clone, Copy, PartialEq)]
pub enum RunTool {
    /// The run that has just ended, or else the last one of this set-up.
    ReplayLatest,
    ReplayBest,
    RaceBest,
}

impl RunTool {
    fn run(self, save: &Save, runner: &Runner) -> Option<BestRun> {
        let key = runner.run.setup().id().to_string();
        let run = match self {
            Self::ReplayLatest if runner.run.is_over() => {
                let result = records::result(save, runner);
                BestRun { start: result.start, recording: result.recording, ..BestRun::default() }
            }
            Self::ReplayLatest => BestRun::of(own_wins(save, GAME).rfind(|win| win.key == key)?),
            Self::ReplayBest | Self::RaceBest => {
                // With bonuses, the best score need not be the longest snake's.
                let score = records::best(save, runner.run.setup());
                let is_best =
                    |win: &&Attempt| win.key == key && Some(win.cost) == score && !win.recording.is_empty();
                let has_points = !matches!(runner.run.setup().goal, Goal::Gather { .. });
                match save.attempts(GAME, WINS).iter().find(is_best).filter(|_| has_points) {
                    Some(win) => BestRun::of(win),
                    None => save.bests(GAME, &key)?.best()?.clone(),
                }
            }
        };
        (!run.recording.is_empty()).then_some(run)
    }

    /// Lists those that have a run to show.
    pub fn choices<C>(save: &Save, runner: &Runner, command: fn(Self) -> C) -> Vec<Choice<C>> {
        let all = [
            (Self::ReplayLatest, tr!("review.latest"), "icon.play"),
            (Self::ReplayBest, tr!("replay-best"), "icon.play"),
            (Self::RaceBest, tr!("review.race-best"), "icon.step"),
        ];
        let offered = all.into_iter().filter(|(tool, ..)| tool.run(save, runner).is_some());
        offered.map(|(tool, label, icon)| Choice::new(command(tool), label, icon)).collect()
    }

    pub fn obey(self, cx: &mut Context, runner: &Runner, season: Season) -> Transition {
        let Some(saved) = self.run(&cx.save, runner) else { return Transition::Stay };
        if self == Self::RaceBest {
            let opened =
                read(&saved).and_then(|(run, _)| playthrough::open_from(cx, Origin::Link, run.ghost_link()));
            return cx.replace_or_stay(opened);
        }
        let opened = review(&cx.save, &saved, season);
        cx.push(opened)
    }
}

fn read(saved: &BestRun) -> Result<(TimedRun, Ghost<RecordedRun>), Fault> {
    let ghost = Ghost::new(start_of(&PuzzleId::parse(&saved.start)?)?, Recording::parse(&saved.recording)?)?;
    let end = &ghost.end.0;
    let time = SolveTime::from_millis(ghost.recording.millis().into());
    let run = TimedRun {
        title: report::title(end.setup()),
        // In Chinese, points before a time would read as minutes.
        summary: format!("{} {} · {time}", tr!("snake.score"), end.score()),
        link: Challenge::of(end).link(end.setup()),
        recording: ghost.recording.clone(),
        splits: ghost.splits.clone(),
        record_key: end.setup().id().to_string(),
        can_be_raced: true,
    };
    Ok((run, ghost))
}

fn review(save: &Save, saved: &BestRun, season: Season) -> Opened {
    let (run, mut ghost) = read(saved)?;
    let coat = wardrobe::worn(save);
    let mut glide = Glide::default();
    let mut shown = 0;
    let draw_moment = move |canvas: &mut Canvas, room: Rect, steps: usize, progress: f32| {
        if steps < shown {
            glide = Glide::default();
            shown = steps.saturating_sub(1);
        }
        // Only the latest steps leave a trace in the picture.
        for step in shown.max(steps.saturating_sub(TRAIL))..steps {
            ghost.seek(step);
            glide.advance(1.0);
            glide.step(&mut ghost.now.0.clone(), ghost.recording.steps()[step].dir);
        }
        shown = steps;
        ghost.seek(steps);
        glide.advance(progress.clamp(0.0, 1.0));
        let run = &ghost.now.0;
        let layout = GardenLayout::shaped(canvas.screen, run.setup(), room.inset(GAP));
        Picture { season, coat, ..Picture::of(run, &glide) }.draw(canvas, &layout);
    };
    Ok(Box::new(Review::new(run, season.backdrop(), Box::new(draw_moment), Vec::new())))
}
