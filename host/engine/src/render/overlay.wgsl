// Colours are premultiplied sRGB and are blended as they are, which is what egui's text is tuned for.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(linear) uv: vec2<f32>,
    @location(1) @interpolate(linear) color: vec4<f32>,
}

@vertex
fn corner(@location(0) clip: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) color: vec4<f32>) -> Corner {
    return Corner(vec4(clip, 0.0, 1.0), uv, color);
}

@fragment
fn textured(in: Corner) -> @location(0) vec4<f32> {
    return in.color * textureSampleLevel(picture, picture_sampler, in.uv, 0.0);
}

@fragment
fn filled(in: Corner) -> @location(0) vec4<f32> {
    return in.color;
}
