//! The typefaces. Japanese, Chinese and Korean letters join them as texts come to need them.

use std::collections::HashSet;
use std::sync::Arc;
use std::task::Poll;

use bevy_egui::egui::{self, Context, FontData, FontFamily, FullOutput, Shape};
use skrifa::{FontRef, MetadataProvider};

use crate::platform::{Face, fonts};
use crate::words::{self, Language};

const BODY: Face = Face::first(include_bytes!("../../../assets/fonts/ChakraPetch-Medium.ttf"));
const DISPLAY: Face =
    Face::first(include_bytes!("../../../assets/fonts/ChakraPetch-BoldItalic.ttf"));
/// These three are egui's own. Nothing shows its monospaced one, which the page would have to carry.
const MORE_LETTERS: Face = Face::first(epaint_default_fonts::UBUNTU_LIGHT);
const SIGNS: [Face; 2] = [
    Face::first(epaint_default_fonts::NOTO_EMOJI_REGULAR),
    Face::first(epaint_default_fonts::EMOJI_ICON),
];
/// Just enough to offer each language by its own name.
const LANGUAGES: Face = Face::first(include_bytes!("../../../assets/fonts/languages.otf"));

pub fn install(context: &Context, display: FontFamily) {
    let mut typecase = Typecase {
        families: [FontFamily::Proportional, display],
        language: words::language(),
        messages: [None; 2],
        others: Vec::new(),
        covered: HashSet::new(),
    };
    typecase.ask_for_messages();
    typecase.hand_over(context);
    context.add_plugin(typecase);
}

/// Jamo, kana and Han with their signs, Hangul, and full-width forms: what `.ci/fonts` slices.
fn is_cjk(letter: char) -> bool {
    matches!(u32::from(letter) >> 8, 0x11 | 0x30..=0x9f | 0xac..=0xd7 | 0xf9 | 0xfa | 0xff)
}

/// Watches what each frame writes.
struct Typecase {
    families: [FontFamily; 2],
    /// It decides the forms of Han characters.
    language: Language,
    /// The letters of that language's messages, for each family.
    messages: [Option<Face>; 2],
    /// Those that names and corrected messages have needed.
    others: Vec<Face>,
    covered: HashSet<char>,
}

impl Typecase {
    fn hand_over(&self, context: &Context) {
        let mut all = egui::FontDefinitions::default();
        for (place, latin) in [BODY, DISPLAY].into_iter().enumerate() {
            // The signs have wide brackets too, which do not suit a sentence.
            let faces = [latin, MORE_LETTERS].into_iter().chain(self.messages[place]).chain(SIGNS);
            let faces = faces.chain(self.others.iter().copied()).chain([LANGUAGES]);
            let names = faces.map(|Face { file, index }| {
                let name = format!("{:p} {index}", file.as_ptr());
                let data = FontData { index, ..FontData::from_static(file) };
                all.font_data.insert(name.clone(), Arc::new(data));
                name
            });
            let names = names.collect();
            all.families.insert(self.families[place].clone(), names);
        }
        context.set_fonts(all);
    }

    /// Says whether they are still on their way.
    fn ask_for_messages(&mut self) -> bool {
        if self.language == Language::English || self.messages.iter().all(Option::is_some) {
            return false;
        }
        match [false, true].map(|bold| fonts::of_messages(self.language.tag(), bold)) {
            [Poll::Ready(body), Poll::Ready(display)] => self.messages = [body, display.or(body)],
            _ => return true,
        }
        false
    }

    /// Says whether it is still on its way.
    fn ask_for(&mut self, letter: char) -> bool {
        if !is_cjk(letter) || self.covered.contains(&letter) {
            return false;
        }
        let has_it = |face: &Face| {
            FontRef::from_index(face.file, face.index)
                .is_ok_and(|font| font.charmap().map(letter).is_some())
        };
        if self.messages[0].iter().chain(&self.others).chain([&LANGUAGES]).any(has_it) {
            self.covered.insert(letter);
            return false;
        }
        // In English, a name could be in any of the three.
        let forms =
            if self.language == Language::English { Language::Japanese } else { self.language };
        let Poll::Ready(found) = fonts::with_letter(letter, forms.tag()) else { return true };
        self.others.extend(found.filter(has_it));
        false
    }

    /// A text whose letters are on their way is left out, rather than shown as boxes.
    fn read(&mut self, shape: &mut Shape, awaits_messages: bool) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|it| self.read(it, awaits_messages)),
            Shape::Text(text) if !text.galley.text().is_ascii() => {
                let awaited = text.galley.text().chars().filter(|&letter| {
                    if awaits_messages { is_cjk(letter) } else { self.ask_for(letter) }
                });
                if awaited.count() > 0 {
                    *shape = Shape::Noop;
                }
            }
            _ => {}
        }
    }
}

impl egui::plugin::Plugin for Typecase {
    fn debug_name(&self) -> &'static str {
        "typecase"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let state = |it: &Self| (it.language, it.messages[0].is_some(), it.others.len());
        let before = state(self);
        if self.language != words::language() {
            (self.language, self.messages) = (words::language(), [None; 2]);
            self.others.clear();
            self.covered.clear();
        }
        // This frame was laid out before they came.
        let awaits_messages = self.ask_for_messages() || state(self) != before;
        output.shapes.iter_mut().for_each(|it| self.read(&mut it.shape, awaits_messages));
        if state(self) != before {
            self.hand_over(context);
        }
    }
}
