//! Everything about processes that differs between systems.

#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

/// A path that starts this very program, even if its file has since been replaced.
pub(crate) fn own_executable() -> PathBuf {
    let running = PathBuf::from("/proc/self/exe");
    std::env::current_exe().ok().filter(|path| path.is_file()).unwrap_or(running)
}

/// Has large blocks of memory go back to the system as they are freed. Left alone, glibc keeps blocks as large as the
/// largest that it has seen freed, so that each reload of a library would leave the window megabytes larger.
pub fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the calls take plain numbers, and lock the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 19);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 1 << 21);
    }
}

/// How the system stopped a process.
pub(crate) enum Stop {
    /// It touched memory or ran an instruction that it may not; with the system's name for that.
    Crashed(String),
    /// Its stack ran out.
    #[cfg_attr(unix, expect(dead_code, reason = "there, only Rust's own message tells"))]
    StackOverflow,
    Aborted,
    Killed,
    Exited(i32),
}

#[cfg(unix)]
mod system {
    use super::{Command, ExitStatus, File, Stop, io};
    use std::os::fd::{AsFd, AsRawFd};
    use std::os::unix::process::ExitStatusExt;

    /// Here every program has its parent's terminal already.
    pub fn attach_console() -> bool {
        true
    }

    pub(crate) fn hide_console(command: &mut Command) -> &mut Command {
        command
    }

    /// Here Rust sees to that.
    pub(crate) fn exit_on_stack_overflow() {}

    pub(crate) fn take_standard_streams() -> io::Result<(File, File)> {
        let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        let nothing = File::open("/dev/null")?;
        for (source, stream) in [(nothing.as_raw_fd(), libc::STDIN_FILENO), (libc::STDERR_FILENO, libc::STDOUT_FILENO)]
        {
            // SAFETY: both descriptors are open, and no Rust object owns the standard streams' numbers.
            if unsafe { libc::dup2(source, stream) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        #[cfg(target_os = "linux")]
        // SAFETY: the descriptor is open. A larger pipe only lets a crowd's frame cross in fewer turns.
        unsafe {
            libc::fcntl(output.as_raw_fd(), libc::F_SETPIPE_SZ, 1 << 20);
        }
        Ok((input, output))
    }

    pub(crate) fn limit_memory(bytes: u64) -> io::Result<()> {
        // A core file of that size would hold up the recovery.
        let no_core = (libc::RLIMIT_CORE, 0);
        // macOS refuses a limit below the address space that a process starts with, which is far more than this.
        let data = (!cfg!(target_os = "macos")).then_some((libc::RLIMIT_DATA, bytes));
        for (resource, most) in [no_core].into_iter().chain(data) {
            let limit = libc::rlimit { rlim_cur: most, rlim_max: most };
            // SAFETY: the pointer is to a live `rlimit`.
            if unsafe { libc::setrlimit(resource, &raw const limit) } != 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    }

    pub(crate) fn exit_at_once() -> ! {
        // SAFETY: it takes no pointer. Unlike `exit`, it runs none of a plugin's destructors, which could hang.
        unsafe { libc::_exit(0) }
    }

    pub(crate) fn how_stopped(status: ExitStatus) -> Stop {
        match status.signal() {
            None => Stop::Exited(status.code().unwrap_or_default()),
            Some(libc::SIGABRT) => Stop::Aborted,
            Some(libc::SIGSEGV) => Stop::Crashed("segmentation fault".to_owned()),
            Some(libc::SIGBUS) => Stop::Crashed("bus error".to_owned()),
            Some(libc::SIGILL | libc::SIGTRAP) => Stop::Crashed("illegal instruction".to_owned()),
            Some(libc::SIGFPE) => Stop::Crashed("arithmetic fault".to_owned()),
            Some(_) => Stop::Killed,
        }
    }
}

#[cfg(windows)]
mod system {
    use super::{Command, ExitStatus, File, Stop, io};
    use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
    use std::os::windows::process::CommandExt;
    use windows_sys::Win32::Foundation::{STATUS_ACCESS_VIOLATION, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };
    use windows_sys::Win32::System::JobObjects as jobs;
    use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, GetCurrentProcess, TerminateProcess};

    /// Lets a program without a console of its own use its parent's. Returns whether anyone will read `stderr`.
    pub fn attach_console() -> bool {
        let given = [
            (STD_INPUT_HANDLE, io::stdin().as_raw_handle()),
            (STD_OUTPUT_HANDLE, io::stdout().as_raw_handle()),
            (STD_ERROR_HANDLE, io::stderr().as_raw_handle()),
        ];
        // SAFETY: the calls take plain numbers, and handles that stay open for as long as the process runs.
        unsafe {
            AttachConsole(ATTACH_PARENT_PROCESS);
            // Attaching can undo a shell's redirections.
            for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
                SetStdHandle(stream, handle);
            }
        }
        !io::stderr().as_raw_handle().is_null()
    }

    /// Without this, a console would flash up for a child of a program that has none.
    pub(crate) fn hide_console(command: &mut Command) -> &mut Command {
        command.creation_flags(CREATE_NO_WINDOW)
    }

    /// Wine has too little stack left to handle an overflow, and ends only the thread, which would look like a hang.
    pub(crate) fn exit_on_stack_overflow() {
        // SAFETY: a handler is given a struct that begins with a pointer to a record, which begins with the code.
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AddVectoredExceptionHandler(first: u32, handler: extern "system" fn(&&i32) -> i32) -> usize;
        }
        const NOT_HANDLED: i32 = 0;
        extern "system" fn handle(code: &&i32) -> i32 {
            if **code == STATUS_STACK_OVERFLOW {
                // SAFETY: the handle is this process's own.
                unsafe { TerminateProcess(GetCurrentProcess(), STATUS_STACK_OVERFLOW as u32) };
            }
            NOT_HANDLED
        }
        AddVectoredExceptionHandler(1, handle);
    }

