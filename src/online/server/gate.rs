//! How much a server, each address and each connection may do.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::path::PathBuf;
use std::time::Duration;

use crate::online::Terms;
use crate::words::t;

#[derive(Clone, Debug, Default, clap::Args)]
pub struct HostOptions {
    /// Let in only those who give this password
    #[arg(long, value_name = "TEXT", env = "SPARMINO_PASSWORD", hide_env_values = true)]
    pub password: Option<String>,
    /// Take each visitor's address from the end of X-Forwarded-For, which a proxy must add
    #[arg(long)]
    pub behind_proxy: bool,
    /// Also serve the game for browsers from this folder, so that a link needs nothing installed
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    #[command(flatten)]
    pub limits: Limits,
    /// Makes it private: it has one room from the start, on these terms, and makes no other.
    #[arg(skip)]
    pub only_room: Option<Terms>,
}

/// The limits that whoever runs a server can set.
#[derive(Clone, Debug, clap::Args)]
pub struct Limits {
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = Self::default().rooms)]
    pub rooms: u16,
    /// The most rooms with the server's bot
    #[arg(long, value_name = "N", default_value_t = Self::default().bots)]
    pub bots: u16,
    /// The most connections from one address
    #[arg(long, value_name = "N", default_value_t = Self::default().per_address)]
    pub per_address: u16,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rooms: 500, bots: 8, per_address: 16 }
    }
}

impl Limits {
    pub(super) fn connections(&self) -> usize {
        usize::from(self.rooms) * 4 + 32
    }

    pub(super) fn bots_per_address(&self) -> usize {
        usize::from(self.per_address).div_ceil(4)
    }
}

/// So many at once, and then one in each period.
#[derive(Clone, Copy)]
pub struct Ration {
    pub burst: u32,
    pub period: Duration,
}

pub const MESSAGES: Ration = Ration { burst: 200, period: Duration::from_millis(25) };
const WRONG_GUESSES: Ration = Ration { burst: 5, period: Duration::from_secs(10) };
/// An address may use its share of so much time at once.
#[cfg(not(target_family = "wasm"))]
const WORK_AHEAD: Duration = Duration::from_secs(1);

/// The use of a ration, as the time at which all of it will have been paid back.
#[derive(Clone, Copy, Default)]
pub struct Debt(Duration);

impl Debt {
    fn has_room(self, ration: Ration, now: Duration) -> bool {
        self.0 + ration.period <= now + ration.period * ration.burst
    }

    /// Takes one, if any is left.
    pub fn take(&mut self, ration: Ration, now: Duration) -> bool {
        self.has_room(ration, now).then(|| self.0 = self.0.max(now) + ration.period).is_some()
    }
}

/// A home has a whole /64 of IPv6 addresses, so those count as one.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(long) => Ipv6Addr::from_bits(long.to_bits() >> 64 << 64).into(),
        short => short,
    }
}

#[derive(Default)]
struct Account {
    connections: u16,
    arrivals: Debt,
    guesses: Debt,
    work: Debt,
}

#[derive(Default)]
pub struct Gate(HashMap<IpAddr, Account>);

impl Gate {
    pub fn enter(&mut self, address: IpAddr, limits: &Limits, now: Duration) -> Result<(), String> {
        let (account, most) = (self.0.entry(address).or_default(), limits.per_address);
        if account.connections >= most {
            return Err(t!("problem-address-connections", most = most));
        }
        let period = Duration::from_secs(8) / most.into();
        if !account.arrivals.take(Ration { burst: 4 * u32::from(most), period }, now) {
            return Err(t!("problem-too-often").to_owned());
        }
        account.connections += 1;
        Ok(())
    }

    pub fn leave(&mut self, address: IpAddr) {
        self.0.entry(address).and_modify(|account| account.connections -= 1);
    }

    /// Refuses right guesses too, or the refusal would tell them from wrong ones.
    pub fn may_guess(&self, address: IpAddr, now: Duration) -> Result<(), String> {
        match self.0.get(&address) {
            Some(account) if !account.guesses.has_room(WRONG_GUESSES, now) => {
                Err(t!("problem-wrong-guesses", seconds = WRONG_GUESSES.period.as_secs()))
            }
            _ => Ok(()),
        }
    }

    pub fn count_wrong_guess(&mut self, address: IpAddr, now: Duration) {
        self.0.entry(address).or_default().guesses.take(WRONG_GUESSES, now);
    }

    pub fn forget_settled(&mut self, now: Duration) {
        let owes = |own: &Account| own.arrivals.0.max(own.guesses.0).max(own.work.0) > now;
        self.0.retain(|_, own| own.connections > 0 || owes(own));
    }
}

#[cfg(not(target_family = "wasm"))]
impl Gate {
    /// An address has a tenth of the time, or more in step with the connections that it may have.
    pub fn count_work(&mut self, address: IpAddr, work: Duration, limits: &Limits, now: Duration) {
        let (Debt(paid), usual) = (&mut self.0.entry(address).or_default().work, Limits::default());
        let shares = f64::from(limits.per_address) / f64::from(usual.per_address);
        *paid = now.max(*paid) + (10 * work).div_f64(shares.max(1.0));
    }

    /// When more may be done for an address.
    pub fn next_work(&self, address: IpAddr) -> Duration {
        self.0.get(&address).map_or(Duration::ZERO, |own| own.work.0.saturating_sub(WORK_AHEAD))
    }
}
