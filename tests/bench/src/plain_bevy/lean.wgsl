// Cabinet's material as a Bevy `Material`: light at the vertices, fog at the fragments.
#import bevy_pbr::{forward_io::Vertex, mesh_functions, mesh_view_bindings::view}

struct Light {
    to_sun: vec4<f32>,
    sun: vec4<f32>,
    above: vec4<f32>,
    below: vec4<f32>,
    horizon: vec4<f32>,
    // Where it starts, and one over its depth.
    fog: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> light: Light;

struct Lit {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
    @location(1) fog: f32,
}

@vertex
fn vertex(in: Vertex) -> Lit {
    let world = mesh_functions::get_world_from_local(in.instance_index) * vec4(in.position, 1.0);
    let normal = mesh_functions::mesh_normal_local_to_world(in.normal, in.instance_index);
    let tint = unpack4x8unorm(mesh_functions::get_tag(in.instance_index));
    let ambient = mix(light.below.rgb, light.above.rgb, normal.y * 0.5 + 0.5);
    let lit = ambient + light.sun.rgb * max(dot(normal, light.to_sun.xyz), 0.0);
    let clip = view.clip_from_world * world;
    return Lit(clip, vec4(in.color.rgb * tint.rgb * tint.rgb * lit, tint.a), (clip.w - light.fog.x) * light.fog.y);
}

@fragment
fn fragment(in: Lit) -> @location(0) vec4<f32> {
#ifdef BLEND_PREMULTIPLIED_ALPHA
    return vec4(in.color.rgb * in.color.a * (1.0 - saturate(in.fog)), 0.0);
#else
    return vec4(mix(in.color.rgb, light.horizon.rgb, saturate(in.fog)), in.color.a);
#endif
}
