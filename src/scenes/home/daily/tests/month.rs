//! March 2027, played on a phone in Shanghai and a laptop in Los Angeles, and then merged.

use super::*;
use crate::platform::HostEvent;
use crate::save::log::WINS;
use crate::scenes::home::records::Chart;

const SHANGHAI: i32 = 8;
const LOS_ANGELES: i32 = -8;

struct Device {
    game: Harness,
    /// Hours ahead of UTC.
    zone: i32,
}

fn march(day: i32) -> Day {
    Day::from_date(2027, 3, day).unwrap()
}

impl Device {
    fn in_zone(zone: i32) -> Self {
        Self { game: Harness::new(), zone }
    }

    /// In UTC.
    fn set_clock(&mut self, day: i32, hour: i32) {
        self.game.app.cx.today = Day(march(day).0 + (hour + self.zone).div_euclid(24));
    }

    fn open(&mut self, labels: &[&str]) {
        self.game.open("");
        labels.iter().for_each(|label| self.game.press(label));
        self.game.wait(0.2);
    }

    /// With fewer detours as the month goes on.
    fn play_todays(&mut self, day: i32, hour: i32) {
        self.set_clock(day, hour);
        self.open(&["Daily", "Jigsaw"]);
        solve_jigsaw(&mut self.game, 4 * (31 - day) as usize);
    }

    fn import_from(&mut self, other: &mut Device) {
        self.game.open("");
        self.game.arrive(HostEvent::Paste(other.game.app.cx.save.export()));
    }

    /// The status of the daily page, the calendar and the Records page.
    fn pages(&mut self) -> [String; 3] {
        [&["Daily"][..], &["Daily", "Calendar"], &["Daily", "Records"]].map(|labels| {
            self.open(labels);
            self.game.app.cx.ui.status.clone()
        })
    }
}

#[test]
fn a_month_on_two_devices_adds_up() {
    let mut phone = Device::in_zone(SHANGHAI);
    let mut laptop = Device::in_zone(LOS_ANGELES);
    // The 1st to the 9th, by turns. At 02:00 UTC it is still the day before in Los Angeles.
    for day in 1..=9 {
        if day % 2 == 1 { phone.play_todays(day, 2) } else { laptop.play_todays(day + 1, 2) }
    }
    // The 10th's is begun before midnight and won after it.
    phone.set_clock(10, 15);
    phone.open(&["Daily", "Jigsaw"]);
    phone.set_clock(10, 16);
    solve_jigsaw(&mut phone.game, 0);
    (11..=14).for_each(|day| phone.play_todays(day, 2));
    // The phone catches up on the 16th and the 15th, and mends only the first. But the laptop is still in the 16th.
    phone.set_clock(17, 2);
    for date in ["2027-03-16", "2027-03-15"] {
        phone.open(&["Daily", "Calendar", date, "Jigsaw"]);
        solve_jigsaw(&mut phone.game, 0);
    }
    laptop.play_todays(17, 2);
    (17..=18).for_each(|day| phone.play_todays(day, 2));
    // The 19th is left half played, and the 20th and 21st are missed.
    phone.set_clock(19, 2);
    phone.open(&["Daily", "Jigsaw"]);
    phone.game.arrows("R");
    (22..=27).for_each(|day| phone.play_todays(day, 2));
    (28..=30).for_each(|day| laptop.play_todays(day, 20));

    phone.set_clock(31, 12);
    laptop.set_clock(31, 12);
    assert_eq!([&phone, &laptop].map(|device| device.game.app.cx.save.streak(march(31))), [0, 3]);
    assert_eq!(phone.game.app.cx.save.seal("week"), None);
    for _ in 0..2 {
        phone.import_from(&mut laptop);
        laptop.import_from(&mut phone);
    }
    laptop.game = laptop.game.reloaded();
    laptop.set_clock(31, 12);

    let pages = phone.pages();
    assert_eq!(pages, laptop.pages());
    let [daily, calendar, records] = pages;
    assert!(daily.contains("2027-03-31. 9 days in a row"), "{daily}");
    assert_eq!(calendar, "March 2027. Kept: 27. Played later: 0.");
    assert!(records.contains("Days won 27\nStreak 9 · Longest 18"), "{records}");
    assert!(records.contains("Dailies won: 27\nSokoban"), "{records}");
    phone.game.audit();

    for save in [&phone.game.app.cx.save, &laptop.game.app.cx.save] {
        let missed: Vec<_> = (1..=31).filter(|&day| !save.is_day_kept(march(day))).collect();
        assert_eq!(missed, [19, 20, 21, 31]);
        assert_eq!(Status::of(save, march(19), jigsaw::GAME), Status::Begun);
        assert_eq!(save.attempts(jigsaw::GAME, WINS).len(), 28);
        assert_eq!(save.seal("week"), Some(march(31)));
        let chart = Chart::of(save, jigsaw::GAME).unwrap();
        assert!(chart.heights().len() == 20 && chart.heights()[0] < chart.heights()[19] / 2.0);
    }
}
