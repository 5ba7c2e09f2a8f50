//! The `cabinet` executable: the launcher's window, the command line, and the runner that both of them start.

// Printing goes through `terminal`, which escapes it and survives a closed pipe.
#![warn(clippy::print_stdout, clippy::print_stderr)]
#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

mod cli;
mod commands;
mod globals;
mod terminal;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "no-console")]
    let is_heard = cabinet_runtime::attach_console();
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::eprint(format!("error: {error}"));
            #[cfg(feature = "no-console")]
            if !is_heard {
                cabinet_engine::show_error_box(error);
            }
            ExitCode::FAILURE
        }
    }
}
