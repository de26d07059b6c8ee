//! A server and its guests, joined by queues, in time that the test makes up.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use sparmino::online::{
    Client, Invitation, Letter, Limits, Link, News, PeerId, Server, Status, Terms,
};
use sparmino::pilot::{SeatedBot, keys_for, position_of};
use sparmino::replay::Replay;
use sparmino::sim::{Handling, Key};

use super::invitation;
use crate::harness::{NEVER, quick_bot};

const STEP: Duration = Duration::from_millis(10);
pub const HOME: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

pub struct Guest {
    pub client: Client,
    peer: Option<PeerId>,
    /// Each way.
    pub delay: Duration,
    /// Nothing moves until then, and no new connection is made.
    pub blocked_until: Duration,
    up: VecDeque<(Duration, String)>,
    down: VecDeque<(Duration, Letter)>,
    /// Changes or withholds what it is told, as a changed client might.
    pub filter: fn(String) -> Option<String>,
    /// Places a good piece this often.
    pub piece_time: Option<Duration>,
    next_piece: Duration,
    pub rounds: Vec<Arc<Replay>>,
    pub remarks: Vec<String>,
    /// Every message, marked `>` or `<`.
    pub transcript: Vec<String>,
}

pub struct World {
    pub server: Server,
    pub guests: Vec<Guest>,
    pub now: Duration,
    peers: PeerId,
    /// Letters to connections that are no guest's.
    strays: Vec<(PeerId, Letter)>,
}

impl World {
    pub fn new(limits: Limits, password: Option<&str>, seed: u64) -> Self {
        let server = Server::new(limits, password.map(Into::into), seed);
        Self { server, guests: Vec::new(), now: Duration::ZERO, peers: 0, strays: Vec::new() }
    }

    /// Ann in a new room; Bo with her unless it has a bot; and Cy watching.
    pub fn room(terms: Terms, seed: u64) -> Self {
        let mut world = Self::new(Limits::default(), None, seed);
        let has_bot = terms.bot.is_some();
        world.add(Invitation { terms, ..invitation(&Self::address(), "Ann") });
        if !has_bot {
            world.add(invitation(&world.link(), "Bo"));
        }
        world.add(Invitation { watches: true, ..invitation(&world.link(), "Cy") });
        world
    }

    /// The same, with the first round's countdown over.
    pub fn playing(terms: Terms) -> Self {
        let mut world = Self::room(terms, 0);
        world.get_ready();
        world.run(3.0);
        world
    }

    pub fn address() -> Link {
        "ws://127.0.0.1".parse().unwrap()
    }

    pub fn link(&self) -> Link {
        self.guests[0].client.link().clone()
    }

    pub fn add(&mut self, invitation: Invitation) -> &mut Guest {
        self.guests.push(Guest {
            client: Client::new(invitation),
            peer: None,
            delay: Duration::ZERO,
            blocked_until: Duration::ZERO,
            up: VecDeque::new(),
            down: VecDeque::new(),
            filter: Some,
            piece_time: None,
            next_piece: Duration::ZERO,
            rounds: Vec::new(),
            remarks: Vec::new(),
            transcript: Vec::new(),
        });
        self.run(0.05);
        self.guests.last_mut().unwrap()
    }

    pub fn get_ready(&mut self) {
        self.guests.iter_mut().for_each(|guest| guest.client.get_ready(Handling::BOT));
    }

    /// Ends a guest's connection, losing what is in flight, and lets it return after `seconds`.
    pub fn cut(&mut self, guest: usize, seconds: f32) {
        let guest = &mut self.guests[guest];
        guest.peer.take().into_iter().for_each(|peer| self.server.disconnect(peer, self.now));
        guest.client.disconnect("cut", self.now);
        guest.blocked_until = self.now + Duration::from_secs_f32(seconds);
    }

    pub fn stall(&mut self, guest: usize, seconds: f32) {
        self.guests[guest].blocked_until = self.now + Duration::from_secs_f32(seconds);
    }

    /// Sends a message on a guest's connection, behind its client's back.
    pub fn forge(&mut self, guest: usize, message: &Value) {
        self.guests[guest].up.push_back((self.now, message.to_string()));
    }

