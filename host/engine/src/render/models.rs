//! Textured and animated models on the GPU.

use super::{
    closed_shells,
    gpu::Gpu,
    instance_groups::Bounds,
    materials::{Features, MaterialGroups, Materials},
};
use bevy::{math::Vec3, platform::collections::HashMap};
use cabinet_sdk::wire::{DetailLevel, MeshId, ModelData, ModelPart, ModelUpload, Rig};
use std::ops::Range;

const MAX_MODEL_BYTES: usize = 256 << 20;
const MAX_TOTAL_BYTES: usize = 1 << 30;
const MAX_LEVELS: usize = 16;
/// In one model, and in each of its levels.
const MAX_PARTS: usize = 1024;
const MAX_TOTAL_MATERIALS: usize = 16_384;
/// Each takes two samplers, of which a driver may have only 4,000.
const MAX_TOTAL_TEXTURES: usize = 1536;

/// The triangles of one level that share a material.
pub(super) struct Part {
    pub indices: Range<u32>,
    pub material: usize,
    pub features: Features,
    /// It is double-sided, but from outside only its fronts can be seen.
    pub closed: bool,
}

pub(super) struct Level {
    /// How far it strays from the first level, in the model's units.
    pub error: f32,
    pub parts: Vec<Part>,
}

pub(super) struct Model {
    pub vertices: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    /// At least one, the finest first.
    pub levels: Vec<Level>,
    pub materials: Vec<MaterialGroups>,
    pub rig: Rig,
    /// It holds every pose.
    pub bounds: Bounds,
    sent: ModelUpload,
    textures: usize,
}

/// The models that the present runner has sent.
#[derive(Default)]
pub(super) struct Models(HashMap<MeshId, Model>);

impl Models {
    pub fn get(&self, id: MeshId) -> Option<&Model> {
        self.0.get(&id)
    }

    pub fn remove(&mut self, id: MeshId) {
        self.0.remove(&id);
    }

    pub fn insert(&mut self, gpu: &Gpu, materials: &Materials, upload: ModelUpload) {
        self.remove(upload.id);
        match self.check(&upload) {
            Ok(data) => self.0.extend(Model::new(gpu, materials, data, upload).map(|it| (it.sent.id, it))),
            Err(reason) => tracing::warn!("a model is not drawn: {reason}"),
        }
    }

    pub fn into_uploads(self) -> Vec<ModelUpload> {
        self.0.into_values().map(|model| model.sent).collect()
    }

    fn check(&self, upload: &ModelUpload) -> Result<ModelData, String> {
        let total = |size: fn(&Model) -> usize| self.0.values().map(size).sum::<usize>();
        if upload.data.len() > MAX_MODEL_BYTES
            || total(|model| model.sent.data.len()) + upload.data.len() > MAX_TOTAL_BYTES
        {
            let [each, all] = [MAX_MODEL_BYTES, MAX_TOTAL_BYTES].map(|bytes| bytes >> 20);
            return Err(format!("the limits are {each} MiB each and {all} MiB in all, once decoded"));
        }
        let data = upload.decode().map_err(|error| error.to_string())?;
        let parts = data.levels.iter().map(|level| level.parts.len()).fold(data.materials.len(), usize::max);
        if data.levels.len() > MAX_LEVELS || parts > MAX_PARTS {
            return Err(format!("the limits are {MAX_PARTS} materials and {MAX_LEVELS} levels of detail"));
        }
        if total(|model| model.textures) + data.textures.len() > MAX_TOTAL_TEXTURES
            || total(|model| model.materials.len()) + data.materials.len() > MAX_TOTAL_MATERIALS
        {
            return Err(format!(
                "the limits are {MAX_TOTAL_TEXTURES} textures and {MAX_TOTAL_MATERIALS} materials in all"
            ));
        }
        Ok(data)
    }
}

impl Model {
    /// `None` if there is nothing to draw.
    fn new(gpu: &Gpu, materials: &Materials, data: ModelData, sent: ModelUpload) -> Option<Self> {
        let mut indices = Vec::new();
        let level = |level: &DetailLevel| Level {
            error: level.error,
            parts: level.parts.iter().flat_map(|part| parts(&data, part, &mut indices)).collect(),
        };
        let levels: Vec<Level> = data.levels.iter().map(level).collect();
        let triangles = levels.first()?.parts.last()?.indices.end / 3;
        let [low, high] = [Vec3::min(data.bounds[0], data.reach[0]), Vec3::max(data.bounds[1], data.reach[1])];
        Some(Self {
            vertices: gpu.buffer(&data.vertices, wgpu::BufferUsages::VERTEX),
            indices: gpu.buffer(&indices, wgpu::BufferUsages::INDEX),
            levels,
            materials: materials.groups(gpu, &data),
            bounds: Bounds { centre: low.midpoint(high), half: (high - low) / 2.0, triangles },
            sent,
            textures: data.textures.len(),
            rig: data.rig,
        })
    }
}

/// Appends the part's triangles to `indices`: its closed shells, and the rest.
fn parts(data: &ModelData, part: &ModelPart, indices: &mut Vec<u32>) -> Vec<Part> {
    let features = features(data, part);
    let [closed, open] = if features.double_sided && !features.cut_out && !features.blend {
        closed_shells::split(&data.vertices, &part.indices)
    } else {
        [Vec::new(), part.indices.clone()]
    };
    let append = |(closed, triangles): (bool, Vec<u32>)| {
        let start = indices.len() as u32;
        indices.extend(triangles);
        Part { indices: start..indices.len() as u32, material: part.material as usize, features, closed }
    };
    [(true, closed), (false, open)].into_iter().map(append).filter(|part| !part.indices.is_empty()).collect()
}

fn features(data: &ModelData, part: &ModelPart) -> Features {
    let material = &data.materials[part.material as usize];
    let emissive = part.indices.iter().any(|index| data.vertices[*index as usize].emissive != [0; 3]);
    Features {
        skinned: !data.rig.joints.is_empty(),
        textured: material.texture.is_some(),
        emissive,
        emissive_textured: emissive && material.emissive_texture.is_some(),
        cut_out: material.alpha_cutoff > 0.0,
        blend: material.blend,
        double_sided: material.double_sided,
    }
}
