//! An origin as one field.

use crate::rules::day::Day;
use crate::rules::origin::Origin;

pub fn write(origin: &Origin) -> String {
    match origin {
        Origin::Campaign => "campaign".into(),
        Origin::Pack { name, level } => format!("pack:{level}:{name}"),
        Origin::MyLevel(id) => format!("mine:{id}"),
        Origin::DraftTest(id) => format!("test:{id}"),
        Origin::Daily(day) => format!("daily:{day}"),
        Origin::Dealt => "dealt".into(),
        Origin::Link => "link".into(),
    }
}

pub fn read(field: &str) -> Option<Origin> {
    Some(match field.split_once(':').unwrap_or((field, "")) {
        ("campaign", _) => Origin::Campaign,
        ("pack", place) => {
            let (level, name) = place.split_once(':')?;
            Origin::Pack { name: name.into(), level: level.parse().ok()? }
        }
        ("mine", id) => Origin::MyLevel(id.into()),
        ("test", id) => Origin::DraftTest(id.into()),
        ("daily", day) => Origin::Daily(Day::parse(day)?),
        ("dealt", _) => Origin::Dealt,
        ("link", _) => Origin::Link,
        _ => return None,
    })
}
