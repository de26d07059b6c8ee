//! `sparmino bench server`: a server in a process of its own, and this one as all its players.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::output::{CommandResult, say};
use crate::online::load::{Load, Measured};

const TIME: Duration = Duration::from_secs(60);
/// The TCP and IPv4 heads of a message, and as much again for its acknowledgement.
const PACKET_BYTES: u64 = 2 * 52;

struct ServerProcess(Child);

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl ServerProcess {
    /// Its seconds of CPU time and its peak megabytes, where the system tells.
    fn usage(&self) -> Option<(f64, f64)> {
        let read = |name| std::fs::read_to_string(format!("/proc/{}/{name}", self.0.id())).ok();
        let (stat, status) = (read("stat")?, read("status")?);
        let times = stat.rsplit(')').next()?.split_whitespace().skip(11).take(2);
        let hundredths: f64 = times.filter_map(|time| time.parse::<f64>().ok()).sum();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some((hundredths / 100.0, peak.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1e3))
    }
}

pub fn run() -> CommandResult {
    say!("Server, rooms of two at 3 pieces a second, {} s each", TIME.as_secs())?;
    [1, 50, 500].into_iter().try_for_each(measure)
}

fn measure(rooms: u16) -> CommandResult {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["serve", "--listen", "127.0.0.1:0", "--per-address", "2000"]);
    command.env_remove("SPARMINO_PASSWORD").stdout(Stdio::piped()).stderr(Stdio::null());
    let mut process = ServerProcess(command.spawn()?);
    let mut greeting = String::new();
    BufReader::new(process.0.stdout.take().expect("it is piped")).read_line(&mut greeting)?;
    let server = greeting.trim_start_matches("Listening on ").parse()?;

    let mut usages = Vec::new();
    let Measured { relays, pieces, attacks, messages, bytes } =
        Load { server, rooms, time: TIME }.run(|| usages.extend(process.usage()))?;
    let percentile = |share: usize| {
        relays.get(relays.len() * share / 100).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
    };
    let each = |total: u64| total as f64 / (2.0 * f64::from(rooms) * TIME.as_secs_f64());
    say!(
        "  {rooms:>3} rooms: keys relayed in {:.2} ms, 99th percentile {:.2} ms",
        percentile(50),
        percentile(99)
    )?;
    if let [(before, _), (after, megabytes)] = usages[..] {
        let share = 100.0 * (after - before) / TIME.as_secs_f64();
        say!("             the server: {share:.0}% of a core, {megabytes:.0} MB")?;
    }
    say!(
        "             a player's second: {:.2} pieces, {:.2} attacks, {:.0} bytes both ways ({:.0} with TCP/IP)",
        each(pieces),
        each(attacks),
        each(bytes),
        each(bytes + messages * PACKET_BYTES)
    )
}
