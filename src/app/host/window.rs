//! The window itself: its title, icon and mode, and how often it is redrawn.

use std::num::NonZero;
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::image::ImageType;
use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{
    Monitor, MonitorSelection, PresentMode, RawHandleWrapper, RequestRedraw, WindowCreated,
    WindowEvent, WindowMode,
};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};
use bevy_egui::EguiContext;
use winit::dpi::LogicalSize;
use winit::raw_window_handle::RawDisplayHandle;

use super::Frame;
use crate::app::Model;
use crate::config::Display;
use crate::platform::{self, IS_BROWSER, Instant};

/// A menu stays in motion for this long after it was last touched, and then sleeps.
pub const AWAKE_SECONDS: f32 = 4.0;
const ASLEEP_WAIT: Duration = Duration::from_secs(2);
/// Neither a gamepad nor a page's news can wake the window, so they are polled this often.
const POLLING_WAIT: Duration = Duration::from_millis(100);
const FIRST_SIZE: UVec2 = UVec2::new(1280, 720);
/// What a title bar, panels and a dock may take of a screen's width or height.
const SURROUNDINGS: u32 = 160;

#[derive(Resource)]
pub struct Awake {
    /// For how long the window will still redraw without a pause.
    pub seconds_left: f32,
    /// The seconds that this frame lets pass. Time slept is not charged to what a touch starts.
    pub step: f32,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Awake { seconds_left: AWAKE_SECONDS, step: 0.0 })
        .add_systems(Update, wake_when_touched.before(Frame::Clock))
        .add_systems(Update, (follow_settings, set_icon, fit_to_screen).in_set(Frame::Present))
        .add_systems(Last, sleep_when_idle)
        .add_systems(First, cap_frame_rate.before(bevy::time::TimeSystems));
}

pub fn first(display: &Display) -> Window {
    Window {
        mode: mode(display),
        title: "Sparmino".to_owned(),
        name: Some("sparmino".to_owned()),
        resolution: FIRST_SIZE.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 360.0,
            ..default()
        },
        canvas: Some("canvas".to_owned()),
        fit_canvas_to_parent: true,
        // The page itself decides which keys the browser gets.
        prevent_default_event_handling: false,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    }
}

fn mode(display: &Display) -> WindowMode {
    if display.fullscreen && !IS_BROWSER {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn is_on_wayland(handle: &RawHandleWrapper) -> bool {
    matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_))
}

fn follow_settings(model: NonSend<Model>, window: Single<(&mut Window, &RawHandleWrapper)>) {
    let ((mut window, handle), display) = (window.into_inner(), &model.parts.settings.display);
    let present_mode = match display.vsync {
        // There the wait for a hidden window's turn has no end, and would stop the whole game.
        // A mailbox neither tears nor waits, so `cap_frame_rate` paces it.
        true if is_on_wayland(handle) => PresentMode::Mailbox,
        true => PresentMode::AutoVsync,
        false => PresentMode::AutoNoVsync,
    };
    if (window.mode, window.present_mode) != (mode(display), present_mode) {
        (window.mode, window.present_mode) = (mode(display), present_mode);
    }
    let title = format!("Sparmino - {}", model.place());
    if window.title != title {
        platform::window::set_title(&title);
        window.title = title;
    }
}

/// Only the window manager knows a screen's free part, so on a small screen it is asked for all of
/// that, once. Wayland names no screen yet, and bounds a new window itself. A film keeps its size.
fn fit_to_screen(
    model: NonSend<Model>,
    window: Single<Entity, With<Window>>,
    mut done: Local<bool>,
) {
    if *done || IS_BROWSER || model.film().is_some() {
        return;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(*window).filter(|window| window.fullscreen().is_none())?;
        *done = true;
        let screen = window.current_monitor()?.size().to_logical(window.scale_factor());
        let screen = UVec2::new(screen.width, screen.height);
        if screen.cmplt(FIRST_SIZE + SURROUNDINGS).any() {
            let size = FIRST_SIZE.min(screen);
            let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
            window.set_maximized(true);
        }
        Some(())
    });
}

fn icon() -> Option<winit::window::Icon> {
    let image = Image::from_buffer(
        include_bytes!("../../../assets/icon.png"),
        ImageType::Extension("png"),
        default(),
        true,
        default(),
        default(),
    )
    .ok()?;
    let size = image.size();
    winit::window::Icon::from_rgba(image.data?, size.x, size.y).ok()
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(created.window).map(|window| window.set_window_icon(icon()))
        });
    }
}

fn wake_when_touched(
    time: Res<Time<Real>>,
    mut touches: (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    mut awake: ResMut<Awake>,
) {
    let touched = touches.0.read().count() + touches.1.read().count() > 0;
    awake.step = if touched && awake.seconds_left <= 0.0 { 0.0 } else { time.delta_secs() };
    awake.seconds_left = if touched { AWAKE_SECONDS } else { awake.seconds_left - awake.step };
}

fn sleep_when_idle(
    model: NonSend<Model>,
    pads: Query<&Gamepad>,
    mut awake: ResMut<Awake>,
    mut winit: ResMut<WinitSettings>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut egui: Query<&mut EguiContext>,
) {
    // After every frame bevy_egui asks for another, in two ways. Either would forbid sleep.
    redraws.clear();
    egui.iter_mut().for_each(|mut egui| egui.get_mut().set_request_repaint_callback(|_| {}));
    if model.is_animating() {
        awake.seconds_left = AWAKE_SECONDS;
    }
    let wait = if pads.is_empty() && !IS_BROWSER { ASLEEP_WAIT } else { POLLING_WAIT };
    let mode = if awake.seconds_left > 0.0 {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(wait)
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

pub fn cap_frame_rate(
    model: NonSend<Model>,
    window: Single<&Window>,
    screens: Query<&Monitor>,
    mut next_frame: Local<Option<Instant>>,
) {
    // A browser paces the frames, and has no way to sleep.
    if IS_BROWSER {
        return;
    }
    let now = Instant::now();
    let due = next_frame.map_or(now, |due| due.max(now));
    std::thread::sleep(due - now);
    // Our clock is not the screen's, so with only one frame for each refresh some would get none.
    let paced = (window.present_mode == PresentMode::Mailbox).then(|| {
        let rates = screens.iter().filter_map(|screen| screen.refresh_rate_millihertz);
        2 * rates.fold(60_000, u32::max) / 1000
    });
    let caps = model.parts.settings.display.frame_cap.map(u32::from).into_iter().chain(paced);
    *next_frame = caps.min().map(|cap| due + Duration::from_secs(1) / cap);
}
