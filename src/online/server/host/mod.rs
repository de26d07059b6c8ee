//! A server on a socket, with one thread for all its rooms.

mod door;
mod public;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::task::ready;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use door::MAX_REQUEST_BYTES;
use futures_util::{SinkExt, StreamExt};
use hyper::body::Bytes;
use hyper_tungstenite::HyperWebsocketStream;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tokio::task::{LocalSet, spawn_local, yield_now};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::{self, Message};

use super::gate::household;
use super::{HostOptions, Letter, PeerId, Server};
use crate::online::Link;
use crate::platform::{ThreadClock, random_number};

/// A connection that falls this many messages behind is dropped, so that it holds nobody up.
const MAX_QUEUED: usize = 512;
/// A quiet connection is pinged this often, and dropped if it answers none of three.
const PING_TIME: Duration = Duration::from_secs(5);
const SILENT_TIME: Duration = Duration::from_secs(20);
/// How long a closing connection is given to read why.
const PARTING_TIME: Duration = Duration::from_secs(1);
const BACKLOG: u32 = 1024;

/// Dropping it tells every visitor, and stops the server.
pub struct Host {
    pub address: SocketAddr,
    /// Lines are lost while nobody reads them.
    pub log: Receiver<String>,
    /// Of its only room, if it is private.
    code: Option<String>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Host {
    pub fn start(address: SocketAddr, options: HostOptions) -> io::Result<Self> {
        if options.password.as_deref() == Some("") {
            let cause = "the password is empty; give one, or for an open server leave out --password and SPARMINO_PASSWORD";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        let mut server =
            Server::new(options.limits.clone(), options.password.clone(), random_number());
        let code = options.only_room.clone().map(|terms| server.keep_only_room(terms));
        // Without this a usual system would run out of sockets before the limits are reached.
        let _ = rlimit::increase_nofile_limit(4 * options.limits.connections() as u64);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // On Windows this would let another program take the port.
            socket.set_reuseaddr(!cfg!(windows))?;
            socket.bind(address)?;
            socket.listen(BACKLOG)
        })?;
        let address = listener.local_addr()?;
        let ((stop, stopped), (lines, log)) = (oneshot::channel(), sync_channel(1024));
        let thread = std::thread::Builder::new().name("server".to_owned()).spawn(move || {
            let (began, (queues, sockets, socket_count)) = (Instant::now(), Default::default());
            let post = Post { server, options, began, queues, sockets, socket_count, log: lines };
            LocalSet::new().block_on(&runtime, serve(listener, Rc::new(post.into()), stopped));
        })?;
        Ok(Self { address, log, code, stop: Some(stop), thread: Some(thread) })
    }

