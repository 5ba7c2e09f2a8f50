//! What games and behaviours talk about.

mod actor;
mod message;
mod name;
mod stats;
pub mod words;

pub use actor::{Actor, ActorId};
pub use message::{Effect, Event, Message};
pub(crate) use name::table;
pub use name::{Name, Word};
pub use stats::{Stats, Tags};
