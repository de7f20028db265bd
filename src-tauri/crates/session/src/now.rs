//! What only a host can know.

use chrono::{DateTime, NaiveDate};

const DAY_MS: i64 = 86_400_000;

/// The last moment whose date is written with a four-digit year.
const LAST_MS: i64 = 253_402_300_799_999;

/// The time of a command, and fresh randomness for any game that it deals.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    unix_ms: i64,
    entropy: u64,
}

impl Now {
    /// `unix_ms` counts from 1970 in UTC; `entropy` should differ with every call.
    pub fn new(unix_ms: i64, entropy: u64) -> Self {
        Self { unix_ms: unix_ms.clamp(0, LAST_MS), entropy }
    }

    pub(crate) fn today(self) -> NaiveDate {
        DateTime::from_timestamp_millis(self.unix_ms).unwrap_or_default().date_naive()
    }

    /// Since 1970.
    pub(crate) fn minute(self) -> u32 {
        (self.unix_ms / 60_000) as u32
    }

    pub(crate) fn ms_until_tomorrow(self) -> u32 {
        (DAY_MS - self.unix_ms % DAY_MS) as u32
    }

    pub(crate) fn seed(self) -> u64 {
        self.entropy
    }
}
