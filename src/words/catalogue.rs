//! One language's messages.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Language, Outline};

macro_rules! built_in {
    ($($tag:literal)*: $files:tt) => { [$(built_in!($tag $files)),*] };
    ($tag:literal [$($file:literal)*]) => {
        &[$(include_str!(concat!("../../assets/languages/", $tag, "/", $file, ".ftl"))),*]
    };
}

static FILES: [&[&str]; 4] = built_in!("en" "ja" "zh-CN" "ko": [
    "menus" "play" "page" "versus" "matches" "lab" "coach" "names" "problems"
]);

pub struct Catalogue {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Every message, with the arguments that it names itself.
    pub(super) arguments: BTreeMap<String, BTreeSet<String>>,
    /// Those that take no arguments, worded once.
    plain: HashMap<String, String>,
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        static BUILT_IN: [OnceLock<Catalogue>; 4] = [const { OnceLock::new() }; 4];
        BUILT_IN[language as usize].get_or_init(|| Self::new(language, &[]))
    }

    /// A message comes from the last that has it: English, the language's own files, `corrections`.
    pub fn new(language: Language, corrections: &[String]) -> Self {
        let locale = language.tag().parse().unwrap_or_default();
        let (mut bundle, mut arguments) =
            (FluentBundle::new_concurrent(vec![locale]), BTreeMap::new());
        bundle.set_use_isolating(false);
        let own = if language == Language::English { &[] } else { FILES[language as usize] };
        let built_in = FILES[0].iter().chain(own).map(|&file| file.to_owned());
        for file in built_in.chain(corrections.iter().cloned()) {
            let resource = FluentResource::try_new(file).unwrap_or_else(|(sound, _)| sound);
            arguments
                .extend(Outline::all_of(&resource).into_iter().map(|it| (it.id, it.arguments)));
            bundle.add_resource_overriding(resource);
        }
        let catalogue = Self { language, bundle, arguments, plain: HashMap::new() };
        let worded =
            |id: &String| Some((id.clone(), catalogue.filled(id, &mut [].into_iter()).ok()?));
        Self { plain: catalogue.arguments.keys().filter_map(worded).collect(), ..catalogue }
    }

    pub(super) fn plain(&self, id: &str) -> Option<&str> {
        self.plain.get(id).map(String::as_str)
    }

    /// The error is the best that can be shown.
    pub(super) fn filled(
        &self,
        id: &str,
        arguments: &mut dyn Iterator<Item = (&str, String)>,
    ) -> Result<String, String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => (self.bundle.get_message(id))
                .and_then(|message| Some(message.get_attribute(attribute)?.value())),
            None => self.bundle.get_message(id).and_then(|message| message.value()),
        };
        let value = |text: String| match text.parse::<i32>() {
            Ok(number) if number.to_string() == text => FluentValue::from(number),
            _ => text.into(),
        };
        let arguments: FluentArgs<'_> = arguments.map(|(name, it)| (name, value(it))).collect();
        let (pattern, mut errors) = (pattern.ok_or_else(|| id.to_owned())?, Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        if errors.is_empty() { Ok(text) } else { Err(text) }
    }
}
