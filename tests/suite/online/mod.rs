//! Online play: the server and clients in made-up time, and then on sockets of their own.

#[cfg(target_os = "linux")]
mod abuse;
mod audit;
mod commands;
mod matches;
mod referee;
mod rooms;
pub mod wire;
mod world;

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::Stdio;

use sparmino::config::GameSettings;
use sparmino::online::{Host, HostOptions, Invitation, Limits, Link, Terms};

use crate::harness::{Process, sparmino};

pub fn terms() -> Terms {
    Terms { same_pieces: false, ..Terms::like(&GameSettings::default()) }
}

pub fn invitation(link: &Link, name: &str) -> Invitation {
    Invitation {
        link: link.clone(),
        terms: terms(),
        watches: false,
        name: name.to_owned(),
        password: String::new(),
        bot: None,
        folder: None,
    }
}

/// A server on loopback, in this process.
pub fn host() -> Host {
    let limits = Limits { per_address: 1000, ..Limits::default() };
    Host::start((Ipv4Addr::LOCALHOST, 0).into(), HostOptions { limits, ..Default::default() })
        .unwrap()
}

/// The real binary as a server on loopback.
fn serve(home: &Path, arguments: &[&str]) -> (Process, SocketAddr) {
    let mut command = sparmino(home);
    command.args(["serve", "--listen", "0"]).args(arguments);
    let mut server = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut line = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let address = line.trim().trim_start_matches("Listening on http://").trim_end_matches('/');
    (server, address.parse().unwrap())
}
