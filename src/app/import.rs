//! Finds the game that a file or a pasted text is meant for.

use crate::kit::{Context, Opened};
use crate::platform::ImportedFile;
use crate::rules::fault::Fault;
use crate::rules::id::PuzzleId;

const MOST_LINKS_TRIED: usize = 8;

/// Opens a link, or offers the file to each game.
pub fn open(cx: &mut Context, file: &ImportedFile) -> Opened {
    let text = file.short_text();
    let text = text.as_deref().map(str::trim);
    if text == Some("") && file.name.is_empty() {
        return Err(Fault::new("fault.nothing-to-paste"));
    }
    let line = text.filter(|text| !text.contains('\n'));
    let message = text.filter(|_| file.name.is_empty()).unwrap_or_default();
    // Several IDs on lines of their own may be a list to keep.
    let is_list = message.lines().filter(is_id).nth(1).is_some();
    if is_list && let Some(Ok(scene)) = offer_to_games(cx, file) {
        return Ok(scene);
    }
    let mut refusal = None;
    for link in likely_links(line, message) {
        match cx.open_link(link) {
            Ok(scene) => return Ok(scene),
            Err(fault) => refusal = refusal.or(Some(fault)),
        }
    }
    // Among several lines, what looked like a link may be the title of a level.
    let is_only_a_link = line.is_some() && refusal.is_some();
    let opened = if is_only_a_link { None } else { offer_to_games(cx, file) };
    opened.unwrap_or_else(|| Err(refusal.unwrap_or_else(|| file.unknown())))
}

/// The first game reads any text, so it is asked last.
fn offer_to_games(cx: &mut Context, file: &ImportedFile) -> Option<Opened> {
    cx.games.iter().rev().find_map(|module| (module.import)(cx, file))
}

fn is_id(word: &&str) -> bool {
    // A pasted pack has thousands of words, and few have a colon, plain or escaped.
    word.contains([':', '%']) && PuzzleId::parse(word).is_ok_and(|id| !id.board.is_empty())
}

/// The likeliest first: web addresses in the midst of a message, all of a lone line, and IDs among its words.
fn likely_links<'a>(line: Option<&'a str>, message: &'a str) -> impl Iterator<Item = &'a str> {
    // Chinese has no spaces to set a link apart, and a link that we made never ends in punctuation.
    let addresses = message
        .split(|letter: char| !letter.is_ascii_graphic())
        .filter(move |&word| word.contains("://") && Some(word) != line)
        .map(|word| word.trim_end_matches(|letter: char| letter.is_ascii_punctuation()));
    let line = line.filter(|line| line.starts_with("http") || PuzzleId::parse(line).is_ok());
    addresses.filter(is_id).chain(line).chain(message.split_whitespace().filter(is_id)).take(MOST_LINKS_TRIED)
}
