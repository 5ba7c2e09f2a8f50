//! Lines for the host's log file, which names the plugin on each.

use crate::abi::services;

/// Notes something that helps to follow what happened.
pub fn info(message: &str) {
    services::log(services::INFO, message);
}

/// Notes something that is probably a mistake.
pub fn warn(message: &str) {
    services::log(services::WARN, message);
}
