//! Keeps the mixer playing on whichever audio device is the system's default.
//!
//! Kira's own backend asks a new device for the last one's buffer size, and dies if it is refused.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, StreamConfig};
use kira::backend::{Backend, Renderer};

/// About 10 ms where the device allows, since the usual buffer makes a key sound late.
const BUFFERS: [BufferSize; 2] = [BufferSize::Fixed(512), BufferSize::Default];
const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// The system's side, which tests replace.
trait Device {
    /// Plays until it is dropped.
    type Stream;

    /// Differs when the stream must be opened anew.
    fn identity(&self) -> String;

    /// The stream sets `broken` when it can play no more.
    fn open(&self, buffer: BufferSize, broken: Arc<AtomicBool>) -> Option<Self::Stream>;
}

struct Connection<S> {
    identity: String,
    broken: Arc<AtomicBool>,
    _stream: S,
}

impl<S> Connection<S> {
    fn is_sound(&self) -> bool {
        !self.broken.load(Ordering::Relaxed)
    }
}

/// Leaves `connection` playing on `default`, or empty to be tried again.
fn follow<D: Device>(connection: &mut Option<Connection<D::Stream>>, default: Option<D>) {
    // A device that we hold alone may not answer a second look, and is playing all the same.
    let is_current = |old: &Connection<_>| {
        old.is_sound() && default.as_ref().is_none_or(|device| device.identity() == old.identity)
    };
    if connection.as_ref().is_some_and(is_current) {
        return;
    }
    // Closed first, since a device may take only one stream.
    *connection = None;
    let Some(device) = default else { return };
    *connection = BUFFERS.into_iter().find_map(|buffer| {
        let broken = Arc::new(AtomicBool::new(false));
        let stream = device.open(buffer, broken.clone())?;
        Some(Connection { identity: device.identity(), broken, _stream: stream })
    });
}

fn default_device() -> Option<(cpal::Device, StreamConfig)> {
    // ALSA would print a page of errors about each device that it tries.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    Some((device, config))
}

struct SystemDevice {
    device: cpal::Device,
    config: StreamConfig,
    renderer: Arc<Mutex<Renderer>>,
}

impl Device for SystemDevice {
    type Stream = cpal::Stream;

    fn identity(&self) -> String {
        format!("{:?} {}", self.device.id().ok(), self.config.sample_rate)
    }

    fn open(&self, buffer_size: BufferSize, broken: Arc<AtomicBool>) -> Option<cpal::Stream> {
        let (config, renderer) =
            (StreamConfig { buffer_size, ..self.config }, self.renderer.clone());
        renderer.lock().ok()?.on_change_sample_rate(config.sample_rate);
        // Only one stream exists at a time, so this lock is never waited for.
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            if let Ok(mut renderer) = renderer.lock() {
                renderer.on_start_processing();
                renderer.process(samples, config.channels);
            }
        };
        let on_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated)
            {
                broken.store(true, Ordering::Relaxed);
            }
        };
        let stream = self.device.build_output_stream(config, fill, on_error, None).ok()?;
        stream.play().ok().map(|()| stream)
    }
}

#[derive(Default)]
pub struct Output {
    connected: Arc<AtomicBool>,
    /// Dropping it ends the thread.
    _alive: Option<mpsc::Sender<()>>,
}

impl Output {
    pub fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed)
    }
}

impl Backend for Output {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        if default_device().is_none() {
            eprintln!("warning: no audio device was found, so the game is silent until one is");
        }
        // Each device sets its own rate as it is opened.
        Ok((Self::default(), 48_000))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        let (renderer, connected) = (Arc::new(Mutex::new(renderer)), self.connected.clone());
        let (alive, dropped) = mpsc::channel();
        self._alive = Some(alive);
        std::thread::spawn(move || {
            let mut connection = None;
            loop {
                // macOS moves a stream to the new default itself, and crackles if it is asked.
                if !(cfg!(target_os = "macos")
                    && connection.as_ref().is_some_and(Connection::is_sound))
                {
                    let default = default_device().map(|(device, config)| SystemDevice {
                        device,
                        config,
                        renderer: renderer.clone(),
                    });
                    follow(&mut connection, default);
                    connected.store(connection.is_some(), Ordering::Relaxed);
                }
                if dropped.recv_timeout(CHECK_INTERVAL) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name, and the buffer sizes that it accepts.
    #[derive(Clone, Copy)]
    struct Fake(&'static str, &'static [BufferSize]);

    impl Device for Fake {
        type Stream = (&'static str, BufferSize);

        fn identity(&self) -> String {
            self.0.to_owned()
        }

        fn open(&self, buffer: BufferSize, _: Arc<AtomicBool>) -> Option<Self::Stream> {
            self.1.contains(&buffer).then_some((self.0, buffer))
        }
    }

    #[test]
    fn sound_goes_on_whatever_becomes_of_the_device() {
        let (speakers, headset) = (Fake("speakers", &BUFFERS), Fake("headset", &[BUFFERS[1]]));
        let (short, usual) = (BufferSize::Fixed(512), BufferSize::Default);
        let mut connection: Option<Connection<_>> = None;
        for (breaks, default, playing) in [
            (false, Some(speakers), Some(("speakers", short))),
            (false, Some(headset), Some(("headset", usual))),
            (false, None, Some(("headset", usual))),
            (true, None, None),
            (false, Some(Fake("busy", &[])), None),
            (false, Some(Fake("busy", &BUFFERS)), Some(("busy", short))),
            (true, Some(Fake("busy", &[BUFFERS[1]])), Some(("busy", usual))),
        ] {
            connection.iter().for_each(|old| old.broken.store(breaks, Ordering::Relaxed));
            follow(&mut connection, default);
            assert_eq!(connection.as_ref().map(|new| new._stream), playing);
        }
    }
}
