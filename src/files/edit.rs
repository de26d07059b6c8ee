//! Saves into a RON file that a person may have written, and changes no more of its text than it
//! must: comments, unknown keys and layout stay.

use std::ops::Range;
use std::path::Path;

use ron2::ast::{Expr, StructBody, Trivia, parse_document};

use super::document::with_plain_spaces;
use super::{Document, MAX_DOCUMENT_BYTES, Problem, exists, read_text, write_atomically};
use crate::platform::store;
use crate::words::t;

/// Saves what `change` makes of the document in `path`, or of nothing if there is no such file.
pub fn edit_in_place<T: Document + PartialEq>(
    path: &Path,
    change: impl FnOnce(Option<&T>) -> T,
) -> Result<(), Problem> {
    if !exists(path) {
        return change(None).save(path);
    }
    let text = with_plain_spaces(&read_text(path, MAX_DOCUMENT_BYTES)?);
    let old = T::from_ron(&text).map_err(|problem| problem.in_file(path))?;
    let new = change(Some(&old));
    if new == old {
        return Ok(());
    }
    let (old, new) = (old.to_ron(), new.to_ron());
    let wanted = T::from_ron(&new).map_err(|problem| problem.in_file(path))?;
    // What a missing key means can depend on another, such as the name of a preset. Then the
    // sections that have changed are written out in full.
    let edited = [usize::MAX, 1]
        .into_iter()
        .filter_map(|in_full_from| patched(&text, &old, &new, in_full_from))
        .find(|edited| T::from_ron(edited).is_ok_and(|read| read == wanted))
        .ok_or_else(|| Problem::new(t!("problem-not-editable")).in_file(path))?;
    let has_returns = store::read(path, 0, MAX_DOCUMENT_BYTES).is_ok_and(|it| it.contains(&b'\r'));
    write_atomically(path, if has_returns { edited.replace('\n', "\r\n") } else { edited })
}

/// `text`, which means `old`, changed to mean `new`.
fn patched(text: &str, old: &str, new: &str, in_full_from: usize) -> Option<String> {
    let [file, old, new] =
        [text, old, new].map(|text| Some(Parsed::of(&parse_document(text).ok()?.value?, text)));
    let mut patch = Patch { in_full_from, edits: Vec::new() };
    patch.value(&file?, old.as_ref(), &new?, 0);
    patch.edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut edited, mut done) = (String::new(), 0);
    for (range, replacement) in patch.edits {
        edited.extend([text.get(done..range.start)?, &replacement]);
        done = range.end;
    }
    Some(edited + &text[done..])
}

/// A value, and where its parts lie in `source`.
#[derive(Default)]
struct Parsed<'a> {
    source: &'a str,
    span: Range<usize>,
    /// Of its variant or struct.
    name: String,
    /// Its closing bracket, if it has entries or could have.
    end: Option<usize>,
    entries: Vec<Member<'a>>,
    /// All that lie within it, each ready to stand before other text.
    comments: String,
}

struct Member<'a> {
    /// In a list, its place.
    key: String,
    start: usize,
    value: Parsed<'a>,
    comma: Option<usize>,
}

impl<'a> Parsed<'a> {
    fn of(value: &Expr<'_>, source: &'a str) -> Self {
        let span = value.span().start_offset..value.span().end_offset;
        let mut node = Self { source, span: span.clone(), ..Self::default() };
        // Each kind of brackets has its own type, with fields of the same names.
        macro_rules! fill {
            ($brackets:ident.$items:ident, $item:ident => $value:ident $(, $key:expr)?) => {{
                node.end = Some(span.end - 1);
                node.note([&$brackets.leading, &$brackets.trailing]);
                for $item in &$brackets.$items {
                    node.note([&$item.leading, &$item.trailing]);
                    let key: &[&ron2::error::Span] = &[$($key)?];
                    let value = Self::of(&$item.$value, source);
                    node.comments += &value.comments;
                    node.entries.push(Member {
                        key: key.first().map_or(node.entries.len().to_string(), |key| {
                            source[key.start_offset..key.end_offset].to_owned()
                        }),
                        start: key.first().map_or(value.span.start, |key| key.start_offset),
                        value,
                        comma: $item.comma.map(|comma| comma.start_offset),
                    });
                }
            }};
        }
        match value {
            // `Some` may be left out, so it is looked through.
            Expr::Option(option) if let Some(some) = &option.value => {
                node = Self { span, ..Self::of(&some.expr, source) };
                node.note([&some.leading, &some.trailing]);
            }
            Expr::Unit(_) => node.end = Some(span.end - 1),
            Expr::Seq(list) => fill!(list.items, item => expr),
            Expr::Tuple(tuple) => fill!(tuple.elements, item => expr),
            Expr::Map(map) => fill!(map.entries, item => value, item.key.span()),
            Expr::AnonStruct(plain) => fill!(plain.fields, item => value, &item.name.span),
            Expr::Struct(named) => {
                node.name = named.name.name.to_string();
                match &named.body {
                    Some(StructBody::Tuple(body)) => fill!(body.elements, item => expr),
                    Some(StructBody::Fields(body)) => {
                        fill!(body.fields, item => value, &item.name.span)
                    }
                    None => {}
                }
            }
            _ => {}
        }
        node
    }

