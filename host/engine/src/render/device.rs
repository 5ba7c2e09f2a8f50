//! Chooses the graphics device, at the start and whenever the one in use fails.

use super::gpu::Gpu;
use crate::resources::WindowError;
use bevy::{
    prelude::Resource,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use wgpu::{AdapterInfo, DeviceType, PowerPreference};

/// A device that is lost twice within this time is not tried a third time.
const SETTLING_TIME: Duration = Duration::from_secs(10);

/// The system's graphics devices, and what has become of those that were tried.
#[derive(Resource)]
pub(crate) struct Devices {
    pub(super) instance: wgpu::Instance,
    given_up: Vec<AdapterInfo>,
    last_loss: Option<Instant>,
    /// Why the last one failed.
    failure: String,
}

impl Devices {
    pub fn new() -> Self {
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(descriptor.with_env());
        Self { instance, given_up: Vec::new(), last_loss: None, failure: "no driver answered".into() }
    }

    /// Opens the best device that is left for Bevy, which left to do this itself panics when there is none.
    /// `surface` is the window's, once there is a window.
    pub fn open(&mut self, surface: Option<&wgpu::Surface>) -> Result<(RenderCreation, AdapterInfo), WindowError> {
        let (adapter, Gpu { device, queue }) = self.find(surface)?;
        let info = adapter.get_info();
        tracing::info!("drawing with {} ({:?})", info.name, info.backend);
        let creation = RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(info.clone())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(self.instance.clone()))),
        );
        Ok((creation, info))
    }

    pub(super) fn find(&mut self, surface: Option<&wgpu::Surface>) -> Result<(wgpu::Adapter, Gpu), WindowError> {
        let mut adapters = block_on(self.instance.enumerate_adapters(wgpu::Backends::all()));
        adapters.retain(|adapter| !self.given_up.contains(&adapter.get_info()));
        adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
        let saves_power = PowerPreference::from_env() == Some(PowerPreference::LowPower);
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            DeviceType::IntegratedGpu if saves_power => 0,
            DeviceType::DiscreteGpu => 1,
            DeviceType::IntegratedGpu => 2,
            DeviceType::Other | DeviceType::VirtualGpu => 3,
            DeviceType::Cpu => 4,
        });
        for adapter in adapters {
            let descriptor = wgpu::DeviceDescriptor {
                required_limits: adapter.limits(),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            };
            match block_on(adapter.request_device(&descriptor)) {
                Ok((device, queue)) => return Ok((adapter, Gpu { device, queue })),
                Err(error) => self.give_up(&adapter.get_info(), &error.to_string()),
            }
        }
        Err(WindowError::Graphics(self.failure.clone()))
    }

    /// That device is not opened again.
    pub(super) fn give_up(&mut self, device: &AdapterInfo, reason: &str) {
        self.failure = format!("{} ({:?}): {reason}", device.name, device.backend);
        tracing::warn!("gave up drawing with {}", self.failure);
        self.given_up.push(device.clone());
    }

    /// A driver's reset or update loses a device that can then be opened again.
    pub(super) fn note_loss(&mut self, device: &AdapterInfo) {
        if self.last_loss.replace(Instant::now()).is_some_and(|last| last.elapsed() < SETTLING_TIME) {
            self.give_up(device, "it keeps being lost");
        }
    }
}
