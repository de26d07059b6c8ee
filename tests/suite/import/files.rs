//! Writes TETR.IO's files.

use serde_json::{Value, json};
use sparmino::replay::Replay;
use sparmino::sim::Match;
use sparmino::tetrio::Imported;

/// It deals ILJOTSZ ITZOSJL STOLJIZ, and its first hole is in column 0.
pub const SEED: u64 = 13_296_001;

/// One player's round. Each tap takes a frame, unless a time is given.
#[derive(Clone)]
pub struct Player {
    name: &'static str,
    options: Value,
    events: Vec<Value>,
    frame: u32,
    /// Pieces, lines, attack, lines sent and garbage rows cleared.
    stats: [u32; 5],
    pub reason: &'static str,
    pub last_board: Option<Vec<&'static str>>,
}

impl Player {
    pub fn new(name: &'static str) -> Self {
        let handling = json!({ "das": 10, "arr": 2, "dcd": 0, "sdf": 6, "safelock": true });
        let options = json!({ "version": 19, "seed": SEED, "hasgarbage": true, "nolockout": true, "handling": handling });
        Self {
            name,
            options,
            events: Vec::new(),
            frame: 0,
            stats: [0; 5],
            reason: "winner",
            last_board: None,
        }
    }

    pub fn option(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.options[name] = value.into();
        self
    }

    pub fn handling(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.options["handling"][name] = value.into();
        self
    }

    pub fn at(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    pub fn event(mut self, kind: &str, data: Value) -> Self {
        self.events.push(json!({ "frame": self.frame, "type": kind, "data": data }));
        self
    }

    pub fn down(self, key: &str, subframe: f64) -> Self {
        self.event("keydown", json!({ "key": key, "subframe": subframe }))
    }

    pub fn up(self, key: &str, subframe: f64) -> Self {
        self.event("keyup", json!({ "key": key, "subframe": subframe }))
    }

    /// Keys as our replays letter them.
    pub fn taps(self, letters: &str) -> Self {
        letters.chars().filter(|&letter| letter != ' ').fold(self, |player, letter| {
            let keys = ["moveLeft", "moveRight", "hardDrop", "rotateCW", "rotateCCW", "hold"];
            let (key, next) = (keys["LRDCAH".find(letter).unwrap()], player.frame + 1);
            player.down(key, 0.2).up(key, 0.7).at(next)
        })
    }

    pub fn message(self, kind: &str, number: u32, lines: u32, heard: u32) -> Self {
        let data = json!({ "type": "garbage", "amt": lines, "iid": number, "ackiid": heard });
        self.event("ige", json!({ "type": kind, "data": data }))
    }

    pub fn attacked(self, number: u32, lines: u32, heard: u32) -> Self {
        self.message("interaction", number, lines, heard).message(
            "interaction_confirm",
            number,
            lines,
            heard,
        )
    }

    pub fn stats(self, stats: [u32; 5]) -> Self {
        Self { stats, ..self }
    }

    pub fn pieces(self, pieces: u32) -> Self {
        self.stats([pieces, 0, 0, 0, 0])
    }

    pub fn loses(self) -> Self {
        Self { reason: "forfeit", ..self }
    }

    pub fn results(&self) -> Value {
        let [pieces, lines, attack, sent, cleared] = self.stats;
        let garbage = json!({ "attack": attack, "sent": sent, "cleared": cleared });
        let stats = json!({ "piecesplaced": pieces, "lines": lines, "garbage": garbage });
        let mut results = json!({ "stats": stats, "gameoverreason": self.reason });
        if let Some(rows) = &self.last_board {
            let cell = |cell: char| match cell {
                '.' => Value::Null,
                'G' => "gb".into(),
                piece => piece.to_ascii_lowercase().to_string().into(),
            };
            let rows = std::iter::repeat_n(&"..........", 40 - rows.len()).chain(rows);
            let board: Vec<Value> = rows.map(|row| row.chars().map(cell).collect()).collect();
            results["game"] = json!({ "board": board });
        }
        results
    }

    pub fn stream(&self) -> Value {
        let Self { events, frame, options, .. } = self.clone().event("end", self.results());
        json!({ "frames": frame, "events": events, "options": options, "results": self.results() })
    }

    /// As files up to version 18 have it.
    pub fn old_stream(&self) -> Value {
        let options = self.clone().option("version", 18).option("username", self.name).options;
        let mut events =
            vec![json!({ "frame": 0, "type": "full", "data": { "options": options } })];
        events.extend(self.clone().event("end", json!({ "export": self.results() })).events);
        for event in events.iter_mut().filter(|event| event["type"] == "ige") {
            event["data"] = json!({ "type": "ige", "data": event["data"] });
        }
        json!({ "frames": self.frame, "events": events })
    }

    pub fn ttr(&self) -> String {
        json!({ "users": [{ "username": self.name }], "replay": self.stream() }).to_string()
    }

    /// The game as it ends, played from the saved text.
    pub fn played(&self) -> Match {
        let replay = Imported::from_text(&self.ttr()).unwrap().rounds.remove(0).unwrap();
        Replay::from_text(&replay.to_text()).unwrap().verify().unwrap()
    }

    pub fn rows(&self) -> Vec<String> {
        self.played().seat(0).unwrap().matrix().to_rows()
    }

    pub fn refusal(&self) -> String {
        let imported = Imported::from_text(&self.ttr()).and_then(|mut file| file.rounds.remove(0));
        imported.expect_err("it should be refused").to_string()
    }
}

pub fn ttrm(rounds: &[&[Player]]) -> String {
    let entrant = |player: &Player| json!({ "username": player.name, "replay": player.stream() });
    let rounds: Vec<Value> =
        rounds.iter().map(|round| round.iter().map(entrant).collect()).collect();
    json!({ "gamemode": "league", "ts": "2026-03-01T12:00:00.000Z", "replay": { "rounds": rounds } }).to_string()
}

/// Takes four lines, and sends them back with an I down the left wall.
pub fn quad(name: &'static str) -> Player {
    Player::new(name).attacked(1, 4, 0).at(30).taps("HD HCLLLLLD").stats([2, 4, 4, 4, 4])
}

/// Ann wins the first and third rounds, and each round lists its winner first.
pub fn match_of_three() -> String {
    let bo = Player::new("bo").taps("DD").pieces(2).at(60);
    let (win, loss) = ([quad("ann"), bo.clone().loses()], [bo, quad("ann").loses()]);
    ttrm(&[&win, &loss, &win])
}
