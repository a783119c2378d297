//! `.slc` files: levels as XML.

use roxmltree::{Document, Node};

use super::{Boards, Pack, PackLevel, Tags};
use crate::rules::fault::Fault;

const ROOT: &str = "<SokobanLevels";
const ROOT_END: &str = "</SokobanLevels>";
/// The format nests four deep. The XML parser recurses, so far more would overflow the stack.
const MAX_DEPTH: usize = 32;

/// The root element, if there is one. Leaving out the document type leaves no entities to expand.
pub fn document_in(text: &str) -> Option<(usize, &str)> {
    let (before, document) = text.split_at(text.find(ROOT)?);
    let end = document.find(ROOT_END).map_or(document.len(), |start| start + ROOT_END.len());
    Some((before.matches('\n').count(), &document[..end]))
}

pub fn read((lines_before, document): (usize, &str)) -> Result<Pack, Fault> {
    if depth(document) > MAX_DEPTH {
        return Err(Fault::new("sokoban.xml-too-deep"));
    }
    let parsed = Document::parse(document).map_err(|error| match error {
        _ if !document.ends_with(ROOT_END) => Fault::new("sokoban.xml-cut-short"),
        error => Fault::new("sokoban.bad-xml").with("line", lines_before + error.pos().row as usize),
    })?;
    let root = parsed.root_element();
    let mut tags = Tags::default();
    tags.offer("title", children(root, "Title").find_map(|title| title.text()).unwrap_or_default());
    tags.offer("author", children(root, "LevelCollection").find_map(author).unwrap_or_default());

    let mut boards = Boards::default();
    let levels = root.descendants().filter(|node| node.has_tag_name("Level"));
    let entries = levels.map(|level| entry(level, &mut boards)).collect::<Result<_, _>>()?;
    Ok(Pack { tags, entries })
}

fn entry(level: Node, boards: &mut Boards) -> Result<PackLevel, Fault> {
    let rows: Vec<&str> = children(level, "L").map(|row| row.text().unwrap_or_default()).collect();
    let mut entry = boards.entry(&rows.join("\n"))?;
    entry.tags.offer("title", level.attribute("Id").unwrap_or_default());
    entry.tags.offer("author", author(level).unwrap_or_default());
    Ok(entry)
}

fn author<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("Copyright")
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

/// How deep the elements nest.
fn depth(document: &str) -> usize {
    const SKIPPED: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
    let (mut rest, mut depth, mut deepest) = (document, 0_usize, 0);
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
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') {
            depth += 1;
        }
        (rest, deepest) = (after, deepest.max(depth));
    }
    deepest
}
