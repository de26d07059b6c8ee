//! A page cannot listen, so it never has a host.

use std::io;
use std::net::SocketAddr;

use super::HostOptions;
use crate::online::Link;

pub enum Host {}

impl Host {
    pub fn start(_: SocketAddr, _: HostOptions) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn own_link(&self) -> Link {
        match *self {}
    }

    pub fn shared_link(&self) -> Link {
        match *self {}
    }
}
