//! Many players on one thread, to measure a server by. Each plays a real board with a quick search,
//! and holds a direction for half of each piece's time, as people do.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, LocalSet};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::driver::Driver;
use super::message::{Errand, Hello, Notice, Request, Versions, to_text};
use super::{BATCH_TICKS, Link, Terms, ticks_in};
use crate::bot::{Brain, Budget, Level, Searcher, Style};
use crate::config::GameSettings;
use crate::pilot::{Glance, keys_for, position_of};
use crate::rules::TICKS_PER_SECOND;
use crate::sim::{Handling, Key};

const SHARD: &str = "aa";
/// The rooms start one after another over this time, and measuring starts when all have.
const RAMP: Duration = Duration::from_secs(5);
const WARM_UP: Duration = Duration::from_secs(9);
const BATCHES_A_PIECE: u32 = 2;
const BATCHES_A_PING: u32 = 12;

type AnyError = Box<dyn std::error::Error>;

pub struct Load {
    pub server: Link,
    pub rooms: u16,
    pub time: Duration,
}

#[derive(Default)]
pub struct Measured {
    /// From the sending of a batch of keys to its arrival at the other player, in order of length.
    pub relays: Vec<Duration>,
    pub pieces: u64,
    pub attacks: u64,
    /// Messages in both directions, and the bytes of their WebSocket frames.
    pub messages: u64,
    pub bytes: u64,
}

struct Crowd {
    searcher: RefCell<Searcher>,
    brain: Brain,
    measuring: std::ops::Range<Instant>,
    measured: RefCell<Measured>,
}

impl Crowd {
    fn note(&self, change: impl FnOnce(&mut Measured)) {
        if self.measuring.contains(&Instant::now()) {
            change(&mut self.measured.borrow_mut());
        }
    }

    fn count(&self, text: &str, mask_bytes: usize) {
        let head = if text.len() < 126 { 2 } else { 4 };
        self.note(|measured| {
            measured.messages += 1;
            measured.bytes += (head + mask_bytes + text.len()) as u64;
        });
    }
}

impl Load {
    /// `at_each_end` is called as the measuring starts, and as it ends.
    pub fn run(&self, mut at_each_end: impl FnMut()) -> Result<Measured, String> {
        let _ = rlimit::increase_nofile_limit(4 * u64::from(self.rooms) + 64);
        let mut brain = Brain::new(Style::TSpin.profile(), Level::clamped(1));
        brain.budget = Budget::Nodes(100);
        let start = Instant::now() + WARM_UP;
        let crowd = Rc::new(Crowd {
            searcher: RefCell::new(Searcher::new(GameSettings::default().rules)),
            brain,
            measuring: start..start + self.time,
            measured: RefCell::default(),
        });
        let all = async {
            let mut rooms = JoinSet::new();
            for room in 0..self.rooms {
                let wait = RAMP * room.into() / self.rooms.into();
                rooms.spawn_local(fill_room(self.server.socket_url(SHARD), wait, crowd.clone()));
            }
            for end in [crowd.measuring.start, crowd.measuring.end] {
                tokio::select! {
                    () = tokio::time::sleep_until(end.into()) => at_each_end(),
                    Some(failed) = rooms.join_next() => failed??,
                }
            }
            Ok::<_, AnyError>(())
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let ran = runtime
            .map_err(AnyError::from)
            .and_then(|runtime| LocalSet::new().block_on(&runtime, all));
        ran.map_err(|cause| cause.to_string())?;
        let mut measured = crowd.measured.take();
        measured.relays.sort();
        Ok(measured)
    }
}

/// Plays until something fails.
async fn fill_room(url: String, wait: Duration, crowd: Rc<Crowd>) -> Result<(), AnyError> {
    tokio::time::sleep(wait).await;
    let terms = Terms { same_pieces: false, ..Terms::like(&GameSettings::default()) };
    let make = Errand::Make { terms: Box::new(terms), shard: SHARD.to_owned() };
    let (first, code) = Dummy::enter(&url, make, 0, &crowd).await?;
    let join = Errand::Join { code, watch: false, token: None, round: None };
    let (second, _) = Dummy::enter(&url, join, 1, &crowd).await?;
    let in_flight = Default::default();
    tokio::try_join!(first.play(&in_flight), second.play(&in_flight)).map(drop)
}

/// For each seat, the batches that the other has yet to see: each one's end, and when it was sent.
type InFlight = [RefCell<VecDeque<(u32, Instant)>>; 2];

struct Dummy<'a> {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    seat: usize,
    round: Option<(Driver, Instant)>,
    crowd: &'a Crowd,
}

