//! A visitor to a room, without the socket.

mod round;
mod visit;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use round::Round;
pub use visit::Visit;

use super::driver::Driver;
use super::link::{SHARD_SIGNS, is_code, random_signs};
use super::message::{Errand, Hello, Notice, Request, RoomState, Versions, to_text};
use super::terms::Deal;
use super::{Link, RETURN_TIME, Terms, tape};
use crate::config::Settings;
use crate::files::printable;
use crate::pilot::Bot;
use crate::replay::Replay;
use crate::saved::Folders;
use crate::sim::{Command, Handling};
use crate::words::{self, t};

const PING_TIME: Duration = Duration::from_secs(2);
/// A connection that has not answered in this time is given up for a new one.
const ANSWER_TIME: Duration = Duration::from_secs(4);
const FIRST_ANSWER_TIME: Duration = Duration::from_secs(10);
/// A longer wait for a frame is the game's own doing, and is not held against the connection.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

/// Where a visitor goes, and as whom.
#[derive(Clone)]
pub struct Invitation {
    /// Without a room, one is made on `terms`.
    pub link: Link,
    pub terms: Terms,
    pub watches: bool,
    pub name: String,
    pub password: String,
    /// Plays in place of a person.
    pub bot: Option<Bot>,
    /// Where replays are saved.
    pub folder: Option<PathBuf>,
}

