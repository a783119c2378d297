//! Run lengths, as boards and solutions use them: `3#` is `###`, and `2(ab)` is `abab`.

/// Why text could not be spelt out.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    TooLong,
    Malformed,
}

/// Each character that is not a digit, with the count before it. A count at the end comes with `None`.
fn runs(text: &str) -> impl Iterator<Item = (Option<usize>, Option<char>)> {
    let mut letters = text.chars();
    std::iter::from_fn(move || {
        let mut count: Option<usize> = None;
        for letter in letters.by_ref() {
            let Some(digit) = letter.to_digit(10) else { return Some((count, Some(letter))) };
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
        }
        count.map(|count| (Some(count), None))
    })
}

/// How many characters the text stands for, found without making them; `None` if it is malformed.
pub fn length(text: &str) -> Option<usize> {
    let mut length = 0_usize;
    let mut open_groups = Vec::new();
    for (count, letter) in runs(text) {
        match (count, letter?) {
            (Some(0), _) | (Some(_), ')') => return None,
            (_, '(') => open_groups.push((std::mem::take(&mut length), count.unwrap_or(1))),
            (_, ')') => {
                let (before, times) = open_groups.pop()?;
                length = length.saturating_mul(times).saturating_add(before);
            }
            _ => length = length.saturating_add(count.unwrap_or(1)),
        }
    }
    open_groups.is_empty().then_some(length)
}

/// Spells out the runs, unless that would make more than `limit` characters.
pub fn expand(text: &str, limit: usize) -> Result<Vec<char>, Refusal> {
    let length = length(text).ok_or(Refusal::Malformed)?;
    if length > limit {
        return Err(Refusal::TooLong);
    }
    let mut expanded = Vec::with_capacity(length);
    let mut open_groups = Vec::new();
    for (count, letter) in runs(text) {
        let times = count.unwrap_or(1);
        match letter.ok_or(Refusal::Malformed)? {
            '(' => open_groups.push((expanded.len(), times)),
            ')' => {
                let (start, times) = open_groups.pop().ok_or(Refusal::Malformed)?;
                let group = start..expanded.len();
                if !group.is_empty() {
                    (1..times).for_each(|_| expanded.extend_from_within(group.clone()));
                }
            }
            letter => expanded.extend(std::iter::repeat_n(letter, times)),
        }
    }
    Ok(expanded)
}

/// Counts runs of three or more.
pub fn compress(symbols: &[u8]) -> String {
    let mut text = String::with_capacity(symbols.len());
    for run in symbols.chunk_by(|a, b| a == b) {
        match run.len() {
            1 => {}
            2 => text.push(run[0].into()),
            length @ ..10 => text.push((b'0' + length as u8).into()),
            length => text += &length.to_string(),
        }
        text.push(run[0].into());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_nest() {
        assert_eq!(String::from_iter(expand("2(a2(bc))3d", 13).unwrap()), "abcbcabcbcddd");
        assert_eq!(expand("2(a2(bc))3d", 12), Err(Refusal::TooLong));
    }

    #[test]
    fn huge_and_broken_counts_are_refused_without_work() {
        for text in ["999999999#", "99999999999999999999999#", "9999(9999(9999(9999(9999(#)))))"] {
            assert_eq!(expand(text, 1000), Err(Refusal::TooLong), "{text}");
        }
        for text in ["#3", "0#", "2(#", "#)", "(#2)"] {
            assert_eq!(expand(text, 1000), Err(Refusal::Malformed), "{text}");
        }
        assert_eq!(expand("99999999999999999999()", 1000), Ok(Vec::new()));
    }
}
