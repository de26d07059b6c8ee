//! The server without its sockets: who is connected, and which room each is in.

mod gate;
#[cfg_attr(target_family = "wasm", path = "no_host.rs")]
mod host;
mod mail;
mod referee;
mod room;

use std::cmp::Ordering;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use constant_time_eq::constant_time_eq;
use gate::{Debt, Gate, MESSAGES};
pub use gate::{HostOptions, Limits};
pub use host::Host;
use mail::Mail;
pub use mail::{Letter, PeerId};
use referee::Audience;
use room::{IDLE_TIME, Room, Visitor};

use super::link::{SECRET_SIGNS, SHARD_SIGNS, are_signs, random_signs};
use super::message::{Errand, Hello, Request, Versions};
use super::terms::Terms;
use crate::config::Settings;
use crate::files::printable;
use crate::words::t;

/// How long a connection has to say what it wants. A page may be busy starting meanwhile.
const HELLO_TIME: Duration = Duration::from_secs(20);

struct Peer {
    address: IpAddr,
    arrived: Duration,
    messages: Debt,
    room: Option<String>,
}

/// Every `now` is the time since some moment before the first.
#[derive(Default)]
pub struct Server {
    limits: Limits,
    password: Option<String>,
    gate: Gate,
    peers: HashMap<PeerId, Peer>,
    rooms: HashMap<String, Room>,
    rooms_made: u64,
    is_private: bool,
    seed: u64,
    mail: Mail,
}

impl Server {
    /// `seed` decides the pieces of every round, and none of the secrets.
    pub fn new(limits: Limits, password: Option<String>, seed: u64) -> Self {
        Self { limits, password, seed, ..Self::default() }
    }

    /// Makes a room that stays when it is empty, and from then on no other. Gives its code.
    pub fn keep_only_room(&mut self, terms: Terms) -> String {
        self.is_private = true;
        let nobody = IpAddr::from([0; 4]);
        self.add_room(nobody, terms, &random_signs(SHARD_SIGNS), Duration::ZERO)
    }

