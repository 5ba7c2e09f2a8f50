//! The child process: the only one in which plugin code runs.

mod backtrace;
mod documents;
mod game;
mod host_pipe;
mod loader;
mod losses;

use crate::link::{self, FromRunner, Reply, SharedStatus, ToRunner};
use crate::platform;
use crate::{During, MEMORY_LIMIT};
use game::OpenGame;
use host_pipe::send_to_host;
use std::io::{self, BufReader};
use std::path::Path;
use std::sync::mpsc;
use std::thread;

/// The same on every system, so that a plugin that works on one does not overflow on another.
const STACK_BYTES: usize = 16 << 20;

/// Answers the host that started this process, and ends the process when that host has gone.
pub fn serve(shared_status: &Path) -> io::Result<()> {
    let shared_status: &'static SharedStatus = Box::leak(Box::new(SharedStatus::open(shared_status)?));
    let (from_host, to_host) = platform::take_standard_streams()?;
    host_pipe::connect(to_host);
    platform::exit_on_stack_overflow();
    if let Err(error) = platform::limit_memory(MEMORY_LIMIT) {
        eprintln!("memory cannot be limited here: {error}");
    }

    let (sender, requests) = mpsc::channel();
    thread::Builder::new().name("plugins".to_owned()).stack_size(STACK_BYTES).spawn(move || {
        // A panic in the runner's own code must not leave the host waiting.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| answer(requests, shared_status))).ok();
        std::process::exit(cabinet_sdk::host::PANIC_EXIT_CODE);
    })?;
    // Reading on a thread of its own notices the host's end even while a plugin hangs.
    let (mut from_host, mut buffer) = (BufReader::new(from_host), Vec::new());
    while link::receive(&mut from_host, &mut buffer).is_ok_and(|message| sender.send(message).is_ok()) {}
    platform::exit_at_once()
}

fn answer(requests: mpsc::Receiver<ToRunner>, shared_status: &'static SharedStatus) {
    let mut open: Option<OpenGame> = None;
    for request in requests {
        let reply = match (request, &mut open) {
            (ToRunner::Load { plugins, language, documents }, None) => {
                shared_status.begin(During::Load);
                match loader::load(&plugins, &language, documents, shared_status) {
                    Ok((registry, game)) => {
                        Reply::Done(open.insert(OpenGame::new(registry, game, shared_status, language)).status())
                    }
                    Err(rejection) => Reply::Rejected(Box::new(rejection)),
                }
            }
            (request, Some(open)) => open.answer(request).unwrap_or_else(Reply::Refused),
            (_, None) => Reply::Refused("no game is loaded".to_owned()),
        };
        shared_status.rest();
        send_to_host(&FromRunner::Reply(reply));
    }
}
