//! Online messages, one on a line: `>` and a request to a server, `<` and a notice to a client.
//! `)` is a request from the room's second player, and each line lets a fifth of a second go by.

#![no_main]

use std::net::Ipv4Addr;
use std::time::Duration;

use sparmino::config::GameSettings;
use sparmino::online::{Client, Invitation, Letter, Limits, News, Server, Terms};

fn client(link: &str) -> Client {
    Client::new(Invitation {
        link: link.parse().unwrap(),
        terms: Terms::like(&GameSettings::default()),
        watches: false,
        name: String::new(),
        password: String::new(),
        bot: None,
        folder: None,
    })
}

fn check_replays(client: &mut Client) {
    for news in client.take_news() {
        if let News::Ended { replay, .. } = news {
            assert!(replay.verify().is_ok());
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut server = Server::new(Limits { bots: 0, ..Limits::default() }, None, 0);
    let (mut misled, mut watcher) = (client("localhost"), None::<Client>);
    (0..3).for_each(|peer| server.connect(peer, Ipv4Addr::LOCALHOST.into(), Duration::ZERO));
    let mut code = String::new();
    for (line, step) in text.lines().zip(0..) {
        let now = Duration::from_millis(200 * step);
        match line.split_at_checked(1) {
            Some((">", request)) => server.receive(0, request, now),
            Some((")", request)) => server.receive(1, &request.replace("CODE", &code), now),
            Some(("<", notice)) => misled.receive(notice, now),
            _ => {}
        }
        server.step(now);
        // An honest watcher must be able to follow whatever the server accepts.
        for (peer, letter) in server.take_letters() {
            let Letter::Text(notice) = letter else { continue };
            if let Some(watcher) = watcher.as_mut().filter(|_| peer == 2) {
                watcher.receive(&notice, now);
                assert!(!watcher.is_gone() || notice.starts_with("{\"refused"), "{notice}");
            } else if code.is_empty() && notice.starts_with("{\"welcome") {
                code = notice.split('"').nth(5).unwrap().to_owned();
                let watcher = watcher.insert(client(&format!("localhost#{code}")));
                watcher.connect(now);
                let hello = watcher.take_outgoing().concat();
                server.receive(2, &hello.replace("\"watch\":false", "\"watch\":true"), now);
            }
        }
        for client in watcher.iter_mut().chain([&mut misled]) {
            client.update(now);
            check_replays(client);
        }
    }
    misled.leave();
    check_replays(&mut misled);
});
