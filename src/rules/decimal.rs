//! Reads decimal numbers. The standard parser for floats would add 13 KB of tables to the download.

/// Reads digits, with an optional sign and point. Up to 15 digits give exactly what the standard parser does.
pub fn parse(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let has_stray_sign = fraction.starts_with(['-', '+']);
    let digits: i64 = [whole, fraction].concat().parse().ok().filter(|_| !has_stray_sign)?;
    let divisor = 10_i64.checked_pow(fraction.len() as u32)?;
    Some(digits as f64 / divisor as f64)
}

pub fn parse_f32(text: &str) -> Option<f32> {
    parse(text).map(|number| number as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_parser() {
        for text in
            ["0", "+8", "-0.5", "7.3", ".25", "3.", "1234567.890123", "", "-", ".", ".-5", "1.2.3", "x"]
        {
            assert_eq!(parse(text), text.parse().ok(), "{text}");
        }
    }
}
