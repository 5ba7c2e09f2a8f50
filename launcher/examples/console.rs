//! `cabinet.com` in the Windows download, which runs the `cabinet.exe` beside it and waits.
//!
//! A shell does not wait for a program that has no console, nor learn its exit code. For a typed `cabinet` it prefers
//! this one, which has a console for the other to use.

use std::process::{self, Command};
use std::{env, io};

fn main() -> io::Result<()> {
    let status = Command::new(env::current_exe()?.with_extension("exe")).args(env::args_os().skip(1)).status()?;
    process::exit(status.code().unwrap_or(1))
}
