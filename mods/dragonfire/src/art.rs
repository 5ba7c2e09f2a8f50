use cabinet_sdk::prelude::*;

const BONE: Color = Color::hex(0xf4e6c8);

pub fn register(setup: &mut Setup) {
    setup.model("dragonfire:dragon", dragon(Color::hex(0xd9482b), 1.0));
    setup.model("dragonfire:inferno", dragon(Color::hex(0xff8a1e), 1.2));
    setup.model("dragonfire:tempest", dragon(Color::hex(0x3fae7a), 1.7));
    setup.model("dragonfire:blue-flame", dragon(Color::hex(0x3f7fe0), 1.2));
    setup.sound("dragonfire:breath", Sound::noise(0.35, 7).low_pass(1800.0, 500.0).swell(0.05, 0.2).gain(0.5));
}

/// It sits on the origin and faces −Z. A cell is one unit wide.
fn dragon(scales: Color, wingspan: f32) -> Model {
    let (shoulder, tip) = (vec3(0.1, 0.3, 0.02), vec3(0.1 + 0.22 * wingspan, 0.55, 0.08));
    let sail = [shoulder, tip, vec3(0.12 + 0.2 * wingspan, 0.26, 0.26), vec3(0.08, 0.18, 0.18)];
    let half = Model::of([
        Model::face(&sail, BONE),
        Model::face(&[sail[3], sail[2], sail[1], sail[0]], BONE),
        Model::rod(shoulder, tip, 0.02, 4, scales),
        Model::cone(0.025, 0.0, 0.16, 4, BONE).pitched(0.8).at(vec3(0.055, 0.63, -0.04)),
        Model::cuboid(Vec3::splat(0.035), Color::hex(0xffe14d)).at(vec3(0.075, 0.56, -0.2)).unlit(),
        Model::bevelled(vec3(0.09, 0.08, 0.18), 0.02, scales).at(vec3(0.13, 0.04, -0.05)),
    ]);
    Model::of([
        half.mirrored(),
        Model::ball(0.18, 7, scales).at(Vec3::Y * 0.18),
        Model::rod(vec3(0.0, 0.22, -0.03), vec3(0.0, 0.5, -0.11), 0.07, 6, scales),
        Model::bevelled(vec3(0.16, 0.14, 0.17), 0.03, scales).at(vec3(0.0, 0.53, -0.14)),
        Model::bevelled(vec3(0.11, 0.08, 0.16), 0.02, scales).at(vec3(0.0, 0.5, -0.28)),
        Model::cone(0.08, 0.0, 0.34, 5, scales).pitched(1.3).at(vec3(0.0, 0.14, 0.28)),
    ])
    .scaled(1.2)
}
