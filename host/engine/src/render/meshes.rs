use super::{gpu::Gpu, instance_groups::Bounds};
use bevy::{math::Vec3, platform::collections::HashMap};
use cabinet_sdk::wire::{MeshId, MeshUpload, Vertex};

const MAX_VERTICES: usize = 3_000_000;
const MAX_TOTAL_BYTES: u64 = 512 << 20;

pub(super) struct Mesh {
    pub vertices: wgpu::Buffer,
    /// The triangles as given, then again in the other winding, for mirrored instances.
    pub indices: wgpu::Buffer,
    pub bounds: Bounds,
    sent: MeshUpload,
}

impl Mesh {
    fn bytes(&self) -> u64 {
        self.vertices.size() + self.indices.size()
    }
}

/// The meshes that the present runner has sent.
#[derive(Default)]
pub(super) struct Meshes {
    meshes: HashMap<MeshId, Mesh>,
    bytes: u64,
}

impl Meshes {
    pub fn get(&self, id: MeshId) -> Option<&Mesh> {
        self.meshes.get(&id)
    }

    pub fn remove(&mut self, id: MeshId) {
        self.bytes -= self.meshes.remove(&id).map_or(0, |old| old.bytes());
    }

    pub fn insert(&mut self, gpu: &Gpu, upload: MeshUpload) {
        self.remove(upload.id);
        if upload.vertices.len() > MAX_VERTICES || self.bytes > MAX_TOTAL_BYTES {
            let limit = MAX_TOTAL_BYTES >> 20;
            tracing::warn!("a mesh is not drawn: the limits are {MAX_VERTICES} vertices each and {limit} MiB in all");
            return;
        }
        let (vertices, mut indices) = weld(&upload.vertices);
        let Some(bounds) = bound(&vertices, indices.len() as u32 / 3) else { return };
        indices.extend_from_within(..);
        let half = indices.len() / 2;
        indices[half..].chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
        let mesh = Mesh {
            vertices: gpu.buffer(&vertices, wgpu::BufferUsages::VERTEX),
            indices: gpu.buffer(&indices, wgpu::BufferUsages::INDEX),
            bounds,
            sent: upload,
        };
        self.bytes += mesh.bytes();
        self.meshes.insert(mesh.sent.id, mesh);
    }

    pub fn into_uploads(self) -> Vec<MeshUpload> {
        self.meshes.into_values().map(|mesh| mesh.sent).collect()
    }
}

/// Shares equal corners, and drops triangles that are cut short or not finite.
fn weld(corners: &[Vertex]) -> (Vec<Vertex>, Vec<u32>) {
    let mut vertices = Vec::new();
    let mut seen = HashMap::<[u32; 7], u32>::default();
    let finite = |triangle: &&[Vertex]| triangle.iter().all(|corner| Vec3::from(corner.position).is_finite());
    let indices = corners.chunks_exact(3).filter(finite).flatten().map(|&corner| {
        *seen.entry(bytemuck::cast(corner)).or_insert_with(|| {
            vertices.push(corner);
            vertices.len() as u32 - 1
        })
    });
    let indices = indices.collect();
    (vertices, indices)
}

fn bound(vertices: &[Vertex], triangles: u32) -> Option<Bounds> {
    let positions = vertices.iter().map(|vertex| Vec3::from(vertex.position));
    let (low, high) = (positions.clone().reduce(Vec3::min)?, positions.reduce(Vec3::max)?);
    Some(Bounds { centre: low.midpoint(high), half: (high - low) / 2.0, triangles })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn welding_shares_corners_and_drops_bad_triangles() {
        let corner = |x| Vertex { position: [x, 0.0, 0.0], normal: [0.0, 1.0, 0.0], color: [0; 3], unlit: 0 };
        let corners = [0.0, 1.0, 2.0, 0.0, 2.0, 3.0, 0.0, f32::NAN, 1.0, 7.0].map(corner);
        let (vertices, indices) = weld(&corners);
        assert_eq!((vertices.len(), indices), (4, vec![0, 1, 2, 0, 2, 3]));
        assert!(bound(&[], 0).is_none());
    }
}
