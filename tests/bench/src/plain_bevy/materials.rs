use bevy::{
    asset::uuid_handle,
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};
use bevy_material::AlphaMode;
use bevy_pbr::{Material, StandardMaterial};
use cabinet_sdk::wire::Light;

pub const LEAN_SHADER: Handle<Shader> = uuid_handle!("7c1d1f0e-52b6-4a0c-9d55-0c6b1b7f3a11");

/// A material that the peer can draw a scene with.
pub trait Finish: Material {
    /// Whether each tint needs a material of its own.
    const TINTED: bool;

    fn new(light: &Light, tint: cabinet_sdk::Color, alpha_mode: AlphaMode) -> Self;
}

pub fn color(color: cabinet_sdk::Color) -> Color {
    Color::srgba_u8(color.r, color.g, color.b, color.a)
}

impl Finish for StandardMaterial {
    const TINTED: bool = true;

    fn new(_: &Light, tint: cabinet_sdk::Color, alpha_mode: AlphaMode) -> Self {
        Self { base_color: color(tint), alpha_mode, perceptual_roughness: 1.0, ..default() }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct Lean {
    #[uniform(0)]
    light: LeanLight,
    alpha_mode: AlphaMode,
}

#[derive(ShaderType, Clone)]
struct LeanLight {
    to_sun: Vec4,
    sun: Vec4,
    above: Vec4,
    below: Vec4,
    horizon: Vec4,
    fog: Vec4,
}

impl Finish for Lean {
    const TINTED: bool = false;

    fn new(light: &Light, _: cabinet_sdk::Color, alpha_mode: AlphaMode) -> Self {
        let linear = |own| color(own).to_linear().to_vec4();
        let light = LeanLight {
            to_sun: -light.sun_direction.normalize().extend(0.0),
            sun: linear(light.sun),
            above: linear(light.ambient_above),
            below: linear(light.ambient_below),
            horizon: linear(light.horizon),
            fog: light.fog.map_or(Vec4::ZERO, |(start, end)| Vec4::new(start, 1.0 / (end - start), 0.0, 0.0)),
        };
        Self { light, alpha_mode }
    }
}

impl Material for Lean {
    fn vertex_shader() -> ShaderRef {
        LEAN_SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        LEAN_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        self.alpha_mode
    }
}
