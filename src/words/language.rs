//! The languages, and which of them a system asks for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Japanese,
    /// Simplified.
    Chinese,
    Korean,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::Japanese, Self::Chinese, Self::Korean];

    /// Also the name of its folder.
    pub fn tag(self) -> &'static str {
        ["en", "ja", "zh-CN", "ko"][self as usize]
    }

    /// As its speakers write it.
    pub fn own_name(self) -> &'static str {
        ["English", "日本語", "简体中文", "한국어"][self as usize]
    }

    /// The first that the game has of a user's locales, whatever the region or script.
    pub fn first_of(locales: &[impl AsRef<str>]) -> Self {
        let known = |locale: &str| {
            let code = locale.split(['-', '_', '.']).next()?;
            Self::ALL.into_iter().find(|own| own.tag()[..2].eq_ignore_ascii_case(code))
        };
        locales.iter().find_map(|locale| known(locale.as_ref())).unwrap_or_default()
    }
}
