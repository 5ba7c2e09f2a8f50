//! Models and sounds built in code. The sapper's model is a glTF file instead.

use cabinet_sdk::prelude::*;

const OLIVE: Color = Color::hex(0x5c6640);
const STEEL: Color = Color::hex(0x33373d);
const HAZARD: Color = Color::hex(0xf0b429);
const RED: Color = Color::hex(0xd8402f);

pub fn register(setup: &mut Setup) {
    setup.model("demolition:launcher", launcher());
    setup.model("demolition:rocket", rocket().along_z());
    setup.model("demolition:airstrike", rocket().scaled(1.6).rolled(2.6).at(Vec3::Y * 0.3));
    setup.model("demolition:overdrive", chevrons(Color::hex(0x4fd2ff)));
    setup.model("demolition:hollow-points", chevrons(RED).stretched(vec3(1.0, -1.0, 1.0)).at(Vec3::Y * 0.6));
    setup.model("demolition:supplies", supplies());

    let whoosh = Sound::noise(0.7, 1).low_pass(3500.0, 400.0).decay(0.16);
    setup.sound("demolition:launch", whoosh.and(Sound::tone(Wave::Sine, 130.0, 45.0, 0.3).decay(0.07)).drive(1.6));
    let beep = |at: f32| Sound::tone(Wave::Square, 1250.0, 1250.0, 0.05).gain(0.25).after(at);
    setup.sound("demolition:ticking", Sound::of([0.0, 0.16, 0.28, 0.37].map(beep)));
    let note =
        |(at, pitch): (f32, f32)| Sound::tone(Wave::Triangle, pitch, pitch, 0.25).decay(0.07).gain(0.5).after(at);
    setup.sound("demolition:power-up", Sound::of([(0.0, 523.0), (0.07, 659.0), (0.14, 1047.0)].map(note)));
}

/// With its grip at the origin, and its barrel along −Z.
fn launcher() -> Model {
    let tube =
        |radius, from: f32, to: f32, color| Model::rod(vec3(0.0, 0.09, from), vec3(0.0, 0.09, to), radius, 10, color);
    Model::of([
        tube(0.042, 0.05, -0.52, OLIVE),
        tube(0.048, 0.07, 0.03, STEEL),
        tube(0.058, -0.48, -0.58, STEEL),
        tube(0.048, -0.36, -0.39, HAZARD),
        tube(0.052, -0.1, -0.16, STEEL),
        Model::cone(0.04, 0.0, 0.12, 10, RED).along_z().at(vec3(0.0, 0.09, -0.64)),
        Model::bevelled(vec3(0.03, 0.12, 0.045), 0.006, STEEL).pitched(0.25),
        Model::bevelled(vec3(0.03, 0.1, 0.04), 0.006, STEEL).at(vec3(0.0, 0.01, -0.28)),
        Model::cuboid(vec3(0.008, 0.03, 0.02), STEEL).at(vec3(0.0, 0.155, -0.5)),
    ])
}

fn rocket() -> Model {
    let fins = Model::cuboid(vec3(0.07, 0.09, 0.01), HAZARD).at(vec3(0.07, -0.12, 0.0)).around(4);
    let flame = Model::cone(0.0, 0.04, 0.16, 6, HAZARD).at(Vec3::Y * -0.24).unlit();
    Model::of([
        Model::cylinder(0.05, 0.32, 8, OLIVE),
        Model::cone(0.05, 0.0, 0.13, 8, RED).at(Vec3::Y * 0.225),
        fins,
        flame,
    ])
}

fn chevrons(color: Color) -> Model {
    let chevron = |y: f32| Model::cuboid(vec3(0.28, 0.08, 0.08), color).rolled(-0.7).at(vec3(0.09, y, 0.0)).mirrored();
    Model::of([0.14, 0.3, 0.46].map(chevron)).unlit()
}

fn supplies() -> Model {
    let round = |x: f32| Model::cone(0.04, 0.015, 0.16, 6, HAZARD).at(vec3(x, 0.22, 0.0)).unlit();
    let can = Model::bevelled(vec3(0.46, 0.28, 0.22), 0.02, OLIVE).and(Model::cuboid(vec3(0.47, 0.06, 0.23), HAZARD));
    can.and(Model::of([-0.13, 0.0, 0.13].map(round))).at(Vec3::Y * 0.2)
}
