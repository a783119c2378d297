//! `.slc` files: levels as XML.

use std::ops::Range;

use roxmltree::{Document, Node};

use super::{Boards, Pack, PackLevel};
use crate::rules::fault::Fault;

pub const ROOT: &str = "<SokobanLevels";
const ROOT_END: &str = "</SokobanLevels>";
/// The format nests four deep. The XML parser recurses, so far more would overflow the stack.
const MAX_DEPTH: usize = 32;

/// Where the root element is, if there is one. Leaving out the document type leaves no entities to expand.
pub fn document_in(text: &str) -> Option<Range<usize>> {
    let start = text.find(ROOT)?;
    let end = text[start..].find(ROOT_END);
    Some(start..end.map_or(text.len(), |at| start + at + ROOT_END.len()))
}

pub fn read(text: &str, document: Range<usize>) -> Result<Pack, Fault> {
    let xml = &text[document.clone()];
    if is_too_deep(xml) {
        return Err(Fault::new("sokoban.xml-too-deep"));
    }
    let parsed = Document::parse(xml).map_err(|error| {
        if !xml.ends_with(ROOT_END) {
            return Fault::new("sokoban.xml-cut-short");
        }
        let lines_before = text[..document.start].matches('\n').count();
        Fault::new("sokoban.bad-xml").with("line", lines_before + error.pos().row as usize)
    })?;
    let root = parsed.root_element();
    let mut pack = Pack::default();
    let mut boards = Boards::default();
    pack.tags.offer("title", children(root, "Title").find_map(|title| title.text()).unwrap_or_default());
    pack.tags.offer("author", children(root, "LevelCollection").find_map(author).unwrap_or_default());
    let credit = pack.tags.author().map(|author| format!("Copyright: {author}"));
    let others = root.children().filter(|node| !node.has_tag_name("Title")).filter_map(note);
    pack.notes = Vec::from_iter(credit.into_iter().chain(others)).join("\n");
    for level in root.descendants().filter(|node| node.has_tag_name("Level")) {
        let rows: Vec<&str> = children(level, "L").map(|row| row.text().unwrap_or_default()).collect();
        let mut entry = PackLevel { board: rows.join("\n"), ..PackLevel::default() };
        entry.tags.offer("title", level.attribute("Id").unwrap_or_default());
        entry.tags.offer("author", author(level).unwrap_or_default());
        let credit = entry.tags.author().map(|author| format!("Author: {author}"));
        let others = level.children().filter(|node| !node.has_tag_name("L")).filter_map(note);
        entry.notes = Vec::from_iter(credit.into_iter().chain(others)).join("\n");
        pack.entries.push(boards.check(entry)?);
    }
    Ok(pack)
}

/// An element such as `Email` or `Description`, as a text file would have it.
fn note(node: Node) -> Option<String> {
    let text = node.text().filter(|_| node.is_element())?.trim();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    (!text.is_empty()).then(|| format!("{}: {}", node.tag_name().name(), lines.join("\n")))
}

fn author<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("Copyright")
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn is_too_deep(xml: &str) -> bool {
    const SKIPPED: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
    let mut depth = 0_usize;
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
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return true;
        }
    }
    false
}
