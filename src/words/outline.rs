//! What a Fluent file defines, and what that depends on.

use std::collections::BTreeSet;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// A message, or an attribute of one.
#[derive(Debug, Default)]
pub struct Outline {
    pub id: String,
    /// Counted from 1.
    pub line: usize,
    pub arguments: BTreeSet<String>,
    /// The other messages that it quotes.
    pub quotes: BTreeSet<String>,
}

impl Outline {
    /// All of a file's, and for each entry that cannot be read, its line and why.
    pub fn all_in(text: &str) -> (Vec<Self>, Vec<(usize, String)>) {
        let (resource, errors) = match FluentResource::try_new(text.to_owned()) {
            Ok(resource) => (resource, Vec::new()),
            Err(failed) => failed,
        };
        let line_at = |byte| 1 + text.bytes().take(byte).filter(|&it| it == b'\n').count();
        let errors = errors.iter().map(|error| {
            // An open brace is noticed only in the next entry, or at the end.
            let end = error.slice.as_ref().map_or(usize::MAX, |entry| entry.end.saturating_sub(1));
            (line_at(error.pos.start.min(end)), error.to_string())
        });
        (Self::all_of(&resource), errors.collect())
    }

    pub(super) fn all_of(resource: &FluentResource) -> Vec<Self> {
        let (source, mut all) = (resource.source(), Vec::new());
        let (mut line, mut counted) = (1, 0);
        let mut add = |id: String, name: &str, pattern| {
            let start = name.as_ptr() as usize - source.as_ptr() as usize;
            line += source[counted..start].matches('\n').count();
            counted = start;
            let mut outline = Self { id, line, ..Self::default() };
            outline.add_pattern(pattern);
            all.push(outline);
        };
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            message.value.iter().for_each(|value| add(id.to_owned(), id, value));
            for attribute in &message.attributes {
                add(format!("{id}.{}", attribute.id.name), attribute.id.name, &attribute.value);
            }
        }
        all
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.quotes.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
