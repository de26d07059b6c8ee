//! The page around the canvas.

use std::io;
use std::path::Path;

use bevy::app::PluginGroupBuilder;
use wasm_bindgen::prelude::*;

use crate::platform::PageNews;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// A kind and its text.
    #[wasm_bindgen(js_name = nextNews)]
    fn next_news() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    /// What is picked comes as news.
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    pub fn download(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &str);
}

#[wasm_bindgen(raw_module = "./widgets.js")]
extern "C" {
    #[wasm_bindgen(js_name = wantsWidgets)]
    pub fn wants_widgets() -> bool;
    #[wasm_bindgen(js_name = showWidgets)]
    pub fn show_widgets(json: &str);
}

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
}

pub fn without_pipelining(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
}

pub fn show_folder(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn take_news() -> Vec<PageNews> {
    let read = |mut news: Vec<String>| match (news.pop()?, news.pop()?.as_str()) {
        (path, "file") => Some(PageNews::File(path.into())),
        (_, "touch") => Some(PageNews::TouchScreen),
        (text, "typed") => Some(PageNews::Typed(text)),
        (_, "hidden") => Some(PageNews::Hidden),
        (_, "changed") => Some(PageNews::Changed),
        (text, "notice") => Some(PageNews::Notice(text)),
        (text, _) => Some(PageNews::Trouble(text)),
    };
    std::iter::from_fn(next_news).filter_map(read).collect()
}
