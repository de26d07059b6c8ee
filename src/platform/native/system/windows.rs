//! Windows.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
/// Windows counts a thread's own time in steps of 15.6 ms, which is longer than a move or a frame.
pub use std::time::Instant as ThreadClock;

use windows_sys::Win32::Foundation::{ERROR_SHARING_VIOLATION, FILETIME, HANDLE};
use windows_sys::Win32::Storage::FileSystem::{FILE_SHARE_DELETE, FILE_SHARE_READ};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, GetProcessTimes};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtSuspendProcess(process: HANDLE) -> i32;
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Having the file open for writing is the claim. A lock would shut readers out too.
pub fn claim(_: &File) {}

/// Whether some program is writing the file.
pub fn is_claimed(path: &Path) -> io::Result<bool> {
    match File::options().read(true).share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION as i32) => Ok(true),
        opened => opened.map(|_| false),
    }
}

/// Closes the console that a double click brought up, and leaves a shell's alone.
pub fn leave_own_console() {
    let mut sharers = [0; 2];
    // SAFETY: the list is as long as it is said to be.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 && io::stderr().is_terminal() {
            FreeConsole();
            // A child cannot be started with handles to a console that is gone.
            for handle in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(handle, null_mut());
            }
        }
    }
}

/// Shows an error that would be printed nowhere.
pub fn alert(text: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let text = Vec::from_iter(text.encode_utf16().chain([0]));
        // SAFETY: both texts end in a zero.
        unsafe {
            MessageBoxW(null_mut(), text.as_ptr(), windows_sys::w!("Sparmino"), MB_ICONERROR)
        };
    }
}

/// A child in a job object, so that whatever it starts ends with it, or with us.
pub struct Leash {
    process: OwnedHandle,
    job: Mutex<Option<win32job::Job>>,
    /// Suspensions add up, so each needs exactly one resumption.
    is_running: AtomicBool,
}

impl Leash {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // This fails if the child has ended already, which its silence will tell.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        let process = child.as_handle().try_clone_to_owned()?;
        Ok((child, Self { process, job: Mutex::new(Some(job)), is_running: true.into() }))
    }

    /// Of all its threads so far, in steps of 15.6 ms.
    pub fn cpu_time(&self) -> Option<Duration> {
        let mut times = [FILETIME::default(); 4];
        let [start, end, kernel, user] = &mut times;
        // SAFETY: the handle is owned, and each pointer is to a value of its own.
        let is_known =
            unsafe { GetProcessTimes(self.process.as_raw_handle(), start, end, kernel, user) } != 0;
        let nanoseconds = |time: &FILETIME| {
            100 * (u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime))
        };
        is_known.then(|| Duration::from_nanos(nanoseconds(kernel) + nanoseconds(user)))
    }

    pub fn set_running(&self, running: bool) {
        if self.is_running.swap(running, Ordering::Relaxed) != running {
            let change = if running { NtResumeProcess } else { NtSuspendProcess };
            // SAFETY: the handle is owned.
            unsafe { change(self.process.as_raw_handle()) };
        }
    }

    pub fn kill(&self) {
        *self.job.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}
