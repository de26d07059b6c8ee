//! A client on a socket, which it opens again after a drop.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use super::{Client, Invitation};
use crate::online::message::{MAX_NOTICE_BYTES, Request, to_text};
use crate::platform::{Instant, Socket};

const RETRY_TIME: Duration = Duration::from_secs(1);

/// It lends its client. Dropping it leaves the room.
pub struct Visit {
    client: Client,
    socket: Option<Socket>,
    began: Instant,
    next_try: Duration,
}

impl Visit {
    pub fn new(invitation: Invitation) -> Self {
        let client = Client::new(invitation);
        Self { client, socket: None, began: Instant::now(), next_try: Duration::ZERO }
    }

    /// Takes what has arrived, lets time go by, and sends what is due. It never waits.
    pub fn poll(&mut self) {
        while let Some((arrival, time)) = self.socket.as_mut().and_then(Socket::receive) {
            match arrival {
                Ok(text) => self.client.receive(&text, time - self.began),
                Err(cause) => self.hang_up(&cause),
            }
        }
        let now = self.began.elapsed();
        if self.client.is_stalled(now) {
            self.hang_up("it does not answer");
        }
        self.client.update(now);
        if self.client.is_gone() {
            self.send();
            self.socket = None;
        } else if self.socket.is_none() && now >= self.next_try {
            let socket = Socket::open(self.link().socket_url(&self.shard), MAX_NOTICE_BYTES);
            // No set may start while its player is looking elsewhere.
            self.socket.insert(socket).send_when_hidden(&to_text(&Request::Unready));
            self.next_try = now + RETRY_TIME;
            self.client.connect(now);
        }
        self.send();
    }

    fn hang_up(&mut self, cause: &str) {
        self.socket = None;
        self.client.disconnect(cause, self.began.elapsed());
    }

    /// Sends what the client has been asked to, without waiting for the next poll.
    pub fn send(&mut self) {
        for text in self.client.take_outgoing() {
            self.socket.iter().for_each(|socket| socket.send(text.clone()));
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.client.leave();
        self.send();
    }
}

impl Deref for Visit {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl DerefMut for Visit {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.client
    }
}
