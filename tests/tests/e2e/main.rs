//! End-to-end tests: the real executable, with the real libraries in the real runner.

mod check;
mod example_mods;
mod install;
mod scaffold;
mod shelf;
mod content;
mod faults;
mod layout;
mod libraries;
mod merge_td;
mod reload;
mod replays;
mod saves;
mod sdk_growth;
mod window;
mod gurps_sheets;
mod gurps_sheets_window;
mod window_screens;
mod survivors;