    /// Says `texts` on a new connection from `address`, and gives the answers after `seconds`.
    pub fn call(&mut self, address: IpAddr, texts: &[String], seconds: f32) -> String {
        self.peers += 1;
        let peer = self.peers;
        self.server.connect(peer, address, self.now);
        texts.iter().for_each(|text| self.server.receive(peer, text, self.now));
        self.run(seconds + 0.02);
        let answers = self.strays.extract_if(.., |(to, _)| *to == peer);
        answers
            .map(|(_, letter)| if let Letter::Text(text) = letter { text } else { "CLOSED".into() })
            .collect()
    }

    pub fn run(&mut self, seconds: f32) {
        let end = self.now + Duration::from_secs_f32(seconds);
        while self.now < end {
            self.step();
        }
    }

    #[track_caller]
    pub fn until_rounds(&mut self, rounds: usize) {
        let end = self.now + Duration::from_secs(300);
        while self.guests.iter().any(|guest| guest.rounds.len() < rounds && !guest.client.is_gone())
        {
            assert!(self.now < end, "round {rounds} did not end");
            self.step();
        }
        self.run(0.5);
    }

    pub fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        for guest in &mut self.guests {
            if guest.peer.is_none() && now >= guest.blocked_until && !guest.client.is_gone() {
                self.peers += 1;
                (guest.peer, guest.up, guest.down) = (Some(self.peers), [].into(), [].into());
                self.server.connect(self.peers, HOME, now);
                guest.client.connect(now);
            }
            guest.act(now);
            while let Some(peer) = guest.peer.filter(|_| now >= guest.blocked_until)
                && let Some((_, text)) = guest.up.pop_front_if(|(due, _)| *due <= now)
            {
                guest.transcript.push(format!(">{text}"));
                self.server.receive(peer, &text, now);
            }
        }
        self.server.step(now);
        for (peer, letter) in self.server.take_letters() {
            match self.guests.iter_mut().find(|guest| guest.peer == Some(peer)) {
                Some(guest) => guest.down.push_back((now + guest.delay, letter)),
                None => self.strays.push((peer, letter)),
            }
        }
    }
}

impl Guest {
    fn act(&mut self, now: Duration) {
        while self.peer.is_some()
            && now >= self.blocked_until
            && let Some((_, letter)) = self.down.pop_front_if(|(due, _)| *due <= now)
        {
            if let Letter::Text(text) = letter {
                self.transcript.push(format!("<{text}"));
                (self.filter)(text).into_iter().for_each(|text| self.client.receive(&text, now));
            }
        }
        if let Some(time) = self.piece_time.filter(|_| now >= self.next_piece) {
            self.next_piece = now + time;
            self.place_well();
        }
        self.client.update(now);
        self.up
            .extend(self.client.take_outgoing().into_iter().map(|text| (now + self.delay, text)));
        for news in self.client.take_news() {
            match news {
                News::Ended { replay, .. } => self.rounds.push(replay),
                News::Remark(text) => self.remarks.push(text),
                News::Began => {}
            }
        }
    }

    fn place_well(&mut self) -> Option<()> {
        let round = self.client.round.as_ref()?;
        let (game, seat) = (round.game(), round.own_seat()?);
        let mut seated = SeatedBot::new(quick_bot(1000), game.setup(), seat);
        let choice = seated.choose(&position_of(game, seat, 3)?, &NEVER).ok()?;
        keys_for(game, seat, choice.placement)?.into_iter().for_each(|key| self.tap(key));
        Some(())
    }

    pub fn tap(&mut self, key: Key) {
        let round = self.client.round.as_mut().unwrap();
        [true, false].into_iter().for_each(|is_down| round.key(key, is_down));
    }

    pub fn give_up(&mut self) {
        self.client.round.as_mut().unwrap().give_up();
    }

    /// What it shows a seat to have placed.
    pub fn pieces(&self, seat: usize) -> u32 {
        self.client.round.as_ref().unwrap().game().seat(seat).unwrap().stats().pieces
    }

    #[track_caller]
    pub fn farewell(&self) -> &str {
        let Status::Gone(cause) = &self.client.status else { panic!("{:?}", self.client.status) };
        cause
    }
}
