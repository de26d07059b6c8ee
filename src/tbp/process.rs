//! A foreign bot's process: its pipes, its CPU time, and its end.

use std::io::BufReader;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::message::{self, FromBot, ToBot};
use crate::platform::Leash;
use crate::words::msg;

const POLL: Duration = Duration::from_millis(20);
/// How long a bot gets to end by itself.
const GRACE: Duration = Duration::from_millis(100);

/// The bots that run; `None` once the program is ending, when no more may start.
static RUNNING: Mutex<Option<Vec<Arc<Leash>>>> = Mutex::new(Some(Vec::new()));

fn running() -> MutexGuard<'static, Option<Vec<Arc<Leash>>>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For the program's end. Each bot has a process group of its own, which our signals miss.
pub fn end_all_bots() {
    running().take().into_iter().flatten().for_each(|bot| bot.kill());
}

/// A command is split into words as a shell would, but never given to one.
pub fn command_words(command: &str) -> Result<Vec<String>, String> {
    // Backslashes separate folders on Windows.
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    shell_words::split(&escaped)
        .map_err(|error| format!("cannot read the command `{command}`: {error}"))
}

pub struct Process {
    child: Child,
    pub leash: Arc<Leash>,
    // Both pipes have a thread, so that a bot that neither reads nor writes cannot block us.
    outbox: Sender<ToBot>,
    inbox: Receiver<Result<FromBot, String>>,
}

impl Process {
    pub fn start(command: &str) -> Result<Self, String> {
        let words = command_words(command)?;
        let (program, arguments) =
            words.split_first().ok_or(msg!("problem-no-command").english())?;
        let mut launch = Command::new(program);
        launch.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut running = running();
        let bots = running.as_mut().ok_or("Sparmino is closing")?;
        let (mut child, leash) = Leash::spawn(&mut launch).map_err(|error| {
            msg!("problem-cannot-start", program = program, cause = error).english()
        })?;
        let leash = Arc::new(leash);
        bots.push(leash.clone());
        drop(running);

        let (outbox, outgoing) = mpsc::channel();
        let (incoming, inbox) = mpsc::sync_channel(64);
        if let (Some(mut input), Some(output)) = (child.stdin.take(), child.stdout.take()) {
            std::thread::spawn(move || {
                outgoing.iter().try_for_each(|message| message::send(&mut input, &message))
            });
            let lines = message::receive(BufReader::new(output));
            std::thread::spawn(move || { lines }.try_for_each(|line| incoming.send(line)));
        }
        Ok(Self { child, leash, outbox, inbox })
    }

    /// A bot that has gone is noticed when it next should answer.
    pub fn send(&self, message: ToBot) {
        let _ = self.outbox.send(message);
    }

    /// The first message that `pick` accepts.
    pub fn receive<T>(
        &mut self,
        deadline: Instant,
        abandon: &AtomicBool,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, String> {
        while Instant::now() < deadline && !abandon.load(Ordering::Relaxed) {
            match self.inbox.recv_timeout(POLL) {
                Ok(Ok(FromBot::Error { reason })) => {
                    return Err(format!(
                        "it reported an error: {}",
                        crate::files::printable(&reason, 200)
                    ));
                }
                Ok(Ok(message)) => {
                    if let Some(picked) = pick(message) {
                        return Ok(picked);
                    }
                }
                Ok(Err(rubbish)) => return Err(format!("it printed {rubbish}")),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(self.await_exit().map_or_else(
                        || "it closed its output".to_owned(),
                        |status| format!("it ended ({status})"),
                    ));
                }
            }
        }
        Err(msg!("problem-too-slow").english())
    }

    fn await_exit(&mut self) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.leash.set_running(true);
        self.send(ToBot::Quit);
        self.await_exit();
        self.leash.kill();
        running().iter_mut().for_each(|bots| bots.retain(|bot| !Arc::ptr_eq(bot, &self.leash)));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
