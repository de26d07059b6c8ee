//! A bad network on loopback: a TCP relay with delay and jitter, which can stall or be cut.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use sparmino::online::Link;
use sparmino::sim::Random;

struct State {
    stalled_until: Mutex<Instant>,
    down_until: Mutex<Instant>,
    open: Mutex<Vec<TcpStream>>,
    has_ended: AtomicBool,
}

pub struct Wire {
    address: SocketAddr,
    state: Arc<State>,
}

impl Wire {
    /// Each way takes half the round trip, and up to `jitter` more. Both are milliseconds.
    pub fn to(server: SocketAddr, round_trip: u32, jitter: u32) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let state = Arc::new(State {
            stalled_until: Instant::now().into(),
            down_until: Instant::now().into(),
            open: Mutex::default(),
            has_ended: AtomicBool::new(false),
        });
        let wire = Self { address: listener.local_addr().unwrap(), state: state.clone() };
        spawn(move || {
            let callers = listener.incoming().flatten();
            for near in callers.take_while(|_| !state.has_ended.load(Ordering::Relaxed)) {
                if Instant::now() >= *state.down_until.lock().unwrap()
                    && let Ok(far) = TcpStream::connect(server)
                {
                    for (way, [from, to]) in (0..).zip([[&near, &far], [&far, &near]]) {
                        let [from, to, kept] = [from, to, to].map(|end| end.try_clone().unwrap());
                        state.open.lock().unwrap().push(kept);
                        let mut random = Random::new(round_trip.into(), way);
                        let delay = move || round_trip / 2 + random.below(jitter + 1);
                        carry(from, to, delay, state.clone());
                    }
                }
            }
        });
        wire
    }

    pub fn link(&self) -> Link {
        Link::to(self.address)
    }

    pub fn stall(&self, time: Duration) {
        *self.state.stalled_until.lock().unwrap() = Instant::now() + time;
    }

    /// Ends every connection, losing what is in flight, and takes none for `time`.
    pub fn cut(&self, time: Duration) {
        *self.state.down_until.lock().unwrap() = Instant::now() + time;
        self.state
            .open
            .lock()
            .unwrap()
            .drain(..)
            .for_each(|end| drop(end.shutdown(Shutdown::Both)));
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.state.has_ended.store(true, Ordering::Relaxed);
        self.cut(Duration::ZERO);
        let _ = TcpStream::connect(self.address);
    }
}

fn carry(
    mut from: TcpStream,
    mut to: TcpStream,
    mut delay: impl FnMut() -> u32 + Send + 'static,
    state: Arc<State>,
) {
    let _ = to.set_nodelay(true);
    let (sender, in_flight) = mpsc::channel();
    spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            let due = Instant::now() + Duration::from_millis(delay().into());
            let _ = sender.send((due, bytes[..length].to_vec()));
        }
    });
    spawn(move || {
        for (due, bytes) in in_flight {
            sleep(due - Instant::now());
            let stalled_until = *state.stalled_until.lock().unwrap();
            sleep(stalled_until - Instant::now());
            let _ = to.write_all(&bytes);
        }
        let _ = to.shutdown(Shutdown::Write);
    });
}
