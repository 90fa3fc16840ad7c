//! Dates for new records.

use jiff::{Timestamp, civil, tz::TimeZone};
use tammi_pdn::Date;

/// The day that it is in the system's time zone.
pub fn today() -> Date {
    of(jiff::ZonedDateTime::now().date())
}

/// The day that it was in Greenwich so many seconds after the start of 1970; `None` past the year 9999.
pub fn utc_date(seconds: u64) -> Option<Date> {
    let time = Timestamp::from_second(seconds.try_into().ok()?).ok()?;
    Some(of(TimeZone::UTC.to_datetime(time).date()))
}

fn of(day: civil::Date) -> Date {
    Date::new(day.year().unsigned_abs(), day.month().unsigned_abs(), day.day().unsigned_abs())
}

/// The seconds from the start of 1970. A browser has no such clock.
pub fn seconds_now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
