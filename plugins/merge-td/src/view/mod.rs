//! Screens, drawing and input.

use crate::MergeTd;
use cabinet_sdk::view::{Stage, View};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Screens;

impl View<MergeTd> for Screens {
    fn steer(&mut self, cx: &mut Stage<MergeTd>) {
        cx.run_at(1.0);
    }

    fn draw(&mut self, _: &mut Stage<MergeTd>) {}
}
