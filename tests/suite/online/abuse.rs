//! Rubbish, floods and half-open connections, on a server of our own beside a match.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::{Duration, Instant};

use serde_json::json;
use sparmino::online::{Link, Status, Terms, Visit};
use sparmino::rules::TICKS_PER_SECOND;
use sparmino::sim::Random;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::audit::account_for_attacks;
use super::matches::Party;
use super::{invitation, serve, terms};
use crate::harness::{Process, assert_mentions, project, sparmino, wait_for};

fn dial(server: SocketAddr) -> Option<TcpStream> {
    let stream = TcpStream::connect_timeout(&server, Duration::from_secs(5)).ok()?;
    stream.set_read_timeout(Some(Duration::from_secs(10))).ok()?;
    stream.set_write_timeout(Some(Duration::from_secs(2))).ok()?;
    Some(stream)
}

/// As a proxy would pass on a visitor from `address`.
fn socket(server: SocketAddr, address: &str) -> Option<WebSocket<TcpStream>> {
    let request = tungstenite::ClientRequestBuilder::new(format!("ws://{server}").parse().unwrap())
        .with_header("X-Forwarded-For", address);
    tungstenite::client(request, dial(server)?).ok().map(|(socket, _)| socket)
}

/// All that the server says before it closes the connection.
fn answers(mut socket: WebSocket<TcpStream>) -> String {
    std::iter::from_fn(|| socket.read().ok()).map(|message| message.to_string()).collect()
}

fn watch(link: &Link) -> Message {
    let code = link.to_string().split_once('#').unwrap().1.to_owned();
    let (versions, wish) =
        (json!({ "protocol": 1, "simulation": 1 }), json!({ "join": { "code": code } }));
    Message::text(
        json!({ "hello": { "versions": versions, "name": "", "wish": wish } }).to_string(),
    )
}

/// One nuisance. Connections that are left hanging go into `held`.
fn pester(
    server: SocketAddr,
    room: &Link,
    random: &mut Random,
    held: &mut Vec<TcpStream>,
) -> Option<()> {
    let address = format!("10.0.{}.{}", random.below(256), random.below(256));
    let noise = Vec::from_iter((0..random.below(30_000)).map(|_| random.below(256) as u8));
    let repeat = |message: Message| {
        let mut socket = socket(server, &address)?;
        socket.send(watch(room)).ok()?;
        (0..2000).try_for_each(|_| socket.write(message.clone())).and_then(|()| socket.flush()).ok()
    };
    match random.below(8) {
        0 => dial(server)?.write_all(&noise).ok()?,
        1 => held.push(dial(server)?),
        2 => held
            .push(dial(server).filter(|mut own| own.write_all(b"GET / HTTP/1.1\r\nHo").is_ok())?),
        3 => socket(server, &address)?.get_mut().write_all(&noise).ok()?,
        4 => socket(server, &address)?
            .send(Message::text(String::from_utf8_lossy(&noise).as_ref()))
            .ok()?,
        5 => repeat(Message::text(r#"{"ping":{"sent":0,"ping":0}}"#))?,
        6 => repeat(Message::Ping(Default::default()))?,
        _ => {
            // A watcher who never reads.
            let mut socket = socket(server, &address)?;
            socket.send(watch(room)).ok()?;
            held.push(socket.into_inner());
        }
    }
    Some(())
}

fn resident_megabytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1e3
}

/// Gives the server's memory after each fifth of the time.
fn besiege_a_match(time: Duration) -> Vec<f64> {
    let home = tempfile::tempdir().unwrap();
    let (mut server, address) = serve(home.path(), &["--behind-proxy"]);
    let mut terms = Terms { bot_speed: sparmino::rules::Rate::whole(3), ..terms() };
    // Little garbage, so that the round lasts.
    (terms.rules.attack.lines, terms.rules.attack.spin) = ([0, 0, 0, 1], [0, 1, 1]);
    (terms.rules.attack.back_to_back, terms.rules.attack.back_to_back_triple) = (0, 0);
    terms.rules.attack.combo = sparmino::rules::ComboRule::Table(vec![0]);
    terms.rules.attack.perfect_clear = sparmino::rules::PerfectClear::Adds(0);
    let mut party = Party::new([(); 3].map(|()| Link::to(address)), terms);
    let (room, is_over, count) =
        (party.visits[0].link().clone(), AtomicBool::new(false), AtomicU32::new(0));
    let (began, mut memory, mut worst_lag) = (Instant::now(), Vec::new(), 0);
    let replay = std::thread::scope(|scope| {
        scope.spawn(|| {
            let (mut random, mut held) = (Random::new(0, 0), Vec::new());
            while !is_over.load(Ordering::Relaxed) && began.elapsed() < time {
                pester(address, &room, &mut random, &mut held);
                held.drain(..held.len().saturating_sub(400));
                count.fetch_add(1, Ordering::Relaxed);
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        loop {
            if memory.len() < 5 && began.elapsed() > time * (memory.len() as u32 + 1) / 5 {
                memory.push(resident_megabytes(server.0.id()));
            }
            if began.elapsed() > time {
                party.give_up();
            }
            if let Some(replay) = party.poll() {
                is_over.store(true, Ordering::Relaxed);
                break replay;
            }
            assert!(party.visits.iter().all(|visit| visit.status == Status::Present));
            worst_lag =
                worst_lag.max(party.visits[0].round.as_ref().map_or(0, |round| round.lag(1)));
        }
    });
    let ledger = account_for_attacks(&replay);
    assert!(replay.notes.is_empty() && server.0.try_wait().unwrap().is_none());
    println!(
        "{count:?} nuisances in {:.0?}; the opponent's keys were at most {} ms old; {ledger:?}; MB: {memory:.1?}",
        began.elapsed(),
        worst_lag * 1000 / TICKS_PER_SECOND
    );
    memory
}

#[test]
fn a_match_is_unharmed_by_nuisances() {
    besiege_a_match(Duration::from_secs(5));
}

#[test]
#[ignore = "takes five minutes"]
fn five_minutes_of_nuisances_leave_no_growth() {
    let memory = besiege_a_match(Duration::from_secs(300));
    assert_eq!(memory.len(), 5, "a bot topped out before the end");
    assert!(memory[4] < 1.2 * memory[0], "{memory:?}");
}

#[test]
fn what_the_socket_refuses_is_explained() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path(), &["--per-address", "1"]);
    for (message, cause) in [
        (Message::text("x".repeat(8193)), "at most 8192 bytes"),
        (Message::binary(vec![1]), "only text"),
    ] {
        let mut socket = socket(address, "10.0.0.1").unwrap();
        socket.send(message).unwrap();
        assert_mentions(answers(socket), &[cause]);
    }
    // Without a proxy, the header is not believed.
    let _first = socket(address, "10.0.0.1").unwrap();
    assert_mentions(answers(socket(address, "10.0.0.2").unwrap()), &["limit of 1 connections"]);
}

#[test]
fn a_forwarded_address_counts_with_or_without_its_port() {
    let home = tempfile::tempdir().unwrap();
    let (_server, address) = serve(home.path(), &["--per-address", "1", "--behind-proxy"]);
    for (plain, spelt) in [
        ("10.0.0.1", "10.0.0.1:50123"),
        ("10.0.0.2", "10.9.9.9, 10.0.0.2:80"),
        ("2001:db8:1::1", "[2001:db8:1::1]:50123"),
        ("2001:db8:2::1", "[2001:db8:2::1]"),
        ("2001:db8:3::1", "2001:db8:3::1:50123"),
    ] {
        let _first = socket(address, plain).unwrap();
        assert_mentions(answers(socket(address, spelt).unwrap()), &["limit of 1 connections"]);
    }
}

/// The CPU time of the thread that has the rooms.
fn busy_time(process: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    let mut stats =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("stat")).ok());
    let stat = stats.find(|stat| stat.contains("(server)")).unwrap();
    let hundredths = stat.split(' ').skip(13).take(2).map(|time| time.parse::<u64>().unwrap());
    Duration::from_millis(10 * hundredths.sum::<u64>())
}

