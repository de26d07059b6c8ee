//! `serve` and `join`, as the real binary.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStderr, Stdio};

use serde_json::Value;

use super::serve;
use crate::harness::{BINARY, Process, assert_mentions, complaint, json, sparmino};

struct Joined {
    process: Process,
    remarks: BufReader<ChildStderr>,
    link: String,
}

impl Joined {
    fn start(home: &Path, arguments: &[&str]) -> Self {
        let mut command = sparmino(home);
        command
            .args(["join", "--json"])
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        let (mut remarks, mut line) =
            (BufReader::new(process.0.stderr.take().unwrap()), String::new());
        remarks.read_line(&mut line).unwrap();
        let link =
            line.strip_prefix("Room: ").unwrap_or_else(|| panic!("{line}")).trim().to_owned();
        Self { process, remarks, link }
    }

    /// Its exit code, its result, and what else it said.
    fn finish(mut self) -> (Option<i32>, Value, String) {
        let result = serde_json::from_reader(self.process.0.stdout.take().unwrap()).unwrap();
        let mut said = String::new();
        self.remarks.read_to_string(&mut said).unwrap();
        (self.process.0.wait().unwrap().code(), result, said)
    }
}

#[test]
fn our_bot_meets_an_external_one_and_the_replay_verifies_and_is_reviewed() {
    let home = tempfile::tempdir().unwrap();
    let (home, (_server, address)) = (home.path(), serve(home.path(), &["--password", "sesame"]));
    let join =
        |arguments: &[&str]| Joined::start(home, &[arguments, &["--password", "sesame"]].concat());
    let first = join(&[
        &address.to_string(),
        "--seat",
        "bot:style=4wide,level=0",
        "--pps",
        "10",
        "--save",
        "a",
    ]);
    let watcher = join(&[&first.link, "--seat", "none"]);
    let second =
        join(&[&first.link, "--seat", &format!("tbp:{BINARY} tbp"), "--name", "Guest bot"]);
    let third = ["join", &first.link, "--seat", "bot", "--password", "sesame"];
    assert_mentions(complaint(home, &third), &["both seats"]);

    let results = [first, second, watcher].map(Joined::finish);
    let (_, own, _) = &results[0];
    for ((code, result, said), seat) in results.iter().zip([Some(0), Some(1), None]) {
        assert_eq!((*code, result["seat"].as_u64(), said.as_str()), (Some(0), seat, ""));
        assert_eq!((&result["score"], &result["players"][1]), (&own["score"], &"Guest bot".into()));
        assert_eq!(result["rounds"][0]["checksum"], own["rounds"][0]["checksum"]);
    }
    let file = own["rounds"][0]["replay"].as_str().unwrap();
    let verified = &json(home, &["verify", "--json", file])[0];
    assert_eq!(
        (&verified["winner"], &verified["checksum"]),
        (&own["winner"], &own["rounds"][0]["checksum"])
    );
    let review = json(home, &["review", "--json", file]);
    assert_eq!(own["rounds"][0]["stats"][0]["pieces"], review["moves"].as_array().unwrap().len());
}

#[cfg(unix)]
#[test]
fn sigterm_closes_rooms_politely_and_players_keep_their_replay() {
    use nix::sys::signal::SIGTERM;
    use sparmino::replay::{Library, Replay};

    use crate::harness::wait_for;
    use crate::stress;

    let home = tempfile::tempdir().unwrap();
    let (home, (mut server, address)) = (home.path(), serve(home.path(), &[]));
    let against = ["--against", "bot:style=ren,level=3", "--seat", "bot", "--save", "kept"];
    let player = Joined::start(home, &[&[address.to_string().as_str()], &against[..]].concat());
    let library = Library { folder: home.join("kept") };
    wait_for("a piece", || !library.files().is_empty());
    stress::send(&server.0, SIGTERM);
    assert!(server.0.wait().unwrap().success());

    let (code, result, said) = player.finish();
    assert_eq!((code, &result["winner"]), (Some(1), &Value::Null));
    assert_mentions(said, &["the server has shut down"]);
    let replay = Replay::load(&library.files()[0]).unwrap();
    assert!(
        replay.summary.is_some() && replay.verify().unwrap().seat(0).unwrap().stats().pieces > 0
    );
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    let home = tempfile::tempdir().unwrap();
    let (home, (_server, address)) = (home.path(), serve(home.path(), &[]));
    let room = format!("ws://{address}/#abcdefghijkmnp");
    for (arguments, cause) in [
        (format!("join {address} --seat bot --against tbp:sh"), "only a style and a level"),
        (
            format!("join {address} --seat bot --against bot:weights=x.ron"),
            "only a style and a level",
        ),
        (format!("join {address} --seat bot --pps 11"), "bot_speed"),
        (format!("join {address} --seat none"), "give a room's link"),
        (format!("join {address} --json"), "add --seat"),
        (format!("join {room} --seat bot --first-to 3"), "make a new room"),
        (format!("join {room} --seat bot"), "no such room"),
        (format!("join wss://{address} --seat bot"), "cannot reach https://"),
        (format!("serve --listen {address}"), "cannot listen"),
        ("serve --listen 0 --per-address 0".to_owned(), "--per-address"),
    ] {
        assert_mentions(complaint(home, &Vec::from_iter(arguments.split(' '))), &[cause]);
    }
}

