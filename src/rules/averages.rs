//! Times of solves, and their averages as cubers count them.

use std::fmt;

use super::sort::Sort;

/// Any time sorts before an abandoned solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SolveTime {
    Hundredths(u32),
    Abandoned,
}

impl SolveTime {
    /// A part of a hundredth is dropped, as on a competition timer.
    pub fn from_millis(millis: u64) -> Self {
        Self::Hundredths((millis / 10).try_into().unwrap_or(u32::MAX))
    }

    pub fn hundredths(self) -> Option<u32> {
        if let Self::Hundredths(hundredths) = self { Some(hundredths) } else { None }
    }
}

/// The mean of the last `count` times without their best and their worst twentieth, rounded up, to the nearest hundredth.
/// Abandoned solves are dropped as the worst, and one more than that spoils the average.
pub fn average(times: &[SolveTime], count: usize) -> Option<SolveTime> {
    let mut latest = times[times.len().checked_sub(count)?..].to_vec();
    latest.order_by(Ord::cmp);
    let dropped = count.div_ceil(20);
    let counted = &latest[dropped..count - dropped];
    let sum: Option<u64> = counted.iter().map(|time| time.hundredths().map(u64::from)).sum();
    let divisor = counted.len() as u64;
    Some(
        sum.map_or(SolveTime::Abandoned, |sum| SolveTime::Hundredths(((sum + divisor / 2) / divisor) as u32)),
    )
}

/// `9.07`, `1:09.07`, or `DNF` for "did not finish", which cubers write in every language.
impl fmt::Display for SolveTime {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Hundredths(all @ ..6000) => write!(f, "{}.{:02}", all / 100, all % 100),
            Self::Hundredths(all) => write!(f, "{}:{:02}.{:02}", all / 6000, all / 100 % 60, all % 100),
            Self::Abandoned => f.write_str("DNF"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SolveTime::*;
    use super::*;

    #[test]
    fn an_average_drops_the_best_and_the_worst_of_the_latest() {
        let times = [1, 1200, 900, 1001, 3000, 1100].map(Hundredths);
        assert_eq!(average(&times, 5), Some(Hundredths(1100)));
        assert_eq!(average(&times[..4], 5), None);
    }

    #[test]
    fn an_average_is_rounded_and_drops_only_one_of_two_alike() {
        assert_eq!(average(&[100, 100, 101, 101, 101].map(Hundredths), 5), Some(Hundredths(101)));
        assert_eq!(average(&[100, 100, 100, 101, 101].map(Hundredths), 5), Some(Hundredths(100)));
    }

    #[test]
    fn one_abandoned_solve_is_the_worst_and_two_spoil_the_average() {
        let mut times = [500, 600, 700, 800, 100].map(Hundredths);
        times[4] = Abandoned;
        assert_eq!(average(&times, 5), Some(Hundredths(700)));
        times[0] = Abandoned;
        assert_eq!(average(&times, 5), Some(Abandoned));
    }

    #[test]
    fn a_long_average_drops_a_twentieth_at_each_end() {
        for (count, dropped) in [(50, 3), (100, 5)] {
            let mut times = vec![Hundredths(900); count];
            times[..dropped].fill(Abandoned);
            times[count - dropped..].fill(Hundredths(1));
            assert_eq!(average(&times, count), Some(Hundredths(900)));
            times[dropped] = Abandoned;
            assert_eq!(average(&times, count), Some(Abandoned));
        }
    }

    #[test]
    fn times_are_cut_to_hundredths() {
        let written = [9, 9_079, 59_999, 60_000, 3_725_500].map(|ms| SolveTime::from_millis(ms).to_string());
        assert_eq!(written, ["0.00", "9.07", "59.99", "1:00.00", "62:05.50"]);
    }
}
