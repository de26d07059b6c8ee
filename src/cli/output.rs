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

pub type CommandResult = Result<(), Failure>;

/// Prints a line of results. Unlike `println!`, it does not panic on a closed pipe.
macro_rules! say {
    ($($arguments:tt)*) => {
        std::io::Write::write_all(&mut std::io::stdout(), (format!($($arguments)*) + "\n").as_bytes())
            .map_err($crate::cli::output::Failure::from)
    };
}
pub(super) use say;

pub fn say_json(value: &impl serde::Serialize) -> CommandResult {
    say!("{}", serde_json::to_string_pretty(value).map_err(io::Error::from)?)
}

pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn warn(text: impl Display) {
    remark(format_args!("warning: {text}"));
}

pub fn exit_code(outcome: CommandResult) -> ExitCode {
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

/// A flag that Ctrl-C sets. A second Ctrl-C ends the process at once.
pub fn interrupt_flag() -> &'static AtomicBool {
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPT.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    });
    &INTERRUPT
}

pub fn unless_interrupted() -> CommandResult {
    if INTERRUPT.load(Ordering::Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
}

/// Drawn only on a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {eta} left  {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}
