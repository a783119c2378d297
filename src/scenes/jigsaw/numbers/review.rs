//! A finished solve as a timed run, to replay and to race.

use super::report::{pace, par_in_words};
use super::{link, title};
use crate::kit::game::cost_in_words;
use crate::kit::play::{Play, Run};
use crate::kit::records::{solves, splits};
use crate::kit::review::{Review, ReviewTool, TimedRun};
use crate::kit::{Context, Opened, Transition};
use crate::rules::averages::SolveTime;
use crate::rules::fault::Fault;
use crate::rules::ghost::Ghost;
use crate::rules::grid::Dir;
use crate::rules::id::PuzzleId;
use crate::rules::jigsaw::{Board, GAME, Missing, Scramble};
use crate::rules::kind::Kind;
use crate::rules::puzzle::Step;
use crate::rules::recording::Recording;
use crate::save::log::Attempt;
use crate::save::{BestRun, Save};
use crate::scenes::jigsaw::deal::Order;
use crate::scenes::jigsaw::picture::Picture;
use crate::scenes::jigsaw::tiles::{self, TileSet};
use crate::scenes::jigsaw::view::JigsawView;
use crate::scenes::jigsaw::{art, draw, studio};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Cut, Rect};
use crate::ui::theme::INK;
use crate::words::tr;

/// A solve whose moves have lost their times, or never had any, plays evenly and has no splits.
pub fn read(save: &Save, solve: &BestRun) -> Result<(TimedRun, Ghost<Scramble>), Fault> {
    let start = Scramble::from_id(&PuzzleId::parse(&solve.start)?)?;
    let even = |_| Recording::even(&Dir::read_all(&solve.solution).unwrap_or_default(), solve.millis);
    let ghost = Ghost::new(start.clone(), Recording::parse(&solve.recording).unwrap_or_else(even))?;
    let moves = solve.score.cost;
    let time = SolveTime::from_millis(solve.millis);
    let mut summary = vec![time.to_string(), cost_in_words(GAME, moves), pace(moves, time)];
    if !ghost.end.is_solved() {
        summary[0] = tr!("numbers.abandoned").into();
    }
    summary.extend(save.par(&solve.start).map(|par| par_in_words(Some(par))));
    let run = TimedRun {
        title: title(start.kind()),
        summary: summary.join(" · "),
        link: link(&start),
        recording: ghost.recording.clone(),
        splits: if solve.recording.is_empty() { Vec::new() } else { ghost.splits.clone() },
        record_key: start.kind().to_string(),
        can_be_raced: ghost.end.is_solved(),
    };
    Ok((run, ghost))
}

/// Finds the bests in the ledger that take the place of any that fell with a solve, here or on another device.
fn recount(save: &mut Save, kind: Kind) {
    if !solves::has_removals(save, kind) {
        return;
    }
    solves::recount_averages(save, GAME, kind);
    let timed = solves::all(save, GAME, kind)
        .into_iter()
        .filter(|solve| !solve.is_abandoned && !solve.recording.is_empty());
    let runs = Vec::from_iter(
        timed.filter_map(|solve| Some((solve.stamp, read(save, &BestRun::of(solve)).ok()?.0))),
    );
    for (stamp, run) in runs {
        splits::keep(save, &run.record_key, stamp, &run.splits);
    }
}

/// `listed` is its entry in the ledger, if it is opened from there.
pub fn open(save: &mut Save, solve: &BestRun, listed: Option<Attempt>) -> Opened {
    let (run, mut ghost) = read(save, solve)?;
    let kind = ghost.now.kind();
    recount(save, kind);
    let mut tools = Vec::from_iter((!ghost.now.is_relay()).then(|| study(&run, &ghost.now)));
    tools.extend(listed.map(|solve| ReviewTool {
        label: tr!("numbers.remove"),
        icon: "icon.remove",
        question: tr!("numbers.remove-question"),
        run: Box::new(move |cx| {
            solves::remove(&mut cx.save, kind, &solve);
            recount(&mut cx.save, kind);
            Transition::Pop
        }),
    }));
    let draw_moment = move |canvas: &mut Canvas, room: Rect, steps, _| {
        ghost.seek(steps);
        draw::still(canvas, None, ghost.now.board(), room);
    };
    Ok(Box::new(Review::new(run, studio::CAT_BACKDROP, Box::new(draw_moment), tools)))
}

/// Opens the ordinary replay, from which one can play on with hints and undo.
fn study(run: &TimedRun, start: &Scramble) -> ReviewTool {
    let start = start.puzzle();
    let title = run.title.clone();
    let caption = run.summary.clone();
    let moves = run.recording.dirs();
    let open = move |cx: &mut Context| {
        let order = Order::full(start.board.size(), Missing::Last, &Picture::Numbers);
        let view = JigsawView::new(&cx.save, order, None, None);
        Transition::Push(Play::watch(cx, view, start.clone(), &title, Run::new(&caption, moves.clone())))
    };
    ReviewTool { label: tr!("numbers.study"), icon: "icon.hint", question: "", run: Box::new(open) }
}

/// Draws a board without its frame, as large as it can be in `room`.
pub fn draw_small(canvas: &mut Canvas, board: &Board, room: Rect) {
    let window = art::fit(canvas.screen, None, board.size(), room.inset(1.0));
    canvas.fill(window.inset(-1.0), INK);
    TileSet::new(None, board.size()).draw(canvas, &tiles::placed(board, window), 1.0);
}