    fn note(&mut self, trivia: [&Trivia<'_>; 2]) {
        for comment in trivia.iter().flat_map(|trivia| &trivia.comments) {
            let after = if comment.text.starts_with("//") { "\n" } else { " " };
            self.comments.extend([comment.text.trim_end(), after]);
        }
    }

    fn text(&self) -> &str {
        &self.source[self.span.clone()]
    }

    /// Of a key that a map repeats, the last counts.
    fn get(&self, key: &str) -> Option<&Self> {
        self.entries.iter().rfind(|entry| entry.key == key).map(|entry| &entry.value)
    }
}

struct Patch {
    /// The depth from which values that have not changed are written too.
    in_full_from: usize,
    edits: Vec<(Range<usize>, String)>,
}

impl Patch {
    fn value(
        &mut self,
        file: &Parsed<'_>,
        old: Option<&Parsed<'_>>,
        new: &Parsed<'_>,
        depth: usize,
    ) {
        let is_alike = new.end.is_some() && (new.name.is_empty() || new.name == file.name);
        let Some(end) = file.end.filter(|_| is_alike) else {
            return self.edits.push((file.span.clone(), file.comments.clone() + new.text()));
        };
        let before = |key: &str| old.and_then(|old| old.get(key));
        let is_gone =
            |entry: &&Member<'_>| before(&entry.key).is_some() && new.get(&entry.key).is_none();
        file.entries.iter().filter(is_gone).for_each(|entry| self.remove(entry));

        let (inside, mut added) = (file.source[..end].trim_end().len(), String::new());
        let is_lined = [file, new].map(|node| node.text().contains('\n'));
        let is_lined = is_lined[0] || (is_lined[1] && file.entries.is_empty());
        let line =
            |depth| if is_lined { format!("\n{}", "    ".repeat(depth)) } else { " ".into() };
        for Member { key, start, value, .. } in &new.entries {
            if depth < self.in_full_from
                && before(key).is_some_and(|old| old.text() == value.text())
            {
                continue;
            }
            match file.get(key) {
                Some(given) => self.value(given, before(key), value, depth + 1),
                None => added.extend([&line(depth + 1), &new.source[*start..value.span.end], ","]),
            }
        }
        if added.is_empty() {
            return;
        }
        if let Some(last) =
            file.entries.last().filter(|last| last.comma.is_none() && !is_gone(last))
        {
            self.edits.push((last.value.span.end..last.value.span.end, ",".to_owned()));
        }
        if is_lined && !file.source[inside..end].contains('\n') {
            added += &line(depth);
        }
        self.edits.push((inside..inside, added));
    }

    /// With its line, if it has one to itself.
    fn remove(&mut self, Member { start, value, comma, .. }: &Member<'_>) {
        let ends_line =
            value.source[value.span.end..].trim_start_matches([',', ' ']).starts_with('\n');
        let is_bare = ends_line && value.comments.is_empty();
        let start = if is_bare { value.source[..*start].trim_end().len() } else { *start };
        self.edits.push((start..value.span.end, value.comments.clone()));
        self.edits.extend(comma.map(|comma| (comma..comma + 1, String::new())));
    }
}
