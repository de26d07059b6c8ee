//! `sparmino serve`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::atomic::Ordering;
use std::time::Duration;

use bevy_tasks::{AsyncComputeTaskPool, TaskPoolBuilder};

use super::output::{CommandResult, interrupt_flag, remark, say};
use crate::files::{Problem, check_range, exists};
use crate::online::{Host, HostOptions, USUAL_PORT};
use crate::pilot::spare_cores;

#[derive(clap::Args)]
pub struct Options {
    /// An address, a port or both; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7341", value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    host: HostOptions,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let port_alone =
        text.trim_start_matches(':').parse::<u16>().ok().filter(|_| !text.starts_with("::"));
    if let Some(port) = port_alone {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    if let Ok(alone) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
        return Ok((alone, USUAL_PORT).into());
    }
    let named = text.to_socket_addrs().or_else(|_| (text, USUAL_PORT).to_socket_addrs());
    let first = named.ok().and_then(|mut addresses| addresses.next());
    first.ok_or_else(|| "give an address of this machine, such as 0.0.0.0:7341".to_owned())
}

pub fn run(Options { listen, host }: Options) -> CommandResult {
    check_range("--rooms", host.limits.rooms, 1..=u16::MAX)?;
    check_range("--per-address", host.limits.per_address, 1..=u16::MAX)?;
    if let Some(folder) = host.web.as_ref().filter(|folder| !exists(&folder.join("index.html"))) {
        let cause = "there is no index.html here; `.ci/web` builds the page into target/web";
        return Err(Problem::new(cause).in_file(folder).into());
    }
    // However many bots think, the rooms keep a core.
    AsyncComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(spare_cores()).build());
    let interrupted = interrupt_flag();
    let host =
        Host::start(listen, host).map_err(|error| format!("cannot listen on {listen}: {error}"))?;
    say!("Listening on {}", host.shared_link())?;
    if listen.ip().is_loopback() {
        remark("Only this machine can connect; --listen 0.0.0.0 lets others in.");
    }
    while !interrupted.load(Ordering::Relaxed) {
        if !host.is_running() {
            return Err("the server has stopped".into());
        }
        if let Ok(line) = host.log.recv_timeout(Duration::from_millis(50)) {
            remark(format_args!("{:.0} {line}", jiff::Timestamp::now()));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn listen_takes_an_address_a_port_or_both() {
        for (given, meant) in [
            ("9000", "127.0.0.1:9000"),
            (":9000", "127.0.0.1:9000"),
            ("0.0.0.0", "0.0.0.0:7341"),
            ("::1", "[::1]:7341"),
            ("[::]:80", "[::]:80"),
        ] {
            assert_eq!(address(given), Ok(meant.parse().unwrap()));
        }
    }
}
