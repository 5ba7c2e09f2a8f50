//! A model's textures and materials on the GPU.

use super::{
    gpu::Gpu,
    mipmaps::{self, Filter},
};
use cabinet_sdk::wire::{Material, ModelData, ModelTexture, Wrap};
use wgpu::{BindGroup, BindGroupLayout, BindingResource, FilterMode, MipmapFilterMode, Sampler, TextureView};

/// What a part of a model asks of the shader.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Features {
    pub skinned: bool,
    pub textured: bool,
    pub emissive: bool,
    pub emissive_textured: bool,
    pub cut_out: bool,
    pub blend: bool,
    pub double_sided: bool,
}

struct Texture {
    view: TextureView,
    /// As in [`MaterialGroups`].
    samplers: [Sampler; 2],
}

/// Group 2 of `material.wgsl`: reading the nearest of a texture's copies, and blending two of them.
pub(super) type MaterialGroups = [BindGroup; 2];

/// Makes the groups of materials.
pub(super) struct Materials {
    pub layout: BindGroupLayout,
    /// For meshes, which have no material.
    pub blank: BindGroup,
    white: Texture,
}

impl Materials {
    pub fn new(gpu: &Gpu) -> Self {
        let [texture, sampler] = Gpu::COLOR_TEXTURE;
        let layout = gpu.layout(wgpu::ShaderStages::FRAGMENT, &[texture, sampler, texture, sampler, Gpu::UNIFORM]);
        let mut pixel = ModelTexture::default();
        (pixel.size, pixel.rgba) = ([1, 1], vec![u8::MAX; 4]);
        let white = upload(gpu, &pixel, Filter::Plain);
        let [blank, _] = bind(gpu, &layout, [&white; 2], 0.0);
        Self { layout, blank, white }
    }

    /// One for each of the model's materials.
    pub fn groups(&self, gpu: &Gpu, model: &ModelData) -> Vec<MaterialGroups> {
        let filter = |index| {
            let cuts = |material: &&Material| material.texture == Some(index) && material.alpha_cutoff > 0.0;
            model.materials.iter().find(cuts).map_or(Filter::Color, |material| Filter::CutOut(material.alpha_cutoff))
        };
        let textures: Vec<_> = (0..).zip(&model.textures).map(|(index, it)| upload(gpu, it, filter(index))).collect();
        let named = |index: Option<u32>| index.and_then(|index| textures.get(index as usize)).unwrap_or(&self.white);
        let groups = |material: &Material| {
            bind(gpu, &self.layout, [material.texture, material.emissive_texture].map(named), material.alpha_cutoff)
        };
        model.materials.iter().map(groups).collect()
    }
}

fn upload(gpu: &Gpu, texture: &ModelTexture, filter: Filter) -> Texture {
    let [address_mode_u, address_mode_v] = texture.wrap.map(|wrap| match wrap {
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
        Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
    });
    let sampler = |mipmap_filter| {
        gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: if texture.nearest { FilterMode::Nearest } else { FilterMode::Linear },
            min_filter: FilterMode::Linear,
            mipmap_filter,
            ..Default::default()
        })
    };
    Texture {
        view: mipmaps::upload(gpu, texture.size, &texture.rgba, filter, u32::MAX),
        samplers: [MipmapFilterMode::Nearest, MipmapFilterMode::Linear].map(sampler),
    }
}

fn bind(gpu: &Gpu, layout: &BindGroupLayout, [color, emissive]: [&Texture; 2], cutoff: f32) -> MaterialGroups {
    let cutoff = gpu.buffer(&[cutoff; 4], wgpu::BufferUsages::UNIFORM);
    [0, 1].map(|sampler| {
        let resources = [
            BindingResource::TextureView(&color.view),
            BindingResource::Sampler(&color.samplers[sampler]),
            BindingResource::TextureView(&emissive.view),
            BindingResource::Sampler(&emissive.samplers[sampler]),
            cutoff.as_entire_binding(),
        ];
        gpu.bind(layout, resources)
    })
}
