//! What surrounds the window. It has no page, and so most of this has nothing to do.

use std::io;
use std::path::Path;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::platform::PageNews;

/// Pipelining would show every key press a frame later.
pub fn without_pipelining(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<PipelinedRenderingPlugin>()
}

/// Closes the window from another thread, as its own button would.
pub fn close() {
    TerminalCtrlCHandlerPlugin::gracefully_exit();
}

pub fn show_folder(folder: &Path) -> io::Result<()> {
    open::that_detached(folder)
}

pub fn take_news() -> Vec<PageNews> {
    Vec::new()
}

pub fn set_title(_title: &str) {}

pub fn set_language(_tag: &str) {}

pub fn wants_widgets() -> bool {
    false
}

pub fn show_widgets(_json: &str) {}

pub fn pick_files() {}

pub fn download(_name: &str, _contents: &[u8]) {}

pub fn show_failure(cause: &str) {
    eprintln!("error: {cause}");
    super::alert(cause);
    std::process::exit(1);
}
