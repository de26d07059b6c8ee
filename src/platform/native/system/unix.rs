//! Linux and macOS.

use std::fs::{File, TryLockError};
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

pub use cpu_time::ThreadTime as ThreadClock;
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

/// A file system without locks is no reason not to write.
pub fn claim(file: &File) {
    let _ = file.try_lock();
}

/// Whether some copy of the game is writing the file. Two who ask at once do not see each other.
pub fn is_claimed(path: &Path) -> io::Result<bool> {
    Ok(matches!(File::open(path)?.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

pub fn leave_own_console() {}

pub fn alert(_text: &str) {}

/// Reaches a child's whole process group, since a command may be a script that starts the bot.
pub struct Leash(Pid);

impl Leash {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_raw(child.id() as i32);
        Ok((child, Self(leader)))
    }

    /// Of all its threads so far. macOS does not tell.
    pub fn cpu_time(&self) -> Option<Duration> {
        cfg_select! {
            target_os = "linux" => {
                let clock = nix::time::clock_getcpuclockid(self.0);
                clock.and_then(|clock| clock.now()).ok().map(Duration::from)
            }
            _ => None,
        }
    }

    pub fn set_running(&self, running: bool) {
        let _ = killpg(self.0, if running { Signal::SIGCONT } else { Signal::SIGSTOP });
    }

    pub fn kill(&self) {
        let _ = killpg(self.0, Signal::SIGKILL);
    }
}
