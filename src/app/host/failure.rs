//! Bevy reports a missing display or graphics adapter by panicking; this says it plainly instead.

use crate::platform::{IS_BROWSER, window};

/// A part of the panic's message, which is all that Bevy gives, and what it means to a player. It
/// only chooses the words: any other panic is shown as it is.
const CAUSES: [(&str, &str); 5] = [
    (
        "Failed to build event loop",
        "there is no display to open a window on; set DISPLAY or WAYLAND_DISPLAY, or use a command that needs no window, such as `arena`",
    ),
    (
        "Unable to find a GPU",
        "no graphics adapter was found; install a Vulkan, Metal or DirectX 12 driver (mesa-vulkan-drivers on Debian)",
    ),
    (
        "Failed to create wgpu surface",
        "no graphics adapter can draw to this display; install a Vulkan, Metal or DirectX 12 driver (mesa-vulkan-drivers on Debian)",
    ),
    (
        "RequestDeviceError",
        "the graphics driver refused to start; update it, or set WGPU_BACKEND to vulkan or dx12 to try the other",
    ),
    ("libxkbcommon", "the keyboard library is missing (libxkbcommon-x11-0 on Debian)"),
];

pub fn explain_startup_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CAUSES.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, cause)) if !IS_BROWSER => window::show_failure(cause),
            _ => usual(panic),
        }
    }));
}
