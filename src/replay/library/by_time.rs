//! Finding matches by their time, without reading them all.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use super::{Entry, Header, Library};
use crate::files::read_start;
use crate::replay::sink::NAME_FORMAT;

/// Names are in local time, and two time zones are at most so far apart.
const ZONE_SPAN: jiff::SignedDuration = jiff::SignedDuration::from_hours(26);

impl Library {
    /// The match that began last.
    pub fn latest(&self) -> Option<PathBuf> {
        let mut files: Vec<_> = self.files().into_iter().map(|path| (date(&path), path)).collect();
        while !files.is_empty() {
            let newest = files.iter().filter_map(|&(date, _)| date).max();
            let may_be_latest = |(date, _): &mut (Option<DateTime>, PathBuf)| {
                date.zip(newest)
                    .is_none_or(|(date, newest)| newest.duration_since(date) <= ZONE_SPAN)
            };
            let mut recent: Vec<_> = files.extract_if(.., may_be_latest).collect();
            recent.sort_by_cached_key(|(_, path)| Reverse(started(path)));
            if let Some((_, path)) = recent.into_iter().find(|(_, path)| Entry::read(path).is_ok())
            {
                return Some(path);
            }
        }
        None
    }

    /// The rounds of the set that `header` is from, in order.
    pub fn rounds_of(&self, header: &Header) -> Vec<Entry> {
        let Some((id, _)) = header.round() else { return Vec::new() };
        let mut rounds = self.kin(header);
        rounds.retain(|entry| entry.header.round().is_some_and(|round| round.0 == id));
        rounds
            .sort_by_key(|entry| (entry.header.round().map(|round| round.1), entry.header.started));
        rounds
    }

    /// The files that, going by their names, may have begun about then.
    pub(super) fn near(&self, started: i64) -> Vec<PathBuf> {
        let began = jiff::Timestamp::from_second(started).unwrap_or_default();
        let began = jiff::tz::TimeZone::UTC.to_datetime(began);
        let is_near = |path: &PathBuf| {
            date(path).is_none_or(|date| began.duration_since(date).abs() <= ZONE_SPAN)
        };
        self.files().into_iter().filter(is_near).collect()
    }
}

/// The date in a name that the recorder gave.
fn date(path: &Path) -> Option<DateTime> {
    let (time, _) =
        jiff::fmt::strtime::BrokenDownTime::parse_prefix(NAME_FORMAT, path.file_stem()?.to_str()?)
            .ok()?;
    time.to_datetime().ok()
}

/// It comes third in a header, after two short numbers.
fn started(path: &Path) -> Option<i64> {
    let start = read_start(path);
    let split = start.strip_prefix("Header(").and_then(|header| header.split_once(",started:"));
    let glance = split.and_then(|(_, rest)| rest.split_once(',')?.0.parse().ok());
    glance.or_else(|| Entry::read(path).ok().map(|entry| entry.header.started))
}
