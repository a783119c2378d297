//! What pasted moves mean. It is the same in mid-game, under More, in a replay and after the win.

use crate::rules::fault::Fault;
use crate::rules::puzzle::Notation;
use crate::ui::Ui;

pub struct PastedMoves<Step> {
    /// They take the place of what has been played, rather than going on from it.
    pub starts_over: bool,
    pub steps: Vec<Step>,
}

/// Takes pasted moves, or says why they cannot be played. `played` gives the steps of a game that may go on.
pub fn take_pasted_moves<P: Notation>(
    ui: &mut Ui,
    start: &P,
    respell: fn(&P, &str) -> Option<Result<String, Fault>>,
    played: impl FnOnce() -> Vec<P::Step>,
) -> Option<PastedMoves<P::Step>> {
    let text =
        ui.pasted(|text| respell(start, text).or_else(|| P::is_moves(text).then(|| Ok(text.into()))))?;
    text.and_then(|text| read(start, &played(), &text)).inspect_err(|fault| ui.notify(fault)).ok()
}

/// Moves count from the start, as they are copied. They go on from here only if they make no sense from the
/// start, or are the rest of a solution.
fn read<P: Notation>(start: &P, played: &[P::Step], text: &str) -> Result<PastedMoves<P::Step>, Fault> {
    let now = start.after(played);
    let from_here = now.read_moves(text);
    let wins_from_here = from_here.as_ref().is_ok_and(|steps| now.after(steps).is_solved());
    match start.read_moves(text) {
        Ok(line) if line == played => Err(Fault::new("paste.played-already")),
        Ok(line) if line.starts_with(played) => {
            Ok(PastedMoves { starts_over: false, steps: line[played.len()..].into() })
        }
        Ok(steps) if !wins_from_here || start.after(&steps).is_solved() => {
            Ok(PastedMoves { starts_over: true, steps })
        }
        _ => Ok(PastedMoves { starts_over: false, steps: from_here? }),
    }
}
