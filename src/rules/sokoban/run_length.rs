//! Run lengths, as boards and solutions use them: `3#` is `###`, and `2(ab)` is `abab`.

/// Why text could not be spelt out.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    TooLong,
    Malformed,
}

/// Spells out the runs, refusing before it has made more than `limit` characters.
pub fn expand(text: &str, limit: usize) -> Result<Vec<char>, Refusal> {
    let (mut expanded, mut open_groups) = (Vec::new(), Vec::new());
    let mut count: Option<usize> = None;
    for letter in text.chars() {
        if let Some(digit) = letter.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let (start, times) = match (letter, count.take()) {
            (_, Some(0)) | (')', Some(_)) => return Err(Refusal::Malformed),
            ('(', times) => {
                open_groups.push((expanded.len(), times.unwrap_or(1)));
                continue;
            }
            (')', None) => open_groups.pop().ok_or(Refusal::Malformed)?,
            (_, times) => {
                expanded.push(letter);
                (expanded.len() - 1, times.unwrap_or(1))
            }
        };
        let length = expanded.len() - start;
        let end = length.saturating_mul(times).saturating_add(start);
        if end > limit {
            return Err(Refusal::TooLong);
        }
        while expanded.len() < end {
            expanded.extend_from_within(start..start + length);
        }
    }
    if count.is_some() || !open_groups.is_empty() { Err(Refusal::Malformed) } else { Ok(expanded) }
}

/// Counts runs of three or more.
pub fn compress(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let spell = |run: &[char]| match run.len() {
        length @ 3.. => format!("{length}{}", run[0]),
        _ => run.iter().collect(),
    };
    letters.chunk_by(|a, b| a == b).map(spell).collect()
}
