//! `cabinet completions`.

use anyhow::Result;
use std::io::Write;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The shell to write them for
    shell: clap_complete::Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<()> {
    // Buffered, because the generators panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "cabinet", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
