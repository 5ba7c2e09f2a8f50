//! Screens, drawing and input.

use crate::Survivors;
use cabinet_sdk::view::{Stage, View};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Screens {}

impl View<Survivors> for Screens {
    fn steer(&mut self, cx: &mut Stage<Survivors>) {
        cx.run_at(1.0);
    }

    fn draw(&mut self, _: &mut Stage<Survivors>) {}
}
