//! A server's address, perhaps with a room's code, as people pass it on.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use url::Url;

use super::USUAL_PORT;
use crate::files::printable;
use crate::platform::random_number;
use crate::words::t;

/// Thirty-two signs, without those that are mistaken for each other.
const SIGNS: &str = "23456789abcdefghijkmnpqrstuvwxyz";
/// A code starts with its shard, by which a proxy may choose among servers. The rest is secret.
pub(super) const SHARD_SIGNS: usize = 2;
pub(super) const SECRET_SIGNS: usize = 12;

pub(super) fn random_signs(count: usize) -> String {
    (0..count)
        .map(|_| char::from(SIGNS.as_bytes()[random_number() as usize % SIGNS.len()]))
        .collect()
}

pub(super) fn are_signs(text: &str, count: usize) -> bool {
    text.len() == count && text.chars().all(|sign| SIGNS.contains(sign))
}

pub(super) fn is_code(text: &str) -> bool {
    are_signs(text, SHARD_SIGNS + SECRET_SIGNS)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Always `http` or `https`, so that a chat makes it a link and a browser opens it.
    server: Url,
    /// Written after `#`, which keeps it out of proxies' logs.
    pub(super) code: Option<String>,
}

impl Link {
    pub fn to(address: SocketAddr) -> Self {
        // A link cannot name an IPv6 address's scope.
        let address = SocketAddr::new(address.ip(), address.port());
        format!("http://{address}").parse().expect("a socket's address is a host and a port")
    }

    pub fn has_room(&self) -> bool {
        self.code.is_some()
    }

    #[must_use]
    pub fn without_room(&self) -> Self {
        Self { code: None, ..self.clone() }
    }

    /// This link's room, on the same server under another address.
    #[must_use]
    pub fn through(&self, server: &Self) -> Self {
        Self { code: self.code.clone(), ..server.clone() }
    }

    pub(super) fn socket_url(&self, shard: &str) -> String {
        let mut url = self.server.clone();
        let _ = url.set_scheme(if url.scheme() == "https" { "wss" } else { "ws" });
        url.query_pairs_mut().append_pair("shard", shard);
        url.into()
    }
}

impl FromStr for Link {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // Chats wrap links in these, and sentences end them.
        let text =
            text.trim_matches(|sign: char| sign.is_whitespace() || "<>\"'`.,!".contains(sign));
        let refusal = |cause: &dyn fmt::Display| {
            t!("problem-link", text = printable(text, 80), cause = cause)
        };
        let is_bare = !text.contains("://");
        // A scheme without a port of its own, so that port 80 is told from none.
        let bare = Url::parse(&format!("bare://{text}")).ok().filter(|_| is_bare);
        let whole = if is_bare { format!("http://{text}") } else { text.to_owned() };
        let mut server = Url::parse(&whole).map_err(|cause| refusal(&cause))?;
        let scheme = match server.scheme() {
            "ws" | "http" => "http",
            "wss" | "https" => "https",
            _ => return Err(refusal(&t!("problem-link-scheme"))),
        };
        let _ = server.set_scheme(scheme);
        if !server.username().is_empty() || server.password().is_some() {
            return Err(refusal(&t!("problem-link-password")));
        }
        if bare.is_some_and(|bare| bare.port().is_none()) {
            let _ = server.set_port(Some(USUAL_PORT));
        }
        let code = server.fragment().filter(|code| !code.is_empty()).map(str::to_ascii_lowercase);
        if code.as_deref().is_some_and(|code| !is_code(code)) {
            return Err(refusal(&t!("problem-link-code")));
        }
        server.set_fragment(None);
        server.set_query(None);
        Ok(Self { server, code })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.server)?;
        self.code.iter().try_for_each(|code| write!(f, "#{code}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_read_as_people_paste_them() {
        for (given, shown, socket) in [
            ("den.local", "http://den.local:7341/", "ws://den.local:7341/"),
            ("10.0.0.2:80", "http://10.0.0.2/", "ws://10.0.0.2/"),
            ("[::1]:9", "http://[::1]:9/", "ws://[::1]:9/"),
            (
                " <wss://a.test/b#AB23456789CDEF>.\n",
                "https://a.test/b#ab23456789cdef",
                "wss://a.test/b",
            ),
            ("https://a.test/?from=chat#", "https://a.test/", "wss://a.test/"),
        ] {
            let link: Link = given.parse().unwrap();
            assert_eq!(link.to_string(), shown);
            assert_eq!(link.socket_url("ab"), format!("{socket}?shard=ab"));
        }
        for wrong in
            ["", "file:///etc", "ws://a.test/#ab234", "ws://me:pw@a.test", "a b", "a:99999"]
        {
            assert!(wrong.parse::<Link>().is_err(), "{wrong}");
        }
    }
}
