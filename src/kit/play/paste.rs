//! Pasted moves. They mean the same in mid-game, under More, in a replay and after the win.

use super::{Play, PuzzleView, Session};
use crate::rules::fault::Fault;
use crate::rules::puzzle::Puzzle;
use crate::ui::Ui;
use crate::words::tr;

type Steps<B> = Vec<<<B as PuzzleView>::Puzzle as Puzzle>::Step>;

impl<B: PuzzleView> Play<B> {
    pub(super) fn take_pasted_moves(&mut self, ui: &mut Ui) {
        if self.is_only_a_replay() {
            return;
        }
        let Some(text) = ui.pasted(|text| B::is_moves(text).then(|| text.to_string())) else { return };
        self.playback = None;
        self.close_replay();
        match whole_line(&self.session, &text) {
            Ok(line) => self.play_line(ui, &line),
            Err(fault) => ui.notify(fault),
        }
    }

    /// The moves may be anybody's, so they count as help. Undo brings back a game that they replace.
    fn play_line(&mut self, ui: &mut Ui, line: &[<B::Puzzle as Puzzle>::Step]) {
        if self.victory.is_some() {
            self.play_again(ui);
        }
        let played = self.session.line();
        let rest = match line.strip_prefix(&played[..]) {
            Some([]) => return ui.notify(tr!("paste.played-already")),
            Some(rest) => rest,
            None => {
                self.session.restart();
                line
            }
        };
        self.session.count_as_help();
        self.session.play(rest);
    }
}

/// The steps from the start that `text` stands for. Moves are counted from the start, as they are copied;
/// they go on from here only if they make no sense from the start, or are the rest of a solution.
fn whole_line<B: PuzzleView>(session: &Session<B>, text: &str) -> Result<Steps<B>, Fault> {
    let from_start = B::read_moves(session.start(), text);
    if !session.is_open() {
        return from_start;
    }
    let played = session.line();
    let from_here = B::read_moves(session.puzzle(), text).map(|rest| [&played[..], &rest].concat());
    let wins = |line: &Steps<B>| {
        let mut position = session.start().clone();
        line.iter().for_each(|&step| _ = position.apply(step));
        position.is_solved()
    };
    match from_start {
        Ok(line) if line.starts_with(&played) || wins(&line) || !from_here.as_ref().is_ok_and(wins) => {
            Ok(line)
        }
        _ => from_here,
    }
}
