use super::{gpu::Gpu, preset::Preset};
use cabinet_sdk::wire::{Instance, Vertex};
use wgpu::{
    BindGroupLayout, BlendState, CompareFunction, RenderPipeline, TextureFormat, VertexBufferLayout, VertexStepMode,
};

pub(super) const DEPTH: TextureFormat = TextureFormat::Depth32Float;
/// Sampling a normalised format clamps the depth that is compared, so what lies past the map's far end is lit.
pub(super) const SHADOW_DEPTH: TextureFormat = TextureFormat::Depth16Unorm;

const INSTANCED: [VertexBufferLayout; 2] = [
    VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4],
    },
    VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Float32x3, 7 => Unorm8x4, 8 => Unorm8x4
        ],
    },
];

/// Every way of drawing the scene, at one preset.
pub(super) struct Pipelines {
    pub opaque: RenderPipeline,
    pub shadowed: RenderPipeline,
    pub clear: RenderPipeline,
    pub glow: RenderPipeline,
    pub sky: RenderPipeline,
    pub backdrop: RenderPipeline,
    pub caster: RenderPipeline,
}

impl Pipelines {
    pub fn new(
        gpu: &Gpu,
        format: TextureFormat,
        preset: Preset,
        view: &BindGroupLayout,
        map: &BindGroupLayout,
    ) -> Self {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("scene.wgsl"));
        let layout = gpu.pipeline_layout(&[Some(view), Some(map)]);
        let stage = |entry, buffers| wgpu::VertexState {
            module: &module,
            entry_point: Some(entry),
            compilation_options: Default::default(),
            buffers,
        };
        let depth = |format, write, compare| wgpu::DepthStencilState {
            format,
            depth_write_enabled: Some(write),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: Default::default(),
        };
        let pipeline = |vertex: wgpu::VertexState, fragment, blend: Option<BlendState>| {
            let writes_depth = blend.is_none() && !vertex.buffers.is_empty();
            // Where a moving thing lies flat on scenery it must win, whichever of them is drawn first.
            let compare = if vertex.entry_point == Some("shadowed") {
                CompareFunction::Greater
            } else {
                CompareFunction::GreaterEqual
            };
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&layout),
                vertex,
                primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
                depth_stencil: Some(depth(DEPTH, writes_depth, compare)),
                multisample: wgpu::MultisampleState { count: preset.samples, ..Default::default() },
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
        let over = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let shadow = if preset.soft_shadows { "soft_shadow" } else { "hard_shadow" };
        Self {
            opaque: pipeline(stage("plain", &INSTANCED), "opaque", None),
            shadowed: pipeline(stage("shadowed", &INSTANCED), shadow, None),
            clear: pipeline(stage("plain", &INSTANCED), "clear", over),
            glow: pipeline(stage("plain", &INSTANCED), "glow", over),
            sky: pipeline(stage("sky_corner", &[]), "sky", None),
            backdrop: pipeline(stage("backdrop_corner", &[]), "backdrop", None),
            caster: gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("caster"),
                layout: Some(&gpu.pipeline_layout(&[Some(view)])),
                vertex: stage("caster", &INSTANCED),
                primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
                depth_stencil: Some(wgpu::DepthStencilState {
                    bias: wgpu::DepthBiasState { constant: 0, slope_scale: 1.0, clamp: 0.0 },
                    ..depth(SHADOW_DEPTH, true, CompareFunction::Less)
                }),
                multisample: Default::default(),
                fragment: None,
                multiview_mask: None,
                cache: None,
            }),
        }
    }
}
