//! Japanese, Chinese and Korean letters, from the files that `.ci/fonts` puts beside the page.

use std::cell::RefCell;
use std::collections::HashMap;
use std::task::Poll;

use wasm_bindgen::prelude::*;

use crate::platform::Face;

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    /// Nothing while it is on its way, and no bytes if it cannot be had just now.
    #[wasm_bindgen(js_name = takeFont)]
    fn take_font(name: &str) -> Option<Vec<u8>>;
}

thread_local! {
    static FETCHED: RefCell<HashMap<String, Face>> = RefCell::default();
}

fn fetch(name: String) -> Poll<Option<Face>> {
    FETCHED.with_borrow_mut(|fetched| {
        if !fetched.contains_key(&name) {
            let Some(file) = take_font(&name) else { return Poll::Pending };
            if !file.is_empty() {
                fetched.insert(name.clone(), Face::first(file.leak()));
            }
        }
        Poll::Ready(fetched.get(&name).copied())
    })
}

pub fn of_messages(language: &str, bold: bool) -> Poll<Option<Face>> {
    fetch(format!("{language}-{}.otf", if bold { "bold" } else { "regular" }))
}

pub fn with_letter(letter: char, language: &'static str) -> Poll<Option<Face>> {
    let block = u32::from(letter) >> 8;
    let is_hangul = matches!(block, 0x11 | 0xac..=0xd7);
    fetch(format!("{}-{block:02x}.otf", if is_hangul { "ko" } else { language }))
}
