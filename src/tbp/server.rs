//! Serves our bot to a frontend: it thinks while it waits, and answers at once.

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use serde_json::json;

use super::message::{self, FromBot, ToBot};
use super::state::State;
use crate::bot::{Brain, Budget, Searcher, Thought};
use crate::rules::Ruleset;

/// A first search, over in well under a millisecond, so that there is always an answer.
const FIRST_NODES: u64 = 3_000;
/// By here the beam is as wide as it gets.
const LAST_NODES: u64 = 24_000_000;
/// Each search is this much larger than the last.
const GROWTH: u64 = 3;

/// Speaks the protocol until `quit` or the end of `input`. With `ponders` the search widens for
/// as long as the frontend waits; otherwise each move gets the brain's own budget.
pub fn serve(
    rules: Ruleset,
    brain: Brain,
    ponders: bool,
    input: impl BufRead + Send + 'static,
    output: impl Write,
    mut warn: impl FnMut(String),
) -> io::Result<()> {
    let has_mail = Arc::new(AtomicBool::new(false));
    let (sender, messages) = mpsc::sync_channel(64);
    let flag = has_mail.clone();
    std::thread::spawn(move || {
        for message in message::receive(input).chain([Ok(ToBot::Quit)]) {
            if sender.send(message).is_err() {
                return;
            }
            flag.store(true, Ordering::Relaxed);
        }
    });

    let mut server = Server {
        searcher: Searcher::new(rules),
        brain,
        ponders,
        output,
        state: None,
        thought: None,
        budget: 0,
        spent: 0,
        usual_wait: 0,
    };
    let features = json!(["randomizer", "move_info", message::QUEUED_GARBAGE, message::PROGRESS]);
    let (version, author) = (json!(env!("CARGO_PKG_VERSION")), json!("The Sparmino contributors"));
    message::send(
        &mut server.output,
        &FromBot::Info { name: "Sparmino".to_owned(), version, author, features },
    )?;
    loop {
        has_mail.store(false, Ordering::Relaxed);
        let message = match messages.try_recv() {
            Ok(message) => message,
            Err(_) if server.ponder(&has_mail) => continue,
            Err(_) => messages.recv().unwrap_or(Ok(ToBot::Quit)),
        };
        match message {
            Ok(ToBot::Quit) => return Ok(()),
            Ok(message) => server.handle(message)?.unwrap_or_else(&mut warn),
            Err(rubbish) => warn(format!("ignored {rubbish}")),
        }
    }
}

struct Server<W> {
    searcher: Searcher,
    brain: Brain,
    ponders: bool,
    output: W,
    state: Option<State>,
    /// The last finished search of `state`, and its budget.
    thought: Option<Thought>,
    budget: u64,
    /// Nodes searched for this move, and for recent moves by the time they were asked for.
    spent: u64,
    usual_wait: u64,
}

impl<W: Write> Server<W> {
    /// The outer error ends the session; the inner one is the frontend's mistake.
    fn handle(&mut self, message: ToBot) -> io::Result<Result<(), String>> {
        let changed = match message {
            ToBot::Rules { .. } => return message::send(&mut self.output, &FromBot::Ready).map(Ok),
            ToBot::Suggest => return self.suggest().map(Ok),
            ToBot::Unknown | ToBot::Quit => return Ok(Ok(())),
            ToBot::Stop => Ok(None),
            ToBot::Start(start) => State::from_start(start).map(Some),
            ToBot::NewPiece { piece } => self
                .state
                .take()
                .map(|mut state| state.add_piece(piece).map(|()| state))
                .transpose(),
            ToBot::Play { r#move } => {
                self.searcher.advance(r#move);
                let play =
                    |mut state: State| state.play(r#move, self.searcher.rules()).map(|()| state);
                self.state.take().map(play).transpose()
            }
        };
        (self.state, self.thought, self.budget, self.spent) = (None, None, 0, 0);
        Ok(changed
            .map(|state| self.state = state)
            .map_err(|cause| format!("stopped until the next `start`: {cause}")))
    }

    /// Runs one search, unless there is nothing more to learn.
    fn ponder(&mut self, interrupt: &AtomicBool) -> bool {
        let done = self.thought.is_some() && (!self.ponders || self.budget >= LAST_NODES);
        let position = |state: &State| state.position(self.searcher.rules());
        let Some(position) = self.state.as_ref().and_then(position).filter(|_| !done) else {
            return false;
        };
        // An interrupted search is wasted, so the second aims to end just before the usual request.
        let budget = match self.budget {
            0 => FIRST_NODES,
            last => (last * GROWTH).max(self.usual_wait * 7 / 10).min(LAST_NODES),
        };
        if self.ponders {
            self.brain.budget = Budget::Nodes(budget);
        }
        let never = AtomicBool::new(false);
        let must_finish = self.thought.is_none();
        let thought = self.searcher.think_until(
            &position,
            &self.brain,
            if must_finish { &never } else { interrupt },
        );
        self.spent += thought.nodes;
        if must_finish || !interrupt.load(Ordering::Relaxed) {
            (self.thought, self.budget) = (Some(thought), budget);
        }
        true
    }

    fn suggest(&mut self) -> io::Result<()> {
        if self.thought.is_none() {
            self.ponder(&AtomicBool::new(false));
        }
        self.usual_wait = (self.usual_wait + self.spent) / 2;
        let thought = self.thought.clone().unwrap_or_default();
        let moves = thought.lines.iter().map(|line| line.moves[0]).collect();
        let speed = thought.nodes as f64 / thought.time.as_secs_f64().max(1e-6);
        let depth = thought.best().map_or(0, |line| line.moves.len());
        let move_info = json!({ "nodes": self.spent, "nps": speed.round(), "depth": depth });
        message::send(&mut self.output, &FromBot::Suggestion { moves, move_info })
    }
}
