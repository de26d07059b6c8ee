//! Runs the model in a Bevy app: one frame reads the devices, updates, draws and plays sound.

mod audio;
mod benchmark;
mod clip;
mod devices;
mod failure;
mod film;
mod page;
mod timing;
mod window;

use bevy::app::{TaskPoolOptions, TaskPoolThreadAssignmentPolicy};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::RenderAdapterInfo;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

use super::Model;
use super::stage::{self, StageStep, Staging};
use super::view::Spot;
use crate::config::{Display, Launch, Opening};
use crate::online::Invitation;
use crate::platform::window::without_pipelining;
use timing::Timing;

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Clock,
    Play,
    Present,
}

/// Opens the window, and returns when it closes; in a browser, at once.
pub fn run(launch: Launch, room: Option<Invitation>) -> Result<(), String> {
    failure::explain_startup_panics();
    let mut app = App::new();
    let only_films = matches!(launch.opening, Opening::Replay { film: Some(_), .. });
    let benchmark = if let Opening::Benchmark(kind) = launch.opening { Some(kind) } else { None };

    // Two bots must be able to think at once, however few cores there are.
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: 2,
        ..TaskPoolOptions::default().async_compute
    };
    let plugins = DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions { async_compute, ..default() } })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "wgpu_hal=off,bevy_gilrs=off,bevy_egui=off,sctk_adwaita=off".to_owned(),
            ..default()
        })
        .set(WindowPlugin {
            primary_window: Some(window::first(&launch.settings.display)),
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    app.add_plugins((without_pipelining(plugins), EguiPlugin::default()));
    let mut model = Model::new(launch);
    room.into_iter().for_each(|invitation| model.enter_room(invitation));
    app.insert_non_send(model)
        .configure_sets(Update, (Frame::Clock, Frame::Play, Frame::Present).chain())
        .add_plugins((
            devices::plugin,
            page::plugin,
            window::plugin,
            stage::plugin,
            audio::plugin,
            timing::plugin,
        ))
        .add_systems(Startup, notice_software_rendering)
        .add_systems(Update, update.in_set(Frame::Play))
        .add_systems(EguiPrimaryContextPass, (draw, timing::draw_overlay).chain())
        .add_systems(PostUpdate, publish.in_set(StageStep::Publish));
    let filmed = film::attach(&mut app, only_films);
    if let Some(kind) = benchmark {
        benchmark::run(&mut app, kind);
    }
    // So few systems finish sooner on one thread than they can be handed to others.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    match app.run() {
        // Ctrl-C ends the app with 130.
        AppExit::Error(code) if code.get() != 130 => {
            Err("the graphics driver failed, and the window had to close".to_owned())
        }
        _ if only_films => filmed.result(),
        _ => Ok(()),
    }
}

fn notice_software_rendering(adapter: Res<RenderAdapterInfo>, mut model: NonSendMut<Model>) {
    model.renders_in_software = adapter.device_type == wgpu_types::DeviceType::Cpu;
}

fn update(
    mut model: NonSendMut<Model>,
    mut timing: NonSendMut<Timing>,
    awake: Res<window::Awake>,
    mut exit: MessageWriter<AppExit>,
) {
    timing.of_model(|| model.update(awake.step));
    if model.quitting {
        exit.write(AppExit::Success);
    }
}

fn draw(
    mut contexts: EguiContexts,
    mut model: NonSendMut<Model>,
    mut timing: NonSendMut<Timing>,
    staging: Res<Staging>,
) -> Result {
    let context = contexts.ctx_mut()?;
    Spot::begin(context, staging.sway());
    timing.of_model(|| model.draw(context));
    Ok(())
}

fn publish(
    mut contexts: EguiContexts,
    model: NonSend<Model>,
    awake: Res<window::Awake>,
    mut staging: ResMut<Staging>,
) {
    staging.display = Display { quality: model.quality(), ..model.parts.settings.display.clone() };
    staging.drift = awake.step;
    staging.publish(model.on_stage(), contexts.ctx_mut().ok().and_then(|egui| Spot::of(egui)));
}
