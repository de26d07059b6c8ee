//! Printing, failing and being interrupted, the same way in every command.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use crate::files::{OutOfRange, Problem};

const INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    File(#[from] Problem),
    #[error(transparent)]
    Range(#[from] OutOfRange),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("interrupted")]
    Interrupted,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Message(message.to_owned())
    }
}

pub type CommandResult = Result<(), Failure>;

/// Prints a line of results. Unlike `println!`, it does not panic on a closed pipe.
macro_rules! say {
    ($($arguments:tt)*) => {
        $crate::cli::output::say_line(format!($($arguments)*))
    };
}
pub(super) use say;

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// A closed pipe does not end the command, whose exit code must still say how it went.
pub fn say_line(line: String) -> CommandResult {
    match io::stdout().write_all((line + "\n").as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            READER_HAS_LEFT.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => Ok(written?),
    }
}

/// Ends a command that has nothing to give but its output, once nobody reads that.
pub fn while_read() -> CommandResult {
    if READER_HAS_LEFT.load(Ordering::Relaxed) {
        return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
    }
    Ok(())
}

pub fn say_json(value: &impl serde::Serialize) -> CommandResult {
    say!("{}", serde_json::to_string_pretty(value).map_err(io::Error::from)?)
}

pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn warn(text: impl Display) {
    remark(format_args!("warning: {text}"));
}

/// Tells of a part that has failed, and gives its entry in a JSON report.
pub fn failed(problem: &Problem) -> serde_json::Value {
    remark(format_args!("error: {problem}"));
    serde_json::json!({ "ok": false, "error": problem.to_string() })
}

/// Fails if any of a command's `reports` is not ok, and counts those before `words`.
pub fn unless_failed(reports: &[serde_json::Value], words: &str) -> CommandResult {
    match reports.iter().filter(|report| report["ok"] == false).count() {
        0 => Ok(()),
        failures => Err(format!("{failures} of {} {words}", reports.len()).into()),
    }
}

pub fn exit_code(outcome: CommandResult) -> ExitCode {
    // A thread that still waits for a bot is not unwound, and so would not end it.
    crate::tbp::end_all_bots();
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(Failure::Interrupted) => ExitCode::from(INTERRUPTED),
        Err(failure) => {
            remark(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}

static INTERRUPT: AtomicBool = AtomicBool::new(false);

/// A flag that Ctrl-C sets.
pub fn interrupt_flag() -> &'static AtomicBool {
    on_interrupt(|| {});
    &INTERRUPT
}

/// Calls `wind_down` on Ctrl-C, SIGTERM or a hang-up. A second signal ends the process at once.
pub fn on_interrupt(wind_down: fn()) {
    let handler = move || {
        if INTERRUPT.swap(true, Ordering::Relaxed) {
            crate::tbp::end_all_bots();
            std::process::exit(INTERRUPTED.into());
        }
        wind_down();
    };
    // This fails if we were started to ignore a signal, as `nohup` has us ignore hang-ups.
    if ctrlc::try_set_handler(handler).is_err() {
        #[cfg(unix)]
        let _ = nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block();
        // Without a handler a signal still ends the process, only less tidily.
        let _ = ctrlc::set_handler(handler);
    }
}

pub fn unless_interrupted() -> CommandResult {
    if INTERRUPT.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Drawn only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}
