use super::gpu::Gpu;
use bevy::platform::collections::HashMap;
use cabinet_sdk::wire::{TextureUpload, Uploads};
use wgpu::{BindingResource, TextureUsages};

const MAX_SIDE: u32 = 8192;
const MAX_TOTAL_PIXELS: u64 = 128 << 20;
const MAX_COUNT: usize = 4096;

pub(super) struct Texture {
    texture: wgpu::Texture,
    pub group: wgpu::BindGroup,
    /// With every patch.
    sent: TextureUpload,
}

impl Texture {
    /// Its first pixel is opaque white, as in egui's atlas, so triangles that read only that need no texture.
    pub fn starts_white(&self) -> bool {
        self.sent.rgba.starts_with(&[u8::MAX; 4])
    }

    /// Keeps a patch, for a device that takes this one's place.
    fn keep_patch(&mut self, [x, y]: [u32; 2], patch: &TextureUpload) -> Result<(), &'static str> {
        let ([width, height], [whole_width, whole_height]) = (patch.size, self.sent.size);
        if x.saturating_add(width) > whole_width || y.saturating_add(height) > whole_height {
            return Err("the patch reaches outside the texture");
        }
        let rows = self.sent.rgba.chunks_mut(whole_width as usize * 4).skip(y as usize);
        for (row, pixels) in rows.zip(patch.rgba.chunks(width as usize * 4)) {
            row[x as usize * 4..][..pixels.len()].copy_from_slice(pixels);
        }
        Ok(())
    }
}

/// The overlay textures of one sender: the host, or a runner.
pub(super) struct Textures {
    textures: HashMap<u64, Texture>,
    /// Freed textures still serve the frame that freed them.
    freed: Vec<u64>,
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl Textures {
    pub fn new(gpu: &Gpu, layout: wgpu::BindGroupLayout) -> Self {
        let filter = wgpu::FilterMode::Linear;
        let sampler = wgpu::SamplerDescriptor { mag_filter: filter, min_filter: filter, ..Default::default() };
        Self { textures: HashMap::default(), freed: Vec::new(), layout, sampler: gpu.device.create_sampler(&sampler) }
    }

    pub fn get(&self, id: u64) -> Option<&Texture> {
        self.textures.get(&id)
    }

    pub fn clear(&mut self) {
        self.textures.clear();
        self.freed.clear();
    }

    pub fn into_uploads(self) -> Vec<TextureUpload> {
        self.textures.into_values().map(|texture| texture.sent).collect()
    }

    pub fn receive(&mut self, gpu: &Gpu, uploads: &Uploads) {
        for id in std::mem::replace(&mut self.freed, uploads.freed_textures.clone()) {
            self.textures.remove(&id);
        }
        for upload in &uploads.textures {
            if let Err(reason) = self.write(gpu, upload) {
                tracing::warn!("overlay texture {} was refused: {reason}", upload.id);
            }
        }
    }

    fn write(&mut self, gpu: &Gpu, upload: &TextureUpload) -> Result<(), &'static str> {
        let [width, height] = upload.size;
        let side = 1..=MAX_SIDE.min(gpu.device.limits().max_texture_dimension_2d);
        if !side.contains(&width) || !side.contains(&height) {
            return Err("a side is 0 or over 8192 pixels");
        }
        if upload.rgba.len() != (width * height * 4) as usize {
            return Err("its bytes do not match its size");
        }
        if upload.at.is_none() {
            self.create(gpu, upload)?;
        }
        let target = self.textures.get_mut(&upload.id).ok_or("it patches a texture that was never sent")?;
        if let Some(at) = upload.at {
            target.keep_patch(at, upload)?;
        }
        let [x, y] = upload.at.unwrap_or_default();
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..target.texture.as_image_copy() },
            &upload.rgba,
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(width * 4), rows_per_image: None },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        Ok(())
    }

    fn create(&mut self, gpu: &Gpu, upload: &TextureUpload) -> Result<(), &'static str> {
        self.textures.remove(&upload.id);
        let pixels = self.textures.values().map(|held| u64::from(held.texture.width() * held.texture.height()));
        if self.textures.len() >= MAX_COUNT || pixels.sum::<u64>() > MAX_TOTAL_PIXELS {
            return Err("there are already 4096 textures, or 512 MiB of them");
        }
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let texture = gpu.texture(upload.size, wgpu::TextureFormat::Rgba8Unorm, 1, usage);
        let view = texture.create_view(&Default::default());
        let group =
            gpu.bind(&self.layout, [BindingResource::TextureView(&view), BindingResource::Sampler(&self.sampler)]);
        self.textures.insert(upload.id, Texture { texture, group, sent: upload.clone() });
        Ok(())
    }
}