    pub fn is_running(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// For this machine.
    pub fn own_link(&self) -> Link {
        self.link_by(Ipv4Addr::LOCALHOST.into())
    }

    /// For others: by this machine's address on the home network, as far as that can be told.
    pub fn shared_link(&self) -> Link {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|interface| interface.is_oper_up());
        let addresses = usable.filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some(address)
            }
            _ => None,
        });
        // Homes use 192.168 most, and containers 172.
        let likeliest = addresses.min_by_key(|address| match address.octets() {
            [192, 168, ..] => 0,
            [172, ..] => 2,
            _ => 1,
        });
        self.link_by(likeliest.unwrap_or(Ipv4Addr::LOCALHOST).into())
    }

    fn link_by(&self, address: IpAddr) -> Link {
        let own = self.address.ip();
        let address = if own.is_unspecified() { address } else { own };
        let mut link = Link::to(SocketAddr::new(address, self.address.port()));
        link.code.clone_from(&self.code);
        link
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Carries the server's letters to its connections.
struct Post {
    server: Server,
    options: HostOptions,
    began: Instant,
    queues: HashMap<PeerId, mpsc::Sender<String>>,
    /// Open sockets by address, those that have yet to ask for anything included.
    sockets: HashMap<IpAddr, usize>,
    socket_count: usize,
    log: SyncSender<String>,
}

type SharedPost = Rc<RefCell<Post>>;

impl Post {
    /// Has the server do something now, and sends what comes of it.
    fn act<T>(&mut self, action: impl FnOnce(&mut Server, Duration) -> T) -> T {
        let now = self.began.elapsed();
        let result = action(&mut self.server, now);
        while let letters = self.server.take_letters()
            && !letters.is_empty()
        {
            for (peer, letter) in letters {
                let is_open = match (letter, self.queues.get(&peer)) {
                    (Letter::Text(text), Some(queue)) => queue.try_send(text).is_ok(),
                    _ => false,
                };
                if !is_open {
                    self.queues.remove(&peer);
                    self.server.disconnect(peer, now);
                }
            }
        }
        self.server.take_log().into_iter().for_each(|line| drop(self.log.try_send(line)));
        result
    }
}

/// Counts an open socket. There is room for twice the connections allowed, so that those beyond
/// the limits can be told why.
struct Ticket(SharedPost, IpAddr);

impl Ticket {
    fn take(shared: &SharedPost, address: IpAddr) -> Option<Self> {
        let (post, address) = (&mut *shared.borrow_mut(), household(address));
        let HostOptions { limits, behind_proxy, .. } = &post.options;
        let own = post.sockets.get(&address).copied().unwrap_or(0);
        let is_greedy = !behind_proxy && own > 2 * usize::from(limits.per_address);
        if is_greedy || post.socket_count >= 2 * limits.connections() {
            return None;
        }
        post.sockets.insert(address, own + 1);
        post.socket_count += 1;
        Some(Self(shared.clone(), address))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let post = &mut *self.0.borrow_mut();
        post.socket_count -= 1;
        if let Some(own @ 2..) = post.sockets.remove(&self.1) {
            post.sockets.insert(self.1, own - 1);
        }
    }
}

async fn serve(listener: TcpListener, post: SharedPost, stopped: oneshot::Receiver<()>) {
    let keep_time = async {
        loop {
            let wait = post.borrow_mut().act(Server::step);
            sleep(wait).await;
        }
    };
    tokio::select! {
        () = keep_time => {}
        () = accept(listener, &post) => {}
        _ = stopped => {}
    }
    // The goodbye of a private room's host may still be on its way, and decides the round.
    wait_until(|| post.borrow_mut().act(Server::wind_up)).await;
    post.borrow_mut().act(|server, _| server.shut_down());
    wait_until(|| post.borrow().socket_count == 0).await;
}

async fn wait_until(is_done: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < PARTING_TIME {
        sleep(Duration::from_millis(5)).await;
    }
}

async fn accept(listener: TcpListener, post: &SharedPost) {
    for peer in 0.. {
        match listener.accept().await {
            Ok((stream, from)) => {
                if let Some(ticket) = Ticket::take(post, from.ip()) {
                    spawn_local(async move {
                        let (Ticket(post, _), address) = (&ticket, Cell::new(from.ip()));
                        within_share(post, &address, attend(stream, &address, peer, post)).await;
                    });
                }
            }
            // The system is out of sockets or memory, which passes.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

/// Does a connection's work, but rests while its address has had more than its share of the thread.
async fn within_share(post: &SharedPost, address: &Cell<IpAddr>, work: impl Future<Output = ()>) {
    let (mut work, mut rest) = (pin!(work), pin!(sleep(Duration::ZERO)));
    let began = post.borrow().began;
    std::future::poll_fn(|context| {
        let due = began + post.borrow().server.gate.next_work(household(address.get()));
        if due > Instant::now() {
            rest.as_mut().reset(due.into());
            ready!(rest.as_mut().poll(context));
        }
        let clock = ThreadClock::now();
        let progress = work.as_mut().poll(context);
        let Server { gate, limits, .. } = &mut post.borrow_mut().server;
        gate.count_work(household(address.get()), clock.elapsed(), limits, began.elapsed());
        progress
    })
    .await;
}

async fn attend(stream: TcpStream, address: &Cell<IpAddr>, peer: PeerId, post: &SharedPost) {
    let _ = stream.set_nodelay(true);
    let web = post.borrow().options.web.clone();
    let believe = |forwarded| {
        if post.borrow().options.behind_proxy {
            address.set(forwarded);
        }
    };
    let Some(mut socket) = Box::pin(door::answer(stream, web, &believe)).await else { return };
    let (queue, letters) = mpsc::channel(MAX_QUEUED);
    post.borrow_mut().queues.insert(peer, queue);
    post.borrow_mut().act(|server, now| server.connect(peer, address.get(), now));
    converse(&mut socket, peer, letters, post).await;
    post.borrow_mut().queues.remove(&peer);
    post.borrow_mut().act(|server, now| server.disconnect(peer, now));
    // Closing with something unread would reset the connection, and might lose the refusal.
    let part = async {
        let _ = socket.close(None).await;
        let _ = socket.get_mut().shutdown().await;
        let _ = tokio::io::copy(&mut socket.get_mut().take(1 << 20), &mut tokio::io::sink()).await;
    };
    let _ = timeout(PARTING_TIME, part).await;
}

/// Carries messages both ways until either side has done.
async fn converse(
    socket: &mut HyperWebsocketStream,
    peer: PeerId,
    mut letters: mpsc::Receiver<String>,
    post: &SharedPost,
) {
    let mut pings = tokio::time::interval_at((Instant::now() + PING_TIME).into(), PING_TIME);
    let (mut heard, mut is_readable, mut has_read) = (Instant::now(), true, false);
    loop {
        // One message a turn, so that a backlog holds no other connection up.
        if std::mem::take(&mut has_read) {
            yield_now().await;
        }
        let outgoing = tokio::select! {
            biased;
            letter = letters.recv() => match letter {
                Some(text) => Message::text(text),
                None => return,
            },
            _ = pings.tick() => match heard.elapsed() {
                quiet if quiet > SILENT_TIME => return,
                quiet if quiet > PING_TIME => Message::Ping(Bytes::new()),
                _ => continue,
            },
            message = socket.next(), if is_readable => {
                (heard, has_read) = (Instant::now(), true);
                let post = &mut *post.borrow_mut();
                let cause = match message {
                    Some(Ok(Message::Text(text))) => {
                        post.act(|server, now| server.receive(peer, &text, now));
                        continue;
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {
                        post.act(|server, now| server.count_message(peer, now));
                        continue;
                    }
                    Some(Ok(Message::Binary(_))) => "the server reads only text".to_owned(),
                    Some(Err(tungstenite::Error::Capacity(_))) => {
                        format!("a message may have at most {MAX_REQUEST_BYTES} bytes")
                    }
                    _ => return,
                };
                post.act(|server, now| server.refuse(peer, &cause, now));
                is_readable = false;
                continue;
            }
        };
        if !matches!(timeout(SILENT_TIME, socket.send(outgoing)).await, Ok(Ok(()))) {
            return;
        }
    }
}
