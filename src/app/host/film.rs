//! Saves the picture frame by frame, on a clock that steps evenly, while a screen asks for that.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use bevy::image::ImageFormat;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::Frame;
use super::clip::Clip;
use super::window::Awake;
use crate::app::Model;
use crate::config::{Film, Reel};
use crate::files::{Problem, create_folder, write_atomically};
use crate::platform::{IS_BROWSER, store};
use crate::words::t;

const PICTURES_PER_SECOND: u32 = 30;
/// The first frames lack fonts and shaders, so the clock stands still until they are past.
const LEAD_IN: u32 = 10;

/// How the first film ended, once it has.
#[derive(Resource, Clone, Default)]
pub struct Filmed(Arc<OnceLock<Result<(), Problem>>>);

impl Filmed {
    pub fn result(&self) -> Result<(), String> {
        let ended = self.0.get().ok_or("the window closed before every picture was saved")?;
        ended.clone().map_err(|problem| problem.to_string())
    }
}

#[derive(Resource)]
struct Shoot {
    film: Film,
    drawn: u32,
    /// Pictures that have come back from the renderer, which need not keep their order.
    arrived: BTreeMap<u32, Image>,
    saved: u32,
    clip: Option<Clip>,
    problem: Option<Problem>,
}

/// With `then_close`, the window closes when the film is done.
pub fn attach(app: &mut App, then_close: bool) -> Filmed {
    let close = |filmed: Res<Filmed>, mut exit: MessageWriter<AppExit>| {
        exit.write_batch(filmed.0.get().map(|_| AppExit::Success));
    };
    let systems = (
        start_or_give_up,
        shoot.run_if(resource_exists::<Shoot>),
        close.run_if(move || then_close),
    );
    app.init_resource::<Filmed>().add_systems(Update, systems.chain().in_set(Frame::Clock));
    app.world().resource::<Filmed>().clone()
}

fn start_or_give_up(
    mut commands: Commands,
    model: NonSend<Model>,
    shoot: Option<ResMut<Shoot>>,
    on_their_way: Query<&Screenshot>,
) {
    match (model.film(), shoot) {
        (Some(film), None) if on_their_way.is_empty() && model.parts.router.0.is_empty() => {
            commands.insert_resource(Shoot {
                film: film.clone(),
                drawn: 0,
                arrived: BTreeMap::new(),
                saved: 0,
                clip: None,
                problem: None,
            })
        }
        (Some(film), Some(mut shoot)) => shoot.film.foot = film.foot,
        (None, Some(_)) => commands.remove_resource::<Shoot>(),
        _ => {}
    }
}

fn shoot(
    mut commands: Commands,
    mut shoot: ResMut<Shoot>,
    mut model: NonSendMut<Model>,
    mut awake: ResMut<Awake>,
    filmed: Res<Filmed>,
    on_their_way: Query<&Screenshot>,
) {
    shoot.save_arrivals();
    let frames = u32::from(shoot.film.seconds) * shoot.rate();
    awake.step = 0.0;
    match shoot.drawn.checked_sub(LEAD_IN) {
        Some(frame) if frame < frames && shoot.problem.is_none() => {
            awake.step = if frame == 0 { 0.0 } else { 1.0 / shoot.rate() as f32 };
            let keep = move |shot: On<ScreenshotCaptured>, shoot: Option<ResMut<Shoot>>| {
                shoot.map(|mut shoot| shoot.arrived.insert(frame, shot.image.clone()));
            };
            commands.spawn(Screenshot::primary_window()).observe(keep);
        }
        // Leaving with a picture on its way would make Bevy log an error of its own.
        Some(_) if on_their_way.is_empty() => {
            let saved = shoot.finish();
            filmed.0.get_or_init(|| saved.clone().map(drop));
            match model.parts.toasts.attempt(saved) {
                Some(path) if IS_BROWSER => {
                    model.parts.storage.download(path);
                    let _ = store::remove(path);
                    model.parts.toasts.tell(t!("clip-downloaded"));
                }
                Some(_) => model.parts.toasts.add_lasting(t!("clip-saved").to_owned()),
                None => {}
            }
            model.parts.router.back();
            commands.remove_resource::<Shoot>();
        }
        _ => {}
    }
    shoot.drawn += 1;
}

impl Shoot {
    fn rate(&self) -> u32 {
        match self.film.reel {
            Reel::Pictures(_) => PICTURES_PER_SECOND,
            Reel::Clip(_) => Clip::FRAMES_PER_SECOND,
        }
    }

    fn save_arrivals(&mut self) {
        while let Some(image) = self.arrived.remove(&self.saved).filter(|_| self.problem.is_none())
        {
            self.problem = match &self.film.reel {
                Reel::Pictures(folder) => {
                    save_png(image, &folder.join(format!("{:05}.png", self.saved)))
                }
                Reel::Clip(file) => Clip::add(&mut self.clip, image, self.film.foot)
                    .map_err(|cause| Problem::new(cause).in_file(file)),
            }
            .err();
            self.saved += 1;
        }
    }

    /// Gives the path of what was saved.
    fn finish(&mut self) -> Result<&Path, Problem> {
        self.problem.take().map_or(Ok(()), Err)?;
        let (Reel::Pictures(path) | Reel::Clip(path)) = &self.film.reel;
        if let Some(clip) = self.clip.take() {
            path.parent().map_or(Ok(()), create_folder)?;
            write_atomically(
                path,
                clip.into_bytes().map_err(|cause| Problem::new(cause).in_file(path))?,
            )?;
        }
        Ok(path)
    }
}

/// Bevy's own saver only logs a failure, and leaves what it had written.
fn save_png(image: Image, path: &Path) -> Result<(), Problem> {
    let mut png = Cursor::new(Vec::new());
    let encode = || {
        let pixels = image.try_into_dynamic().ok()?.to_rgb8();
        pixels.write_to(&mut png, ImageFormat::Png.as_image_crate_format()?).ok()
    };
    encode().ok_or_else(|| Problem::new(t!("problem-no-png")).in_file(path))?;
    write_atomically(path, png.into_inner())
}
