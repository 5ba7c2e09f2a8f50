use cabinet_runtime::Quality;

/// What a quality setting means to the renderer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Preset {
    pub samples: u32,
    pub shadow_side: u32,
    pub soft_shadows: bool,
    /// Off, only scenery casts and receives shadows, so that it and its shadow map can be drawn once and kept.
    pub moving_shadows: bool,
}

impl Preset {
    pub fn new(quality: Quality) -> Self {
        match quality {
            Quality::Low => Self { samples: 1, shadow_side: 2048, soft_shadows: false, moving_shadows: false },
            Quality::Medium | Quality::Auto => {
                Self { samples: 4, shadow_side: 2048, soft_shadows: false, moving_shadows: true }
            }
            Quality::High => Self { samples: 4, shadow_side: 4096, soft_shadows: true, moving_shadows: true },
        }
    }
}
