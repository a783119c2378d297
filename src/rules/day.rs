//! Calendar days, for the daily puzzles.

use std::fmt;

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

struct Date {
    year: i32,
    month: usize,
    day: i32,
}

const EPOCH_YEAR: i32 = 1970;
/// As `Day::weekday` counts.
pub const SUNDAY: usize = 6;

fn month_lengths(year: i32) -> [i32; 12] {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    [31, 28 + i32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl Day {
    pub fn from_date(year: i32, month: i32, day: i32) -> Option<Day> {
        let lengths = month_lengths(year);
        let month = usize::try_from(month).ok()?.checked_sub(1)?;
        if !(EPOCH_YEAR..=9999).contains(&year) || !(1..=*lengths.get(month)?).contains(&day) {
            return None;
        }
        let earlier_months =
            (EPOCH_YEAR..year).flat_map(month_lengths).chain(lengths.into_iter().take(month));
        Some(Day(earlier_months.sum::<i32>() + day - 1))
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Day> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        Day::from_date(parts.next()??, parts.next()??, parts.next()??)
    }

    pub fn next(self) -> Day {
        Day(self.0 + 1)
    }

    pub fn previous(self) -> Day {
        Day(self.0 - 1)
    }

    /// A friend further east may be a day ahead of `today`.
    pub fn has_begun_somewhere(self, today: Day) -> bool {
        self <= today.next()
    }

    /// Lists the days from its Monday to its Sunday.
    pub fn week(self) -> impl Iterator<Item = Day> {
        let monday = self.0 - self.weekday() as i32;
        (monday..monday + 7).map(Day)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        // 1970 began on a Thursday.
        (self.0 + 3).rem_euclid(7) as usize
    }

    /// From 1.
    pub fn month(self) -> usize {
        self.date().month
    }

    pub fn year(self) -> i32 {
        self.date().year
    }

    /// From 1.
    pub fn day_of_month(self) -> i32 {
        self.date().day
    }

    pub fn first_of_month(self) -> Day {
        Day(self.0 + 1 - self.day_of_month())
    }

    pub fn first_of_next_month(self) -> Day {
        let Date { year, month, day } = self.date();
        Day(self.0 + 1 - day + month_lengths(year)[month - 1])
    }

    fn date(self) -> Date {
        let mut date = Date { year: EPOCH_YEAR, month: 1, day: self.0 + 1 };
        while date.day > month_lengths(date.year)[date.month - 1] {
            date.day -= month_lengths(date.year)[date.month - 1];
            date.year += i32::from(date.month == 12);
            date.month = date.month % 12 + 1;
        }
        date
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Date { year, month, day } = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_and_days_agree() {
        for (date, day) in [("1970-01-01", 0), ("2000-02-29", 11_016), ("2026-12-25", 20_812)] {
            assert_eq!((Day::parse(date), Day(day).to_string().as_str()), (Some(Day(day)), date));
        }
        for date in ["2100-02-29", "2026-13-01", "2026-00-01", "2026-12", "99999999-01-01"] {
            assert_eq!(Day::parse(date), None, "{date}");
        }
    }
}