#[test]
fn the_page_is_served_beside_the_rooms_and_nothing_outside_it() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    std::fs::create_dir_all(home.join("page/42")).unwrap();
    assert_mentions(
        complaint(home, &["serve", "--listen", "0", "--web", "page"]),
        &["page", "index.html"],
    );
    let secrets = ["private.txt", "page/.env", "page/.git/config", "page/42/.npmrc"];
    for file in secrets.into_iter().chain(["page/index.html", "page/42/start.js"]) {
        std::fs::create_dir_all(home.join(file).parent().unwrap()).unwrap();
        std::fs::write(home.join(file), format!("I am {file}")).unwrap();
    }
    #[cfg(unix)]
    for (link, target) in [
        ("page/out.txt", "../private.txt"),
        ("page/up", ".."),
        ("page/env.txt", ".env"),
        ("page/42/index.html", "../../private.txt"),
        ("page/latest", "42"),
    ] {
        std::os::unix::fs::symlink(target, home.join(link)).unwrap();
    }
    let (_server, address) = serve(home, &["--web", "page"]);
    let get = |path: &str| {
        let mut stream = std::net::TcpStream::connect(address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    };
    assert_mentions(get("/"), &["text/html", "no-cache", "I am page/index.html"]);
    assert_mentions(get("/42/start.js"), &["javascript", "immutable"]);
    #[cfg(unix)]
    assert_mentions(get("/latest/start.js"), &["I am page/42/start.js"]);
    let outside = "/../private.txt /%2e%2e/private.txt /42/ /out.txt /up/private.txt /up";
    let hidden = "/.env /%2Eenv /.git /.git/config /.git%2fconfig /42/.npmrc /env.txt";
    for path in outside.split(' ').chain(hidden.split(' ')) {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    Joined::start(home, &[&address.to_string(), "--seat", "bot"]);
}

#[test]
fn an_empty_password_starts_no_server() {
    let home = tempfile::tempdir().unwrap();
    let [mut by_flag, mut by_variable] = [(); 2].map(|()| sparmino(home.path()));
    by_flag.args(["serve", "--listen", "0", "--password", ""]);
    by_variable.args(["serve", "--listen", "0"]).env("SPARMINO_PASSWORD", "");
    for mut command in [by_flag, by_variable] {
        let mut server = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let said = BufReader::new(server.0.stderr.take().unwrap()).lines().next();
        assert_mentions(said.unwrap().unwrap(), &["password is empty"]);
        assert_eq!(server.0.wait().unwrap().code(), Some(1));
    }
}

#[cfg(unix)]
#[test]
fn a_round_that_cannot_be_saved_fails_the_command_after_its_result() {
    use sparmino::online::Visit;
    use sparmino::sim::Handling;

    use crate::harness::wait_for;
    use crate::stress::{FULL_DISK, after};

    let (home, host) = (tempfile::tempdir().unwrap(), super::host());
    let mut ann = Visit::new(super::invitation(&host.own_link(), "Ann"));
    wait_for("the room", || {
        ann.poll();
        ann.link().has_room()
    });
    ann.get_ready(Handling::BOT);
    let mut command =
        after(FULL_DISK, home.path(), &format!("join '{}' --seat bot --save kept", ann.link()));
    let joined = std::thread::spawn(move || command.output().unwrap());
    wait_for("the end", || {
        ann.poll();
        let played = ann.round.iter_mut();
        played
            .filter(|round| round.game().seat(1).unwrap().stats().pieces > 0)
            .for_each(|round| round.give_up());
        joined.is_finished()
    });
    let output = joined.join().unwrap();
    assert_mentions(String::from_utf8_lossy(&output.stdout), &["Ann 0–1"]);
    assert_mentions(String::from_utf8_lossy(&output.stderr), &["cannot write", "not saved"]);
    assert_eq!(output.status.code(), Some(1));
}
