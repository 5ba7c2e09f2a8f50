use super::{
    Workload,
    gpu::{Gpu, GrowingBuffer},
    layout::Frustum,
    lighting::{SunView, View},
    meshes::Meshes,
    pipelines::{DEPTH, Pipelines, SHADOW_DEPTH},
    preset::Preset,
    stock::Stock,
};
use cabinet_sdk::wire::{Batch, Layer, Lens, Scene, Uploads};
use wgpu::{BindGroup, BindingResource, CommandEncoder, LoadOp, StoreOp, TextureFormat, TextureUsages, TextureView};

/// The hand has the depths above this to itself, which puts it in front of the whole world with no second pass.
const HAND_DEPTH: f32 = 0.5;

/// What one runner has sent for its scenes.
pub(super) struct Models {
    meshes: Meshes,
    batches: Vec<Batch>,
    scenery: Stock,
    moving: Stock,
    /// The view that the shadow map holds, if it holds this scenery and nothing else.
    baked: Option<SunView>,
}

impl Models {
    pub fn new(gpu: &Gpu) -> Self {
        let (scenery, moving) = (Stock::new(gpu), Stock::new(gpu));
        Self { meshes: Meshes::default(), batches: Vec::new(), scenery, moving, baked: None }
    }

    pub fn receive(&mut self, gpu: &Gpu, uploads: &mut Uploads) {
        uploads.meshes.iter().for_each(|mesh| self.meshes.insert(gpu, mesh));
        let names_new_mesh = |batch: &Batch| uploads.meshes.iter().any(|mesh| mesh.id == batch.mesh);
        if uploads.scenery.is_some() || self.batches.iter().any(names_new_mesh) {
            if let Some(batches) = uploads.scenery.take() {
                self.batches = batches;
            }
            self.scenery.fill(gpu, &self.batches, &self.meshes);
            self.baked = None;
        }
    }
}

struct Uniform {
    buffer: wgpu::Buffer,
    group: BindGroup,
}

impl Uniform {
    fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> Self {
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<View>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { group: gpu.bind(layout, [buffer.as_entire_binding()]), buffer }
    }

    fn set(&self, gpu: &Gpu, view: &View) -> Frustum {
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(view));
        Frustum::new(view.clip_from_world)
    }
}

/// Draws scenes at one preset.
pub(super) struct ScenePainter {
    pub preset: Preset,
    pipelines: Pipelines,
    world: Uniform,
    hand: Uniform,
    sun: Uniform,
    shadow_map: TextureView,
    shadow_group: BindGroup,
    /// The depth buffer and any multisampled colour buffer, at the window's size.
    attachments: Option<(TextureView, Option<TextureView>)>,
    /// Zeros to draw with, until the first frame has been drawn.
    blank: Option<GrowingBuffer>,
}