    pub fn take_letters(&mut self) -> Vec<(PeerId, Letter)> {
        std::mem::take(&mut self.mail.letters)
    }

    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.mail.log)
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn connect(&mut self, peer: PeerId, address: IpAddr, now: Duration) {
        let address = gate::household(address);
        let most = self.limits.connections();
        if self.peers.len() >= most {
            self.mail.refuse(peer, &t!("problem-connections", most = most));
        } else if let Err(cause) = self.gate.enter(address, &self.limits, now) {
            self.mail.refuse(peer, &cause);
        } else {
            let new = Peer { address, arrived: now, messages: Debt::default(), room: None };
            self.peers.insert(peer, new);
        }
    }

    pub fn disconnect(&mut self, peer: PeerId, now: Duration) {
        let Some(gone) = self.peers.remove(&peer) else { return };
        self.gate.leave(gone.address);
        if let Some(room) = gone.room.and_then(|code| self.rooms.get_mut(&code)) {
            room.lose(peer, now, &mut self.mail);
        }
    }

    /// Ends a connection, and says why.
    pub fn refuse(&mut self, peer: PeerId, cause: &str, now: Duration) {
        if self.peers.contains_key(&peer) {
            self.mail.refuse(peer, cause);
            self.disconnect(peer, now);
        }
    }

    /// Counts a message of any kind, and says whether its connection is still wanted.
    pub fn count_message(&mut self, peer: PeerId, now: Duration) -> bool {
        let is_allowed =
            self.peers.get_mut(&peer).is_some_and(|own| own.messages.take(MESSAGES, now));
        if !is_allowed {
            let most = 1000 / MESSAGES.period.as_millis();
            self.refuse(peer, &format!("your game sent more than {most} messages a second"), now);
        }
        is_allowed
    }

    pub fn receive(&mut self, peer: PeerId, text: &str, now: Duration) {
        if self.count_message(peer, now)
            && let Err(cause) = self.read(peer, text, now)
        {
            self.refuse(peer, &cause, now);
        }
    }

    fn read(&mut self, peer: PeerId, text: &str, now: Duration) -> Result<(), String> {
        let Peer { address, room, .. } = &self.peers[&peer];
        let (address, room) = (*address, room.as_ref().and_then(|code| self.rooms.get_mut(code)));
        if room.is_none() {
            Versions::in_hello(text).map_or(Ok(()), check_versions)?;
        }
        let request = serde_json::from_str(text).map_err(|error| {
            format!(
                "the server cannot read your game's message: {}",
                printable(&error.to_string(), 200)
            )
        })?;
        match (request, room) {
            (Request::Hello(hello), None) => self.greet(peer, address, *hello, now)?,
            (Request::Hello(_), _) | (_, None) => {
                return Err("`hello` must be the first message, and come once".to_owned());
            }
            (Request::Leave, Some(room)) => {
                room.serve(peer, Request::Leave, now, &mut self.mail);
                self.mail.letters.push((peer, Letter::Close));
                self.disconnect(peer, now);
            }
            (request, Some(room)) => room.serve(peer, request, now, &mut self.mail),
        }
        Ok(())
    }

    fn greet(
        &mut self,
        peer: PeerId,
        address: IpAddr,
        hello: Hello,
        now: Duration,
    ) -> Result<(), String> {
        // A token cannot be guessed, so a neighbour's wrong guesses need not keep its owner out.
        if let Errand::Join { code, token: Some(token), round, .. } = &hello.wish
            && let Some(room) = self.rooms.get_mut(code)
            && let Some(seat) = room.seat_with(token)
        {
            if let Some(old) = room.readmit(peer, seat, *round, now, &mut self.mail) {
                self.refuse(old, t!("problem-seat-taken-up"), now);
            }
            self.peers.entry(peer).and_modify(|own| own.room = Some(code.clone()));
            return Ok(());
        }
        self.gate.may_guess(address, now)?;
        if let Err(cause) = self.check_secrets(&hello) {
            self.gate.count_wrong_guess(address, now);
            return Err(cause.to_owned());
        }
        let (code, watches, unended) = match hello.wish {
            Errand::Make { terms, shard } => {
                (self.make_room(address, *terms, &shard, now)?, false, None)
            }
            Errand::Join { code, watch, token, round } => (code, watch || token.is_some(), round),
        };
        let name = printable(hello.name.trim(), Settings::MAX_NAME);
        let name = if name.trim().is_empty() { "Guest".to_owned() } else { name };
        let room = self.rooms.get_mut(&code).expect("it has just been found or made");
        let line = format!("room {}: {name:?} came in from {address}", room.number);
        room.admit(
            Visitor { peer, name, is_bot: hello.is_bot },
            watches,
            unended,
            now,
            &mut self.mail,
        )?;
        self.mail.log.push(line);
        self.peers.entry(peer).and_modify(|own| own.room = Some(code));
        Ok(())
    }

    fn check_secrets(&self, hello: &Hello) -> Result<(), &'static str> {
        let is_wrong = |own: &String| !constant_time_eq(own.as_bytes(), hello.password.as_bytes());
        match &hello.wish {
            _ if self.password.as_ref().is_some_and(is_wrong) => {
                Err(match hello.password.as_str() {
                    "" => t!("problem-needs-password"),
                    _ => t!("problem-wrong-password"),
                })
            }
            Errand::Make { .. } if self.is_private => Err(t!("problem-one-room")),
            Errand::Join { code, .. } if !self.rooms.contains_key(code) => {
                Err(t!("problem-no-room"))
            }
            _ => Ok(()),
        }
    }

    fn make_room(
        &mut self,
        maker: IpAddr,
        terms: Terms,
        shard: &str,
        now: Duration,
    ) -> Result<String, String> {
        terms.validate().map_err(|error| error.to_string())?;
        if !are_signs(shard, SHARD_SIGNS) {
            return Err(format!("`shard` must be {SHARD_SIGNS} signs of a room's code"));
        }
        let Limits { rooms, bots, .. } = self.limits;
        if self.rooms.len() >= rooms.into() {
            return Err(t!("problem-rooms", most = rooms));
        }
        if terms.bot.is_some() {
            let with_bots = || self.rooms.values().filter(|room| room.terms.bot.is_some());
            if with_bots().count() >= bots.into() {
                return Err(t!("problem-bots", most = bots));
            }
            let most = self.limits.bots_per_address();
            if with_bots().filter(|room| room.maker == maker).count() >= most {
                return Err(t!("problem-address-bots", most = most));
            }
        }
        Ok(self.add_room(maker, terms, shard, now))
    }

    fn add_room(&mut self, maker: IpAddr, terms: Terms, shard: &str, now: Duration) -> String {
        let code = format!("{shard}{}", random_signs(SECRET_SIGNS));
        self.rooms_made += 1;
        self.rooms.insert(
            code.clone(),
            Room::new(code.clone(), self.rooms_made, maker, terms, self.seed, now),
        );
        code
    }

    /// Lets time go by, and says how soon that is wanted again.
    pub fn step(&mut self, now: Duration) -> Duration {
        let mut unwanted = Vec::new();
        let mut has_bots = false;
        self.rooms.retain(|_, room| {
            room.step(now, &mut self.mail);
            has_bots |= room.has_bot_playing();
            let closes = (room.is_empty() && !self.is_private) || room.is_idle(now);
            if closes {
                let cause = t!("problem-idle", minutes = IDLE_TIME.as_secs() / 60);
                unwanted.extend(room.peers(Audience::All).map(|peer| (peer, cause.clone())));
                self.mail.log.push(format!("room {}: closed", room.number));
            }
            !closes
        });
        let silent = self
            .peers
            .iter()
            .filter(|(_, own)| own.room.is_none() && now > own.arrived + HELLO_TIME);
        unwanted.extend(
            silent.map(|(&peer, _)| (peer, t!("problem-silent", seconds = HELLO_TIME.as_secs()))),
        );
        unwanted.into_iter().for_each(|(peer, cause)| self.refuse(peer, &cause, now));
        self.gate.forget_settled(now);
        Duration::from_millis(if has_bots { 8 } else { 100 })
    }

    /// Ends a private room's round if somebody has lost it. Says whether none is left to wait for.
    pub fn wind_up(&mut self, now: Duration) -> bool {
        !self.is_private || self.rooms.values_mut().all(|room| room.wind_up(now, &mut self.mail))
    }

    pub fn shut_down(&mut self) {
        self.rooms.clear();
        self.gate = Gate::default();
        self.peers.drain().for_each(|(peer, _)| self.mail.refuse(peer, t!("problem-shut-down")));
    }
}

fn check_versions(theirs: Versions) -> Result<(), String> {
    let told =
        |Versions { protocol, simulation }| format!("protocol {protocol}, simulation {simulation}");
    let advice = match theirs.cmp(&Versions::OURS) {
        Ordering::Equal => return Ok(()),
        Ordering::Less => "problem-old-game",
        Ordering::Greater => "problem-old-server",
    };
    Err(t!(advice, yours = told(theirs), theirs = told(Versions::OURS)))
}
