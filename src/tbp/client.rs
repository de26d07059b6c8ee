//! Asks a foreign bot for moves, as a frontend.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::message::{FromBot, QUEUED_GARBAGE, ToBot};
use super::process::Process;
use super::state::State;
use crate::bot::Position;
use crate::rules::{Placement, Ruleset};

/// How long a bot that has no move yet is asked again.
const SECOND_THOUGHTS: Duration = Duration::from_secs(1);
/// A bot whose CPU time stands still for this long is waiting to be asked.
const IDLE: Duration = Duration::from_millis(60);

/// What a foreign bot is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLimits {
    /// Thinking time a move.
    pub allowance: Duration,
    /// Counts that in CPU time and suspends the bot between moves, where the platform can.
    pub metered: bool,
    /// How long an answer may take before the bot forfeits.
    pub patience: Duration,
}

impl Default for TimeLimits {
    fn default() -> Self {
        Self {
            allowance: Duration::from_millis(20),
            metered: false,
            patience: Duration::from_secs(10),
        }
    }
}

pub struct ForeignBot {
    process: Process,
    limits: TimeLimits,
    rules: Ruleset,
    /// MisaMino's port searches on `play`, before it has all its previews.
    restarts_every_move: bool,
    reads_garbage: bool,
    /// What the bot was last asked about, and its answer in its own words and as played.
    last: Option<(State, Placement, Placement)>,
    /// Its CPU time when it was ready, and when it last answered.
    cpu_marks: Option<(Duration, Duration)>,
    /// The nodes that it says it has searched.
    pub nodes: u64,
}

impl ForeignBot {
    pub fn launch(
        command: &str,
        rules: &Ruleset,
        limits: TimeLimits,
        abandon: &AtomicBool,
    ) -> Result<Self, String> {
        let mut process = Process::start(command)?;
        let deadline = Instant::now() + limits.patience;
        let (name, features) = process.receive(deadline, abandon, |message| match message {
            FromBot::Info { name, features, .. } => Some((name, features)),
            _ => None,
        })?;
        process.send(ToBot::Rules { randomizer: json!("seven_bag") });
        process.receive(deadline, abandon, |message| {
            matches!(message, FromBot::Ready).then_some(())
        })?;
        let cpu_marks = process.leash.cpu_time().map(|cpu| (cpu, cpu));
        let restarts_every_move = name.to_lowercase().contains("misamino");
        Ok(Self {
            process,
            limits,
            rules: rules.clone(),
            restarts_every_move,
            reads_garbage: features
                .as_array()
                .is_some_and(|all| all.contains(&json!(QUEUED_GARBAGE))),
            last: None,
            cpu_marks,
            nodes: 0,
        })
    }

    /// The CPU time that its moves have taken, where the platform tells.
    pub fn cpu_time(&self) -> Option<Duration> {
        self.cpu_marks.map(|(ready, answered)| answered.saturating_sub(ready))
    }

    /// Its most preferred move among `legal`, or why it forfeits.
    pub fn suggest(
        &mut self,
        position: &Position,
        legal: &[Placement],
        abandon: &AtomicBool,
    ) -> Result<Placement, String> {
        if self.limits.metered {
            self.process.leash.set_running(true);
        }
        let state = State::of(position, self.reads_garbage);
        self.bring_up_to(&state);
        self.let_think(abandon);
        let suggested = self.ask(abandon)?;
        if self.limits.metered {
            self.process.leash.set_running(false);
        }
        self.cpu_marks =
            self.cpu_marks.zip(self.process.leash.cpu_time()).map(|((ready, _), now)| (ready, now));

        let (words, played) = suggested
            .iter()
            .find_map(|&words| Some((words, legal_version(words, legal)?)))
            .ok_or_else(|| format!("it suggested an illegal move, {}", suggested[0].location))?;
        self.last = Some((state, words, played));
        Ok(played)
    }

    /// Says `play` if the last move led here, so that the bot keeps its work. Only `start` can
    /// tell of garbage, risen or queued, so otherwise the bot is started afresh.
    fn bring_up_to(&mut self, state: &State) {
        if let Some((mut known, words, played)) = self.last.take() {
            let follows = !self.restarts_every_move
                && words.spin == played.spin
                && known.play(played, &self.rules).is_ok();
            if let Some(pieces) = known.pieces_missing_from(state).filter(|_| follows) {
                self.process.send(ToBot::Play { r#move: words });
                pieces.iter().for_each(|&piece| self.process.send(ToBot::NewPiece { piece }));
                return;
            }
            self.process.send(ToBot::Stop);
        }
        self.process.send(ToBot::Start(state.to_start()));
    }

    fn let_think(&self, abandon: &AtomicBool) {
        let started = Instant::now();
        let mut last_change = (started, Duration::ZERO);
        while !abandon.load(Ordering::Relaxed)
            && started.elapsed() < self.limits.allowance + self.limits.patience
        {
            let cpu = self
                .cpu_marks
                .zip(self.process.leash.cpu_time())
                .map(|((_, answered), now)| now.saturating_sub(answered));
            let used = cpu.filter(|_| self.limits.metered).unwrap_or_else(|| started.elapsed());
            if used != last_change.1 {
                last_change = (Instant::now(), used);
            }
            if used >= self.limits.allowance || last_change.0.elapsed() > IDLE {
                return;
            }
            std::thread::sleep(
                ((self.limits.allowance - used) / 2).clamp(Duration::from_micros(300), IDLE / 4),
            );
        }
    }

    /// Never empty.
    fn ask(&mut self, abandon: &AtomicBool) -> Result<Vec<Placement>, String> {
        let started = Instant::now();
        loop {
            self.process.send(ToBot::Suggest);
            let (moves, info) = self.process.receive(
                Instant::now() + self.limits.patience,
                abandon,
                |message| match message {
                    FromBot::Suggestion { moves, move_info } => Some((moves, move_info)),
                    _ => None,
                },
            )?;
            if !moves.is_empty() {
                self.nodes =
                    self.nodes.saturating_add(info["nodes"].as_f64().unwrap_or(0.0) as u64);
                return Ok(moves);
            }
            if self.restarts_every_move
                || started.elapsed() > SECOND_THOUGHTS.min(self.limits.patience)
            {
                return Err("it has no move".to_owned());
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// Bots judge spins by rules of their own, so one that cannot be had gives way to the best that can.
pub fn legal_version(suggested: Placement, legal: &[Placement]) -> Option<Placement> {
    let wanted = suggested.canonical();
    let same_cells = legal.iter().filter(|placement| placement.location == wanted.location);
    same_cells.max_by_key(|placement| (placement.spin == wanted.spin, placement.spin)).copied()
}
