use super::{
    assets::Assets, capture, gpu::Gpu, materials::Materials, overlay::OverlayRenderer, picture::Picture,
    preset::Preset, scene::SceneRenderer, textures::Textures, workload::Workload,
};
use bevy::math::UVec2;
use cabinet_sdk::wire::Uploads;
use wgpu::{LoadOp, TextureUsages};

/// How a picture is to be drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DrawSettings {
    /// In pixels.
    pub size: UVec2,
    /// Pixels per point.
    pub scale: f32,
    pub preset: Preset,
    pub vsync: bool,
}

/// Draws whole pictures into textures of one format.
pub(super) struct Renderer {
    pub gpu: Gpu,
    format: wgpu::TextureFormat,
    assets: Assets,
    materials: Materials,
    /// Made for the first scene, so that the menu opens without it.
    scene: Option<SceneRenderer>,
    overlay: OverlayRenderer,
    game_textures: Textures,
    host_textures: Textures,
}

impl Renderer {
    pub fn new(gpu: Gpu, format: wgpu::TextureFormat) -> Self {
        let layout = gpu.layout(wgpu::ShaderStages::FRAGMENT, &Gpu::COLOR_TEXTURE);
        Self {
            format,
            assets: Assets::new(&gpu),
            materials: Materials::new(&gpu),
            scene: None,
            overlay: OverlayRenderer::new(&gpu, format, &layout),
            game_textures: Textures::new(&gpu, layout.clone()),
            host_textures: Textures::new(&gpu, layout),
            gpu,
        }
    }

    /// Takes the picture's uploads, whether or not it is then drawn.
    pub fn receive(&mut self, picture: &mut Picture) {
        if std::mem::take(&mut picture.new_runner) {
            self.assets = Assets::new(&self.gpu);
            self.game_textures.clear();
        }
        for mut uploads in picture.game_uploads.drain(..) {
            self.assets.receive(&self.gpu, &self.materials, &mut uploads);
            self.game_textures.receive(&self.gpu, &uploads);
        }
        for uploads in picture.host_uploads.drain(..) {
            self.host_textures.receive(&self.gpu, &uploads);
        }
    }

    /// All that it has received and still holds, for another renderer to receive.
    pub fn into_uploads(self) -> Picture {
        let (mut game, mut host) = (self.assets.into_uploads(), Uploads::default());
        (game.textures, host.textures) = (self.game_textures.into_uploads(), self.host_textures.into_uploads());
        Picture { game_uploads: vec![game], host_uploads: vec![host], ..Picture::default() }
    }

    pub fn draw(&mut self, picture: &Picture, settings: DrawSettings, target: &wgpu::Texture) -> Workload {
        let gpu = &self.gpu;
        let view = target.create_view(&Default::default());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut work = Workload::default();
        if let Some(scene) = &picture.scene {
            self.scene.take_if(|renderer| renderer.preset != settings.preset);
            let new = || SceneRenderer::new(gpu, self.format, settings.preset, &self.materials);
            let renderer = self.scene.get_or_insert_with(new);
            work = renderer.draw(gpu, &mut encoder, &view, (&mut self.assets, &self.materials), scene);
        }
        let load = if picture.scene.is_some() { LoadOp::Load } else { LoadOp::Clear(wgpu::Color::BLACK) };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("overlay"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        let game = picture.game_overlay.iter().map(|mesh| (mesh, &self.game_textures));
        let host = picture.host_overlay.iter().map(|mesh| (mesh, &self.host_textures));
        self.overlay.draw(gpu, &mut pass, game.chain(host), (settings.size, settings.scale), &mut work);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        work
    }

    pub fn capture(&mut self, picture: &Picture, settings: DrawSettings) -> Result<image::RgbImage, String> {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
        let target = self.gpu.texture(settings.size.into(), self.format, 1, usage);
        self.draw(picture, settings, &target);
        capture::read_back(&self.gpu, &target)
    }
}
