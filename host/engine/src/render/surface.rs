use super::gpu::Gpu;
use bevy::{math::UVec2, window::RawHandleWrapper};
use wgpu::{CurrentSurfaceTexture, PresentMode, SurfaceConfiguration, TextureFormat, TextureUsages};

/// The first frames of a swap chain can be lost while the system is still putting it on the screen.
const DOUBTFUL_FRAMES: u8 = 2;

/// The window's swap chain, in a format that stores sRGB values as they are given.
///
/// Bevy's own is always an sRGB format, which converts every pixel that is written or blended, and its cameras
/// reach it through one more full-screen copy.
pub(super) struct Surface {
    surface: wgpu::Surface<'static>,
    configuration: SurfaceConfiguration,
    /// How many frames in a row have not quite suited the window.
    suboptimal: u8,
    presented: u8,
}

/// Call this on the main thread.
pub(super) fn create(instance: &wgpu::Instance, window: &RawHandleWrapper) -> Result<wgpu::Surface<'static>, String> {
    #[expect(unsafe_code, reason = "Bevy lends a window's handle in no other way")]
    // SAFETY: the handle is used on the main thread, as some platforms demand, and it keeps the window alive.
    let handle = unsafe { window.get_handle() };
    instance.create_surface(handle).map_err(|error| error.to_string())
}

impl Surface {
    /// Call this on the main thread.
    pub fn new(instance: &wgpu::Instance, adapter: &wgpu::Adapter, window: &RawHandleWrapper) -> Result<Self, String> {
        let surface = create(instance, window)?;
        let plain = |format: &TextureFormat| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm);
        let capabilities = surface.get_capabilities(adapter);
        let usage = capabilities.usages & (TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_DST);
        let format = capabilities.formats.into_iter().find(plain);
        let (Some(format), Some(defaults)) = (format, surface.get_default_config(adapter, 1, 1)) else {
            return Err("it cannot draw to this display".into());
        };
        // A graphics card draws one frame while the next is prepared. A software renderer would only show it later.
        let desired_maximum_frame_latency = if adapter.get_info().device_type == wgpu::DeviceType::Cpu { 1 } else { 2 };
        // With no width yet, it differs from whatever the first frame wants.
        let configuration = SurfaceConfiguration { format, usage, width: 0, desired_maximum_frame_latency, ..defaults };
        Ok(Self { surface, configuration, suboptimal: 0, presented: 0 })
    }

    pub fn format(&self) -> TextureFormat {
        self.configuration.format
    }

    /// `None` while the window cannot be drawn to. Call this on the main thread.
    pub fn acquire(
        &mut self,
        (instance, window): (&wgpu::Instance, &RawHandleWrapper),
        gpu: &Gpu,
        size: UVec2,
        vsync: bool,
    ) -> Option<wgpu::SurfaceTexture> {
        let present_mode = if vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
        let wanted = SurfaceConfiguration { width: size.x, height: size.y, present_mode, ..self.configuration.clone() };
        // Only once, since on some drivers no configuration ever suits.
        let mut stale = wanted != self.configuration || self.suboptimal == 1;
        self.configuration = wanted;
        for _ in 0..2 {
            if std::mem::take(&mut stale) {
                self.surface.configure(&gpu.device, &self.configuration);
            }
            match self.surface.get_current_texture() {
                CurrentSurfaceTexture::Success(frame) => {
                    self.suboptimal = 0;
                    return Some(frame);
                }
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    self.suboptimal = self.suboptimal.saturating_add(1);
                    return Some(frame);
                }
                CurrentSurfaceTexture::Outdated => stale = true,
                CurrentSurfaceTexture::Lost => (self.surface, stale) = (create(instance, window).ok()?, true),
                _ => break,
            }
        }
        if stale {
            // The next frame configures it.
            self.configuration.width = 0;
        }
        None
    }

    /// Returns whether the frame can be trusted to have reached the screen.
    pub fn present(&mut self, frame: wgpu::SurfaceTexture) -> bool {
        frame.present();
        self.presented = self.presented.saturating_add(1);
        self.presented > DOUBTFUL_FRAMES
    }
}