#[test]
fn an_address_gets_a_tenth_of_the_servers_time_however_much_it_asks() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("index.html"), "").unwrap();
    let (server, address) = serve(home.path(), &["--web", "."]);
    let requests = "DELETE / HTTP/1.1\r\nhost: a\r\n\r\n".repeat(100);
    let began = Instant::now();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let (mut stream, mut answers) = (dial(address).unwrap(), [0; 1 << 16]);
                while began.elapsed() < Duration::from_secs(3) {
                    let _ = stream.write(requests.as_bytes());
                    assert!(stream.read(&mut answers).unwrap() > 0);
                }
            });
        }
    });
    // The system's own work for the sockets comes on top.
    let (busy, most) = (busy_time(server.0.id()), began.elapsed() / 10);
    assert!(busy < most + Duration::from_millis(200), "{busy:?} in {:?}", began.elapsed());
}

#[test]
#[ignore = "needs nginx"]
fn behind_the_manuals_nginx_file_no_room_is_stranded_by_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    let [(_steady, first), (stopped, second), (unused, proxy)] = [(); 3].map(|()| serve(home, &[]));
    drop((stopped, unused));
    let manual = std::fs::read_to_string(project("docs/online.md")).unwrap();
    let file = manual.split("```").find_map(|block| block.strip_prefix("nginx")).unwrap();
    let file = String::from_iter(file.split_inclusive('\n').filter(|line| !line.contains(".pem")))
        .replace("443 ssl", &proxy.to_string())
        .replace("127.0.0.1:7341", &first.to_string())
        .replace("127.0.0.1:7342", &second.to_string());
    let alone = "daemon off; master_process off; pid pid; events {}";
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    let folders = folders.map(|kind| format!("{kind}_temp_path .;")).concat();
    let file = format!("{alone} http {{ access_log off; {folders} {file} }}");
    std::fs::write(home.join("nginx.conf"), file).unwrap();
    let mut nginx = std::process::Command::new("nginx");
    nginx.args(["-e", "log", "-c", "nginx.conf", "-p"]).arg(home);
    let _nginx = Process(nginx.spawn().unwrap());
    wait_for("nginx", || dial(proxy).is_some());

    let visit = |link: &Link| {
        let mut visit = Visit::new(invitation(link, "Ann"));
        wait_for("an answer", || {
            visit.poll();
            visit.status != Status::Arriving
        });
        visit
    };
    let made = Vec::from_iter(
        std::iter::repeat_with(|| visit(&Link::to(proxy))).filter(|own| !own.is_gone()).take(8),
    );
    let mut again = sparmino(home);
    let _again = Process(again.args(["serve", "--listen", &second.to_string()]).spawn().unwrap());
    // Past the time for which nginx may shun a server that has failed.
    std::thread::sleep(Duration::from_secs(12));
    for maker in &made {
        assert_eq!(visit(maker.link()).status, Status::Present);
    }
}