impl ScenePainter {
    pub fn new(gpu: &Gpu, format: TextureFormat, preset: Preset) -> Self {
        let ty = wgpu::BufferBindingType::Uniform;
        let view_layout = gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None },
                count: None,
            }],
        });
        let map_layout = gpu.sampled_layout(wgpu::TextureSampleType::Depth, wgpu::SamplerBindingType::Comparison);
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let shadow_map = gpu.texture([preset.shadow_side; 2], SHADOW_DEPTH, 1, usage).create_view(&Default::default());
        let filter = wgpu::FilterMode::Linear;
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..Default::default()
        });
        let resources = [BindingResource::TextureView(&shadow_map), BindingResource::Sampler(&sampler)];
        Self {
            preset,
            pipelines: Pipelines::new(gpu, format, preset, &view_layout, &map_layout),
            world: Uniform::new(gpu, &view_layout),
            hand: Uniform::new(gpu, &view_layout),
            sun: Uniform::new(gpu, &view_layout),
            shadow_group: gpu.bind(&map_layout, resources),
            shadow_map,
            attachments: None,
            blank: Some(GrowingBuffer::new(gpu, wgpu::BufferUsages::VERTEX)),
        }
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut CommandEncoder,
        target: &TextureView,
        models: &mut Models,
        scene: &Scene,
    ) -> Workload {
        let mut work = Workload::default();
        models.moving.fill(gpu, &scene.batches, &models.meshes);
        let sun = self.cast_shadows(gpu, encoder, models, scene, &mut work);
        let (width, height) = (target.texture().width() as f32, target.texture().height() as f32);
        let view = View::world(scene, width / height, sun);
        let world = self.world.set(gpu, &view);
        let hand = self.hand.set(gpu, &view.hand(scene, width / height));

        let (depth, multisampled) = self.attachments(gpu, target.texture());
        let store = if multisampled.is_some() { StoreOp::Discard } else { StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: multisampled.as_ref().unwrap_or(target),
                depth_slice: None,
                resolve_target: multisampled.is_some().then_some(target),
                ops: wgpu::Operations { load: LoadOp::Clear(wgpu::Color::BLACK), store },
            })],
            depth_stencil_attachment: Some(depth_attachment(&depth, 0.0, StoreOp::Discard)),
            ..Default::default()
        });
        let Pipelines { opaque, shadowed, clear, glow, sky, backdrop, .. } = &self.pipelines;
        pass.set_bind_group(0, &self.hand.group, &[]);
        pass.set_bind_group(1, &self.shadow_group, &[]);
        // Some drivers compile a pipeline at its first draw, which must not be the first explosion.
        if let Some(blank) = self.blank.take() {
            pass.set_vertex_buffer(0, blank.slice());
            pass.set_vertex_buffer(1, blank.slice());
            for pipeline in [clear, glow] {
                pass.set_pipeline(pipeline);
                pass.draw(0..3, 0..1);
            }
        }

        // Near things first and the sky last, so that the depth test spares the hidden fragments.
        let Models { meshes, scenery, moving, .. } = &*models;
        pass.set_pipeline(if sun.is_some() { shadowed } else { opaque });
        pass.set_viewport(0.0, 0.0, width, height, HAND_DEPTH, 1.0);
        for stock in [moving, scenery] {
            stock.draw(&mut pass, meshes, Layer::Hand, &hand, &mut work);
        }
        pass.set_bind_group(0, &self.world.group, &[]);
        pass.set_viewport(0.0, 0.0, width, height, 0.0, HAND_DEPTH);
        for layer in [Layer::Solid, Layer::Ground] {
            moving.draw(&mut pass, meshes, layer, &world, &mut work);
            scenery.draw(&mut pass, meshes, layer, &world, &mut work);
        }
        pass.set_pipeline(if matches!(scene.camera.lens, Lens::Perspective { .. }) { sky } else { backdrop });
        pass.draw(0..3, 0..1);
        for (layer, pipeline) in [(Layer::Clear, clear), (Layer::Glow, glow)] {
            pass.set_pipeline(pipeline);
            scenery.draw(&mut pass, meshes, layer, &world, &mut work);
            moving.draw(&mut pass, meshes, layer, &world, &mut work);
        }
        work
    }

    /// Brings the shadow map up to date, and gives its view if anything casts a shadow.
    fn cast_shadows(
        &self,
        gpu: &Gpu,
        encoder: &mut CommandEncoder,
        models: &mut Models,
        scene: &Scene,
        work: &mut Workload,
    ) -> Option<SunView> {
        if self.blank.is_some() {
            models.baked = None;
        }
        let moving = self.preset.moving_shadows && models.moving.has(Layer::Solid);
        if !moving && !models.scenery.has(Layer::Solid) {
            return None;
        }
        let side = self.preset.shadow_side;
        let sun = SunView::new(&scene.light, side, !self.preset.moving_shadows)?;
        if !moving && models.baked == Some(sun) {
            return Some(sun);
        }
        models.baked = (!moving).then_some(sun);
        let view = self.sun.set(gpu, &View::sun(sun));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("shadows"),
            depth_stencil_attachment: Some(depth_attachment(&self.shadow_map, 1.0, StoreOp::Store)),
            ..Default::default()
        });
        // What lies outside the map reads its rim, which therefore stays empty.
        pass.set_scissor_rect(1, 1, side - 2, side - 2);
        pass.set_pipeline(&self.pipelines.caster);
        pass.set_bind_group(0, &self.sun.group, &[]);
        models.scenery.draw(&mut pass, &models.meshes, Layer::Solid, &view, work);
        if moving {
            models.moving.draw(&mut pass, &models.meshes, Layer::Solid, &view, work);
        }
        Some(sun)
    }

    fn attachments(&mut self, gpu: &Gpu, target: &wgpu::Texture) -> (TextureView, Option<TextureView>) {
        self.attachments.take_if(|(depth, _)| depth.texture().size() != target.size());
        let samples = self.preset.samples;
        let size = [target.width(), target.height()];
        let new = |format| {
            gpu.texture(size, format, samples, TextureUsages::RENDER_ATTACHMENT).create_view(&Default::default())
        };
        self.attachments.get_or_insert_with(|| (new(DEPTH), (samples > 1).then(|| new(target.format())))).clone()
    }
}

fn depth_attachment(view: &TextureView, clear: f32, store: StoreOp) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: LoadOp::Clear(clear), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}
