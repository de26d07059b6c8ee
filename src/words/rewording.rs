//! Words that had to travel or be stored in English, shown in this thread's language.

use std::sync::LazyLock;

use super::{Catalogue, Language, language, word};

/// Stands on both sides of an argument's name.
const MARK: char = '\0';
/// An argument of this name may be a message itself.
const NESTED: &str = "cause";
/// They bound the work on what a server or a file may say.
const DEEPEST: usize = 6;
const LONGEST: usize = 1000;

/// An English message: text and the names of arguments, by turns.
struct Template {
    id: String,
    parts: Vec<String>,
}

/// Those with the most text of their own come first.
static TEMPLATES: LazyLock<Vec<Template>> = LazyLock::new(|| {
    let english = Catalogue::of(Language::English);
    let template = |id: &String| {
        let mut marked =
            english.arguments_of(id).into_iter().map(|name| (name, format!("{MARK}{name}{MARK}")));
        let text = english.filled(id, &mut marked).ok()?;
        Some(Template { id: id.clone(), parts: text.split(MARK).map(str::to_owned).collect() })
    };
    let mut all: Vec<_> = english.outlines.keys().filter_map(template).collect();
    all.sort_by_key(|it| usize::MAX - it.parts.iter().step_by(2).map(String::len).sum::<usize>());
    all
});

impl Template {
    /// The arguments with which it would read as `text`.
    fn arguments<'a>(&'a self, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
        let (first, rest) = self.parts.split_first()?;
        let (mut text, mut found) = (text.strip_prefix(first)?, Vec::new());
        let mut pairs = rest.chunks_exact(2).peekable();
        while let Some([name, after]) = pairs.next() {
            let (value, left) = match pairs.peek() {
                Some(_) => text.split_once(after)?,
                None => (text.strip_suffix(after)?, ""),
            };
            // Those join one sentence to another, which must not be swallowed.
            let is_plain = !value.contains(": ") && !value.contains("; ");
            (is_plain || name == NESTED).then_some(())?;
            found.push((name.as_str(), value));
            text = left;
        }
        text.is_empty().then_some(found)
    }
}

/// The message whose id starts with `prefix` and whose English is `text`, or else `text` itself.
/// The protocol, stored files and other threads thus need know no language but English.
pub fn reworded(prefix: &str, text: &str) -> String {
    within(prefix, text, DEEPEST)
}

/// The same for what has gone wrong, which may come from anywhere.
pub fn cause(text: impl ToString) -> String {
    reworded("problem-", &text.to_string())
}

fn within(prefix: &str, text: &str, depth: usize) -> String {
    if language() == Language::English || depth == 0 || text.len() > LONGEST {
        return text.to_owned();
    }
    let mut templates = TEMPLATES.iter().filter(|template| template.id.starts_with(prefix));
    let Some((id, found)) = templates.find_map(|it| Some((&it.id, it.arguments(text)?))) else {
        return text.to_owned();
    };
    let mut arguments = found.into_iter().map(|(name, value)| {
        let depth = if name == NESTED { depth - 1 } else { 0 };
        (name, within(prefix, value, depth))
    });
    word(id, &mut arguments)
}
