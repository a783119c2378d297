//! `.slc` files: levels as XML.

use std::ops::Range;

use roxmltree::{Document, Node};

use super::{Boards, Pack};
use crate::rules::fault::Fault;
use crate::rules::pace::{Pace, SLICE, find, slices};

const ROOT: &str = "<SokobanLevels";
const ROOT_END: &str = "</SokobanLevels>";
/// The format nests four deep. The XML parser recurses, so far more would overflow the stack.
const MAX_DEPTH: usize = 32;

/// Where the root element is, if there is one. Leaving out the document type leaves no entities to expand.
pub async fn document_in(text: &str, pace: &mut Pace) -> Option<Range<usize>> {
    let start = find(text, ROOT, pace).await?;
    let end = find(&text[start..], ROOT_END, pace).await;
    Some(start..end.map_or(text.len(), |at| start + at + ROOT_END.len()))
}

/// The parser cannot pause, so it is given a few levels at a time, inside the elements that are open there.
pub async fn read(text: &str, document: Range<usize>, pace: &mut Pace) -> Result<Pack, Fault> {
    let mut pack = Pack::default();
    let mut boards = Boards::default();
    let mut rest = &text[document.clone()];
    let mut open = Vec::new();
    while !rest.is_empty() {
        let opening: String = open.iter().map(|tag| format!("<{tag}>")).collect();
        let (part, after) = rest.split_at(part_length(rest, SLICE.max(opening.len()), &mut open)?);
        let unclosed = open.iter().rev().filter(|_| !after.is_empty());
        let closing: String = unclosed.map(|tag| format!("</{}>", name_of(tag))).collect();
        let xml = format!("{opening}{part}{closing}");
        pace.count(xml.len()).await;
        match Document::parse(&xml) {
            Ok(parsed) => take_in(parsed.root_element(), &mut pack, &mut boards, pace).await?,
            Err(_) if !rest.ends_with(ROOT_END) => return Err(Fault::new("sokoban.xml-cut-short")),
            Err(error) => {
                let before = count_lines(&text[..document.end - rest.len()], pace).await;
                let line = (before + error.pos().row as usize).saturating_sub(opening.matches('\n').count());
                return Err(Fault::new("sokoban.bad-xml").with("line", line));
            }
        }
        rest = after;
    }
    Ok(pack)
}

async fn take_in(
    root: Node<'_, '_>,
    pack: &mut Pack,
    boards: &mut Boards,
    pace: &mut Pace,
) -> Result<(), Fault> {
    pack.tags.offer("title", children(root, "Title").find_map(|title| title.text()).unwrap_or_default());
    pack.tags.offer("author", children(root, "LevelCollection").find_map(author).unwrap_or_default());
    for level in root.descendants().filter(|node| node.has_tag_name("Level")) {
        let rows: Vec<&str> = children(level, "L").map(|row| row.text().unwrap_or_default()).collect();
        let mut entry = boards.entry(&rows.join("\n"), pace).await?;
        entry.tags.offer("title", level.attribute("Id").unwrap_or_default());
        entry.tags.offer("author", author(level).unwrap_or_default());
        pack.entries.push(entry);
    }
    Ok(())
}

async fn count_lines(text: &str, pace: &mut Pace) -> usize {
    let mut count = 0;
    for slice in slices(text) {
        count += slice.matches('\n').count();
        pace.count(slice.len()).await;
    }
    count
}

fn author<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("Copyright")
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn name_of(tag: &str) -> &str {
    tag.split_ascii_whitespace().next().unwrap_or_default()
}

/// Up to the first end of a level after `shortest` bytes. `open` follows the start tags that are not yet closed.
fn part_length<'a>(xml: &'a str, shortest: usize, open: &mut Vec<&'a str>) -> Result<usize, Fault> {
    const SKIPPED: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
    let mut rest = xml;
    while let Some((_, tag)) = rest.split_once('<') {
        if let Some((inside, end)) =
            SKIPPED.iter().find_map(|(start, end)| Some((tag.strip_prefix(start)?, end)))
        {
            rest = inside.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let mut quote = None;
        let end = tag.find(|letter| {
            match quote {
                None if letter == '"' || letter == '\'' => quote = Some(letter),
                Some(open) if letter == open => quote = None,
                _ => {}
            }
            quote.is_none() && letter == '>'
        });
        let (inside, after) = tag.split_at(end.unwrap_or(tag.len()));
        rest = after.strip_prefix('>').unwrap_or(after);
        let length = xml.len() - rest.len();
        if inside.starts_with('/') {
            let is_level = |tag: &&str| name_of(tag) == "Level";
            let ends_level = open.pop().as_ref().is_some_and(is_level);
            if ends_level && length >= shortest && !open.iter().any(is_level) {
                return Ok(length);
            }
        } else if !inside.ends_with('/') {
            open.push(inside);
        }
        if open.len() > MAX_DEPTH {
            return Err(Fault::new("sokoban.xml-too-deep"));
        }
    }
    Ok(xml.len())
}
