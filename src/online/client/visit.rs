//! A client on a socket, which it opens again after a drop.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use super::{Client, Invitation};
use crate::online::message::{MAX_NOTICE_BYTES, Request, to_text};
use crate::platform::{Instant, Socket};
use crate::words::t;

const RETRY_TIME: Duration = Duration::from_secs(1);

/// It lends its client. Dropping it leaves the room.
pub struct Visit {
    client: Client,
    /// Kept after a drop until the next try, in case the tab is hidden meanwhile.
    socket: Option<Socket>,
    is_down: bool,
    began: Instant,
    next_try: Duration,
}

impl Visit {
    pub fn new(invitation: Invitation) -> Self {
        let (client, began) = (Client::new(invitation), Instant::now());
        Self { client, socket: None, is_down: true, began, next_try: Duration::ZERO }
    }

    /// Starts afresh after a refusal, with the same password unless another is given.
    pub fn try_again(&mut self, password: String) {
        let old = self.invitation.clone();
        *self = Self::new(if password.is_empty() { old } else { Invitation { password, ..old } });
    }

    /// Takes what has arrived, lets time go by, and sends what is due. It never waits.
    pub fn poll(&mut self) {
        let mut has_changed = false;
        while !self.is_down
            && let Some((arrival, time)) = self.socket.as_mut().and_then(Socket::receive)
        {
            match arrival {
                Ok(text) => self.client.receive(&text, time - self.began),
                Err(cause) => self.hang_up(&cause),
            }
            has_changed = true;
        }
        let now = self.began.elapsed();
        self.client.update(now);
        if self.client.is_stalled(now) {
            self.hang_up(t!("problem-no-answer"));
        }
        if self.client.is_gone() {
            self.send();
            self.socket = None;
        } else if self.is_down && now >= self.next_try {
            self.socket = Some(Socket::open(self.link().socket_url(&self.shard), MAX_NOTICE_BYTES));
            (self.is_down, self.next_try, has_changed) = (false, now + RETRY_TIME, true);
            self.client.connect(now);
        }
        if let Some(socket) = self.socket.as_ref().filter(|_| has_changed && self.link().has_room())
        {
            // No set may start while its player is looking elsewhere.
            let ping = Request::Ping { sent: u64::MAX, ping: self.ping };
            socket.stand_in_when_hidden([&Request::Unready, &ping, &self.hello()].map(to_text));
        }
        self.send();
    }

    fn hang_up(&mut self, cause: &str) {
        self.is_down = true;
        self.client.disconnect(cause, self.began.elapsed());
    }

    /// Sends what the client has been asked to, without waiting for the next poll.
    pub fn send(&mut self) {
        for text in self.client.take_outgoing() {
            let open = self.socket.iter().filter(|_| !self.is_down);
            open.for_each(|socket| socket.send(text.clone()));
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