impl Invitation {
    /// For the user, to play.
    pub fn of(link: Link, settings: &Settings, folders: &Folders) -> Self {
        Self {
            link,
            terms: Terms::like(&settings.game),
            watches: false,
            name: settings.player_name.clone(),
            password: String::new(),
            bot: None,
            folder: Some(folders.replays()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Arriving,
    Present,
    /// The connection has been down since then.
    Returning(Duration),
    /// For good, and why.
    Gone(String),
}

pub enum News {
    Began,
    Ended { replay: Arc<Replay>, file: Option<PathBuf> },
    Remark(String),
}

/// Every `now` is the time since some moment before the first.
pub struct Client {
    invitation: Invitation,
    shard: String,
    token: Option<String>,
    revision: u32,
    pub status: Status,
    pub seat: Option<usize>,
    pub room: RoomState,
    /// The latest, which may be over.
    pub round: Option<Round>,
    pub unsaved_rounds: usize,
    /// The server has refused it before it was in a room, so a password may help.
    pub is_turned_away: bool,
    /// Round trips to the server in milliseconds: this visitor's, and each seat's.
    ping: u16,
    pings: [u16; 2],
    /// The connection has been told how far the server has the own stream.
    may_send_keys: bool,
    last_ping: Option<Duration>,
    unanswered_since: Option<Duration>,
    updated: Duration,
    outgoing: Vec<String>,
    news: Vec<News>,
}

impl Client {
    pub fn new(invitation: Invitation) -> Self {
        let code = invitation.link.code.as_ref();
        Self {
            shard: code
                .map_or_else(|| random_signs(SHARD_SIGNS), |code| code[..SHARD_SIGNS].to_owned()),
            invitation,
            token: None,
            revision: 0,
            status: Status::Arriving,
            seat: None,
            room: RoomState::default(),
            round: None,
            unsaved_rounds: 0,
            is_turned_away: false,
            ping: 0,
            pings: [0; 2],
            may_send_keys: false,
            last_ping: None,
            unanswered_since: None,
            updated: Duration::ZERO,
            outgoing: Vec::new(),
            news: Vec::new(),
        }
    }

    /// With the room's code, once there is a room.
    pub fn link(&self) -> &Link {
        &self.invitation.link
    }

    pub fn terms(&self) -> &Terms {
        &self.invitation.terms
    }

    /// Counts the changes to the terms.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn take_outgoing(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.status, Status::Gone(_))
    }

    pub fn is_ready(&self) -> bool {
        self.seat.and_then(|seat| self.room.seats[seat].as_ref()).is_some_and(|own| own.is_ready)
    }

    /// A seat's round trip to the server, in milliseconds.
    pub fn ping_of(&self, seat: usize) -> u16 {
        if self.seat == Some(seat) { self.ping } else { self.pings[seat] }
    }

    fn ask(&mut self, request: &Request) {
        if self.status == Status::Present {
            self.outgoing.push(to_text(request));
        }
    }

    pub fn get_ready(&mut self, handling: Handling) {
        self.ask(&Request::Ready { revision: self.revision, handling });
    }

    pub fn stop_being_ready(&mut self) {
        self.ask(&Request::Unready);
    }

    pub fn propose(&mut self, terms: Terms) {
        self.ask(&Request::Terms(Box::new(terms)));
    }

    pub fn sit(&mut self) {
        self.ask(&Request::Sit);
    }

    pub fn leave(&mut self) {
        self.live_round().into_iter().for_each(Round::give_up);
        self.send_keys();
        self.ask(&Request::Leave);
        let has_seat = self.seat.is_some();
        self.end_round(|round| round.walk_out(has_seat));
        self.go(t!("problem-left").to_owned());
    }

    fn live_round(&mut self) -> Option<&mut Round> {
        self.round.as_mut().filter(|round| !round.is_over())
    }

    fn driver(&mut self) -> Option<&mut Driver> {
        self.round.as_mut()?.driver()
    }

    /// Starts afresh on a new connection.
    pub fn connect(&mut self, now: Duration) {
        self.outgoing = vec![to_text(&self.hello())];
        self.unanswered_since = Some(now);
    }

    fn hello(&self) -> Request {
        let round = self.round.as_ref().filter(|round| !round.is_over());
        let round = round.map(|round| round.deal.serial);
        let Invitation { link, terms, watches, name, password, bot, .. } = self.invitation.clone();
        let watch = if self.status == Status::Arriving { watches } else { self.seat.is_none() };
        let wish = match link.code {
            Some(code) => Errand::Join { code, watch, token: self.token.clone(), round },
            None => Errand::Make { terms: Box::new(terms), shard: self.shard.clone() },
        };
        let hello = Hello { versions: Versions::OURS, name, password, is_bot: bot.is_some(), wish };
        Request::Hello(Box::new(hello))
    }

    /// Whether the connection has been silent for too long.
    pub fn is_stalled(&self, now: Duration) -> bool {
        let limit = if self.status == Status::Arriving { FIRST_ANSWER_TIME } else { ANSWER_TIME };
        self.unanswered_since.is_some_and(|since| now > since + limit)
    }

    pub fn disconnect(&mut self, cause: &str, now: Duration) {
        (self.may_send_keys, self.unanswered_since) = (false, None);
        match self.status {
            Status::Arriving => {
                self.go(t!(
                    "problem-unreachable",
                    server = self.link().without_room(),
                    cause = words::cause(cause)
                ));
            }
            Status::Present => self.status = Status::Returning(now),
            Status::Returning(_) | Status::Gone(_) => {}
        }
    }

    fn go(&mut self, cause: String) {
        if !self.is_gone() {
            self.end_round(Round::break_off);
            self.status = Status::Gone(printable(&cause, 400));
        }
    }

    fn end_round(&mut self, end: impl FnOnce(&mut Round)) {
        if let Some(round) = self.live_round() {
            end(round);
            self.report_round();
        }
    }

    fn report_round(&mut self) {
        self.keep_saved();
        self.news.extend(self.round.as_ref().map(Round::recorder).map(|recorder| News::Ended {
            replay: Arc::new(recorder.replay().clone()),
            file: recorder.path().map(Into::into),
        }));
    }

    fn keep_saved(&mut self) {
        let saving = self.round.as_mut().zip(self.invitation.folder.as_ref());
        let problem = saving.and_then(|(round, folder)| round.keep_saved(folder));
        self.unsaved_rounds += usize::from(problem.is_some());
        self.news.extend(
            problem.map(|problem| News::Remark(t!("problem-round-unsaved", cause = problem))),
        );
    }

    pub fn receive(&mut self, text: &str, now: Duration) {
        if self.is_gone() {
            return;
        }
        self.unanswered_since = None;
        let notice = serde_json::from_str(text).map_err(|error| error.to_string());
        if let Err(cause) = notice.and_then(|notice| self.heed(notice, now)) {
            self.go(t!("problem-cannot-follow", cause = cause));
        }
    }

    fn heed(&mut self, notice: Notice, now: Duration) -> Result<(), String> {
        match notice {
            Notice::Refused(cause) => {
                self.is_turned_away = self.status == Status::Arriving;
                self.go(cause);
            }
            Notice::Remark(text) => self.news.push(News::Remark(printable(&text, 400))),
            Notice::Welcome { code, seat, token } => {
                if !is_code(&code) || seat.is_some_and(|seat| seat > 1) {
                    return Err("its room or seat cannot be".to_owned());
                }
                self.invitation.link.code = Some(code);
                (self.status, self.seat, self.token) = (Status::Present, seat, token);
            }
            Notice::Terms { revision, mut terms } => {
                terms.validate().map_err(|error| error.to_string())?;
                terms.clean_name();
                (self.revision, self.invitation.terms) = (revision, *terms);
            }
            Notice::Room(mut room) => {
                room.seats
                    .iter_mut()
                    .flatten()
                    .for_each(|seat| seat.name = printable(&seat.name, 40));
                self.room = RoomState { owner: room.owner.min(1), ..room };
            }
            Notice::Deal { deal, clock, have } => self.take_deal(*deal, clock, have, now)?,
            Notice::Keys(seat, tape) => {
                self.live_round().map_or(Ok(()), |round| round.add_tape(seat, &tape))?;
            }
            Notice::Cue(number, cue) => {
                if !tape::is_allowed(Command::Cue(cue)) {
                    return Err("it sent a cue that is no attack".to_owned());
                }
                self.driver().into_iter().for_each(|driver| driver.cue(number, cue));
            }
            Notice::Halt(tick) => self.driver().into_iter().for_each(|driver| driver.halt_at(tick)),
            Notice::Over(ending) => {
                let Some(round) = self.live_round() else { return Ok(()) };
                round.end(&ending)?;
                self.report_round();
            }
            Notice::Pong { sent, pings, round } => {
                let trip = now.saturating_sub(Duration::from_millis(sent)).as_millis();
                (self.ping, self.pings) = (trip.try_into().unwrap_or(u16::MAX), pings);
                if let Some(((serial, clock, have), round)) = round.zip(self.live_round())
                    && serial == round.deal.serial
                {
                    round.hear_of(clock, have, now);
                }
            }
        }
        Ok(())
    }

    fn take_deal(
        &mut self,
        mut deal: Deal,
        clock: u32,
        have: u32,
        now: Duration,
    ) -> Result<(), String> {
        deal.validate().map_err(|error| error.to_string())?;
        deal.terms.clean_name();
        if self.round.as_ref().is_none_or(|round| round.deal.serial != deal.serial) {
            self.end_round(Round::break_off);
            self.round = Some(Round::new(deal, self.seat, self.invitation.bot.as_ref(), now));
            self.news.push(News::Began);
        }
        if let Some(round) = self.live_round() {
            round.hear_of(clock, have, now);
            round.driver().into_iter().for_each(|driver| driver.send_from(have));
        }
        self.may_send_keys = true;
        Ok(())
    }

    /// Lets time go by, connected or not.
    pub fn update(&mut self, now: Duration) {
        let unseen = now.saturating_sub(std::mem::replace(&mut self.updated, now) + LONGEST_FRAME);
        let down = if let Status::Returning(since) = &mut self.status { Some(since) } else { None };
        for since in down.into_iter().chain(&mut self.unanswered_since) {
            *since = now.min(*since + unseen);
        }
        if matches!(self.status, Status::Returning(since) if now > since + RETURN_TIME) {
            let seconds = RETURN_TIME.as_secs();
            self.go(t!("problem-connection-lost", seconds = seconds));
        }
        if let Some(round) = self.live_round() {
            round.update(now);
            let forfeit = round.driver().and_then(|driver| driver.take_forfeit());
            self.news.extend(
                forfeit.map(|cause| News::Remark(t!("problem-bot-forfeits", cause = cause))),
            );
            self.keep_saved();
        }
        self.send_keys();
        if self.status == Status::Present
            && self.last_ping.is_none_or(|last| now >= last + PING_TIME)
        {
            self.last_ping = Some(now);
            self.unanswered_since.get_or_insert(now);
            self.ask(&Request::Ping { sent: now.as_millis() as u64, ping: self.ping });
        }
    }

    fn send_keys(&mut self) {
        while self.may_send_keys
            && let Some(batch) = self.driver().and_then(Driver::batch)
        {
            self.ask(&Request::Keys(batch));
        }
    }
}
