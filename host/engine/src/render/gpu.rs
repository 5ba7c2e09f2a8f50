use bytemuck::Pod;
use wgpu::{BindingType, Buffer, BufferDescriptor, BufferSlice, BufferUsages, Device, Queue};

/// The device and its queue.
#[derive(Clone)]
pub(super) struct Gpu {
    pub device: Device,
    pub queue: Queue,
}

/// A buffer that grows to hold what was last written to it.
pub(super) struct GrowingBuffer(Buffer);

impl GrowingBuffer {
    pub fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        Self::sized(gpu, usage | BufferUsages::COPY_DST, 256)
    }

    fn sized(gpu: &Gpu, usage: BufferUsages, size: u64) -> Self {
        Self(gpu.device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false }))
    }

    /// The items' size must be a multiple of four bytes.
    pub fn write<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if bytes.len() as u64 > self.0.size() {
            *self = Self::sized(gpu, self.0.usage(), (bytes.len() as u64).next_power_of_two());
        }
        if !bytes.is_empty() {
            gpu.queue.write_buffer(&self.0, 0, bytes);
        }
    }

    pub fn slice(&self) -> BufferSlice<'_> {
        self.0.slice(..)
    }
}

impl Gpu {
    /// The bindings of a texture and its sampler.
    pub const COLOR_TEXTURE: [BindingType; 2] = [
        Self::texture_binding(wgpu::TextureSampleType::Float { filterable: true }, false),
        BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
    ];
    pub const UNIFORM: BindingType =
        BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };

    /// Unlike `create_buffer_init`, this does not panic once the device is lost.
    pub fn buffer<T: Pod>(&self, items: &[T], usage: BufferUsages) -> Buffer {
        let mut buffer = GrowingBuffer::sized(self, usage | BufferUsages::COPY_DST, size_of_val(items) as u64);
        buffer.write(self, items);
        buffer.0
    }

    pub fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub fn shader(&self, source: &str) -> wgpu::ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
    }

    pub const fn texture_binding(sample_type: wgpu::TextureSampleType, multisampled: bool) -> BindingType {
        BindingType::Texture { sample_type, view_dimension: wgpu::TextureViewDimension::D2, multisampled }
    }

    /// A layout whose bindings are numbered from 0.
    pub fn layout(&self, visibility: wgpu::ShaderStages, bindings: &[BindingType]) -> wgpu::BindGroupLayout {
        let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
        self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
    }

    pub fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    pub fn pipeline_layout(&self, groups: &[Option<&wgpu::BindGroupLayout>]) -> wgpu::PipelineLayout {
        let layout = wgpu::PipelineLayoutDescriptor { label: None, bind_group_layouts: groups, immediate_size: 0 };
        self.device.create_pipeline_layout(&layout)
    }
}
