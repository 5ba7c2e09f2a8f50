use super::{
    gpu::{Gpu, GrowingBuffer},
    textures::Textures,
    workload::Workload,
};
use bevy::math::{UVec2, Vec2};
use cabinet_sdk::wire::{OverlayMesh, OverlayVertex};
use std::ops::Range;

const MAX_VERTICES: usize = 4_000_000;
const MAX_INDICES: usize = 12_000_000;
/// From this many pixels up, not sampling a texture saves more than the extra draw costs.
const LARGE_FILL: f32 = 4000.0;

/// Neighbouring triangles that all need their texture, or all do not.
struct Run {
    plain: bool,
    pixels: f32,
    indices: Range<u32>,
}

struct Draw<'a> {
    scissor: (UVec2, UVec2),
    texture: &'a wgpu::BindGroup,
    filled: bool,
    indices: Range<u32>,
}

/// Draws the 2D triangles of games and of the host's screens.
pub(super) struct OverlayRenderer {
    textured: wgpu::RenderPipeline,
    filled: wgpu::RenderPipeline,
    vertices: GrowingBuffer,
    indices: GrowingBuffer,
}

impl OverlayRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, texture_layout: &wgpu::BindGroupLayout) -> Self {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("overlay.wgsl"));
        let layout = gpu.pipeline_layout(&[Some(texture_layout)]);
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = |fragment| {
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some("corner"),
                    compilation_options: Default::default(),
                    buffers: &[wgpu::VertexBufferLayout {
                        array_stride: size_of::<OverlayVertex>() as u64,
                        step_mode: wgpu::VertexStepMode::Vertex,
                        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
                    }],
                },
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })],
                }),
                multiview_mask: None,
                cache: None,
            })
        };
        Self {
            textured: pipeline("textured"),
            filled: pipeline("filled"),
            vertices: GrowingBuffer::new(gpu, wgpu::BufferUsages::VERTEX),
            indices: GrowingBuffer::new(gpu, wgpu::BufferUsages::INDEX),
        }
    }

    /// `size` is the target's, in pixels, and `scale` is pixels per point.
    pub fn draw<'a>(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        meshes: impl Iterator<Item = (&'a OverlayMesh, &'a Textures)>,
        (size, scale): (UVec2, f32),
        work: &mut Workload,
    ) {
        let mut vertices: Vec<OverlayVertex> = Vec::new();
        let mut indices: Vec<u32> = Vec::new();
        let mut draws: Vec<Draw> = Vec::new();
        let to_clip = Vec2::new(2.0, -2.0) * scale / size.as_vec2();
        for (mesh, textures) in meshes {
            let (Some(texture), Some(scissor)) = (textures.get(mesh.texture), scissor(mesh.clip, size, scale)) else {
                continue;
            };
            if vertices.len() + mesh.vertices.len() > MAX_VERTICES || indices.len() + mesh.indices.len() > MAX_INDICES {
                continue;
            }
            let (base, mut runs) = (vertices.len() as u32, Vec::<Run>::new());
            vertices.extend(mesh.vertices.iter().map(|vertex| OverlayVertex {
                position: (Vec2::from(vertex.position) * to_clip + Vec2::new(-1.0, 1.0)).into(),
                ..*vertex
            }));
            for triangle in mesh.indices.chunks_exact(3) {
                let [Some(a), Some(b), Some(c)] = [0, 1, 2].map(|at| mesh.vertices.get(triangle[at] as usize)) else {
                    continue;
                };
                let plain = texture.starts_white() && [a, b, c].iter().all(|corner| corner.uv == [0.0; 2]);
                let start = indices.len() as u32;
                indices.extend(triangle.iter().map(|index| base + index));
                // A sliver still shades whole blocks of pixels.
                let pixels = area([a, b, c]) * scale * scale + 32.0;
                match runs.last_mut() {
                    Some(run) if run.plain == plain => (run.indices.end, run.pixels) = (start + 3, run.pixels + pixels),
                    _ => runs.push(Run { plain, pixels, indices: start..start + 3 }),
                }
            }
            let first_draw = draws.len();
            for Run { plain, pixels, indices } in runs {
                let filled = plain && pixels > LARGE_FILL;
                match draws[first_draw..].last_mut() {
                    Some(draw) if draw.filled == filled => draw.indices.end = indices.end,
                    _ => draws.push(Draw { scissor, texture: &texture.group, filled, indices }),
                }
            }
        }
        self.vertices.write(gpu, &vertices);
        self.indices.write(gpu, &indices);
        pass.set_vertex_buffer(0, self.vertices.slice());
        pass.set_index_buffer(self.indices.slice(), wgpu::IndexFormat::Uint32);
        work.draws += draws.len();
        work.triangles += indices.len() / 3;
        for Draw { scissor: (corner, extent), texture, filled, indices } in draws {
            pass.set_pipeline(if filled { &self.filled } else { &self.textured });
            pass.set_bind_group(0, texture, &[]);
            pass.set_scissor_rect(corner.x, corner.y, extent.x, extent.y);
            pass.draw_indexed(indices, 0, 0..1);
        }
    }
}

fn area(corners: [&OverlayVertex; 3]) -> f32 {
    let [a, b, c] = corners.map(|corner| Vec2::from(corner.position));
    (b - a).perp_dot(c - a).abs() / 2.0
}

/// The corner and extent, in pixels, of the part of a clip rectangle that is in the window.
fn scissor([left, top, right, bottom]: [f32; 4], size: UVec2, scale: f32) -> Option<(UVec2, UVec2)> {
    let pixel = |x, y| (Vec2::new(x, y) * scale).round().as_uvec2().min(size);
    let corner = pixel(left, top);
    let extent = pixel(right, bottom).saturating_sub(corner);
    (extent.min_element() > 0).then_some((corner, extent))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_clip_rectangle_ends_up_inside_the_window() {
        let cases = [
            ([10.0, 20.0, 30.0, 25.0], Some(([20, 40], [40, 10]))),
            ([f32::NEG_INFINITY, -5.0, f32::INFINITY, 1e30], Some(([0, 0], [800, 600]))),
            ([30.0, 20.0, 10.0, 40.0], None),
            ([500.0, 0.0, 600.0, 10.0], None),
            ([f32::NAN; 4], None),
        ];
        for (clip, expected) in cases {
            let found = scissor(clip, UVec2::new(800, 600), 2.0);
            assert_eq!(found.map(|(corner, extent)| (corner.to_array(), extent.to_array())), expected, "{clip:?}");
        }
    }
}
