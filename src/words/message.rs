//! A sentence as data.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Arguments;

/// It can be kept, or sent to another thread, and is displayed in the language of whoever shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(String, Part)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Part {
    Text(String),
    Message(Message),
}

impl Message {
    pub fn new(id: &'static str, arguments: &Arguments<'_>) -> Self {
        let texts =
            arguments.iter().map(|(name, it)| (name.to_string(), Part::Text(it.to_string())));
        Self { id: id.into(), arguments: texts.collect() }
    }

    /// Adds an argument that is itself worded when shown, such as a name or a cause.
    #[must_use]
    pub fn with(mut self, name: &'static str, part: Self) -> Self {
        self.arguments.push((name.into(), Part::Message(part)));
        self
    }

    pub fn english(&self) -> String {
        super::in_english(|| self.to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut arguments = self.arguments.iter().map(|(name, part)| match part {
            Part::Text(text) => (&**name, text.clone()),
            Part::Message(message) => (&**name, message.to_string()),
        });
        f.pad(&super::word(&self.id, &mut arguments))
    }
}