    pub(crate) fn take_standard_streams() -> io::Result<(File, File)> {
        let input = File::from(io::stdin().as_handle().try_clone_to_owned()?);
        let output = File::from(io::stdout().as_handle().try_clone_to_owned()?);
        let nothing = File::open("NUL")?.into_raw_handle();
        for (stream, handle) in [(STD_INPUT_HANDLE, nothing), (STD_OUTPUT_HANDLE, io::stderr().as_raw_handle())] {
            // SAFETY: both handles stay open for as long as the process runs.
            if unsafe { SetStdHandle(stream, handle) } == 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok((input, output))
    }

    pub(crate) fn limit_memory(bytes: u64) -> io::Result<()> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            jobs::JOB_OBJECT_LIMIT_PROCESS_MEMORY | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        limits.ProcessMemoryLimit = usize::try_from(bytes).unwrap_or(usize::MAX);
        // SAFETY: the pointer and size are those of a live struct of the class named; a null job only fails the calls.
        let limited = unsafe {
            let job = jobs::CreateJobObjectW(std::ptr::null(), std::ptr::null());
            let (class, size) = (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            jobs::SetInformationJobObject(job, class, (&raw const limits).cast(), size) != 0
                && jobs::AssignProcessToJobObject(job, GetCurrentProcess()) != 0
        };
        if limited { Ok(()) } else { Err(io::Error::last_os_error()) }
    }

    pub(crate) fn exit_at_once() -> ! {
        // SAFETY: the handle is this process's own. Unlike `exit`, it runs none of a plugin's destructors.
        unsafe { TerminateProcess(GetCurrentProcess(), 0) };
        std::process::exit(0)
    }

    pub(crate) fn how_stopped(status: ExitStatus) -> Stop {
        match status.code() {
            None => Stop::Killed,
            Some(STATUS_ACCESS_VIOLATION) => Stop::Crashed("access violation".to_owned()),
            Some(STATUS_STACK_OVERFLOW) => Stop::StackOverflow,
            Some(STATUS_STACK_BUFFER_OVERRUN) => Stop::Aborted,
            Some(exception) if exception < 0 => Stop::Crashed(format!("exception {exception:#x}")),
            Some(code) => Stop::Exited(code),
        }
    }
}

/// `take_standard_streams` gives this process's input and output to the caller alone: from then on `stdin` is empty,
/// and `println!` writes to `stderr`.
pub(crate) use system::{
    exit_at_once, exit_on_stack_overflow, hide_console, how_stopped, limit_memory, take_standard_streams,
};

pub use system::attach_console;