impl<'a> Dummy<'a> {
    async fn enter(
        url: &str,
        wish: Errand,
        seat: usize,
        crowd: &'a Crowd,
    ) -> Result<(Self, String), AnyError> {
        let config = WebSocketConfig::default().read_buffer_size(1 << 10);
        let (socket, _) =
            tokio_tungstenite::connect_async_with_config(url, Some(config), true).await?;
        let mut player = Self { socket, seat, round: None, crowd };
        let (name, password) = (String::new(), String::new());
        let hello = Hello { versions: Versions::OURS, name, password, is_bot: false, wish };
        player.send(&Request::Hello(Box::new(hello))).await?;
        match player.next().await? {
            Notice::Welcome { code, .. } => Ok((player, code)),
            other => Err(format!("the server said {other:?}").into()),
        }
    }

    async fn send(&mut self, request: &Request) -> Result<(), AnyError> {
        let text = to_text(request);
        self.crowd.count(&text, 4);
        Ok(self.socket.send(Message::text(text)).await?)
    }

    async fn next(&mut self) -> Result<Notice, AnyError> {
        loop {
            if let Message::Text(text) = self.socket.next().await.ok_or("the server hung up")?? {
                self.crowd.count(&text, 0);
                return Ok(serde_json::from_str(&text)?);
            }
        }
    }

    async fn play(mut self, in_flight: &InFlight) -> Result<(), AnyError> {
        let period = Duration::from_secs(1) * BATCH_TICKS / TICKS_PER_SECOND;
        let first = Instant::now() + period * self.seat as u32 / 2;
        let (mut beats, mut beat) = (tokio::time::interval_at(first.into(), period), 0);
        self.send(&Request::Ready { revision: 0, handling: Handling::BOT }).await?;
        loop {
            tokio::select! {
                notice = self.next() => self.heed(notice?, in_flight).await?,
                _ = beats.tick() => {
                    beat += 1;
                    self.act(beat, in_flight).await?;
                }
            }
        }
    }

    async fn heed(&mut self, notice: Notice, in_flight: &InFlight) -> Result<(), AnyError> {
        match (notice, &mut self.round) {
            (Notice::Refused(cause) | Notice::Remark(cause), _) => return Err(cause.into()),
            (Notice::Deal { deal, .. }, round) => {
                *round = Some((Driver::new(&deal, self.seat, None), Instant::now()));
            }
            (Notice::Keys(seat, tape), _) => {
                let mut batches = in_flight[seat].borrow_mut();
                while let Some((_, sent)) = batches.pop_front_if(|batch| batch.0 <= tape.until) {
                    self.crowd.note(|measured| measured.relays.push(sent.elapsed()));
                }
            }
            (Notice::Cue(number, cue), Some((driver, _))) => {
                driver.cue(number, cue);
                self.crowd.note(|measured| measured.attacks += 1);
            }
            (Notice::Halt(tick), Some((driver, _))) => driver.halt_at(tick),
            (Notice::Over(_), round) => {
                *round = None;
                in_flight[1 - self.seat].take();
                self.send(&Request::Ready { revision: 0, handling: Handling::BOT }).await?;
            }
            _ => {}
        }
        Ok(())
    }

    async fn act(&mut self, beat: u32, in_flight: &InFlight) -> Result<(), AnyError> {
        if beat.is_multiple_of(BATCHES_A_PING) {
            self.send(&Request::Ping { sent: 100_000, ping: 100 }).await?;
        }
        let Some((driver, began)) = &mut self.round else { return Ok(()) };
        // Timers are a little uneven, and each beat must fill a batch.
        let beats = (ticks_in(began.elapsed()) + BATCH_TICKS / 2) / BATCH_TICKS;
        let clock = (beats * BATCH_TICKS).max(driver.board.tick().min(beats * BATCH_TICKS) + 1);
        driver.advance(clock - 1, Glance::default());
        let holds = !beat.is_multiple_of(BATCHES_A_PIECE);
        driver.key(Key::Left, holds);
        let (game, crowd) = (&driver.board.game, self.crowd);
        if let Some(position) = position_of(game, self.seat, 1).filter(|_| !holds) {
            let thought = crowd.searcher.borrow_mut().think(&position, &crowd.brain);
            let keys = thought.best().and_then(|line| keys_for(game, self.seat, line.moves[0]));
            for key in keys.unwrap_or_else(|| vec![Key::HardDrop]) {
                [true, false].into_iter().for_each(|is_down| driver.key(key, is_down));
            }
            crowd.note(|measured| measured.pieces += 1);
        }
        driver.advance(clock, Glance::default());
        driver.board.events.clear();
        for batch in Vec::from_iter(std::iter::from_fn(|| driver.batch())) {
            in_flight[self.seat].borrow_mut().push_back((batch.until, Instant::now()));
            self.send(&Request::Keys(batch)).await?;
        }
        Ok(())
    }
}
