//! Draws small pictures on the machine's own device. An invalid call to it panics, and so fails the test.

mod light;
mod models;

use super::{
    device::Devices,
    picture::Picture,
    preset::Preset,
    renderer::{DrawSettings, Renderer},
};
use bevy::math::{Quat, UVec2, Vec2, Vec3};
use cabinet_runtime::Quality;
use cabinet_sdk::{
    Color, Model, Rng,
    wire::{
        Batch, Camera, Instance, Layer, Lens, MeshId, MeshUpload, OverlayMesh, OverlayVertex, Scene, TextureUpload,
        Uploads,
    },
};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;
const SIDE: u32 = 64;
const GREY: Color = Color::hex(0x808080);

fn renderer() -> Renderer {
    Renderer::new(Devices::new().find(None).unwrap().1, FORMAT)
}

fn settings(quality: Quality) -> DrawSettings {
    DrawSettings { size: UVec2::splat(SIDE), scale: 1.0, preset: Preset::new(quality), vsync: false }
}

#[track_caller]
fn assert_near(case: &str, found: [u8; 3], expected: [u8; 3]) {
    assert!(
        (0..3).all(|channel| found[channel].abs_diff(expected[channel]) <= 2),
        "{case}: {found:?}, not {expected:?}"
    );
}

fn draw(
    renderer: &mut Renderer,
    quality: Quality,
    uploads: Uploads,
    scene: Scene,
    overlay: Vec<OverlayMesh>,
) -> image::RgbImage {
    let mut picture = Picture::default();
    picture.show_game(uploads, scene, overlay);
    renderer.receive(&mut picture);
    renderer.capture(&picture, settings(quality)).unwrap()
}

fn cubes(layer: Layer, instance: Instance) -> Batch {
    Batch { mesh: MeshId(0), layer, instances: vec![instance] }
}

/// White cubes as `scenery`, seen from 10 m above the origin, under a sun in the west.
fn from_above(scenery: Vec<Batch>) -> (Uploads, Scene) {
    let mut uploads = Uploads::default();
    let vertices = Model::cuboid(Vec3::ONE, Color::WHITE).vertices().to_vec();
    (uploads.meshes, uploads.scenery) = (vec![MeshUpload { id: MeshId(0), vertices }], Some(scenery));
    let mut scene = Scene::default();
    scene.camera = Camera::looking_at(Vec3::new(0.0, 10.0, 0.01), Vec3::ZERO, Lens::Perspective { fov: 0.5 });
    (scene.light.sun, scene.light.sun_direction) = (GREY, Vec3::new(3.0_f32.sqrt(), -1.0, 0.0));
    (scene.light.ambient_above, scene.light.ambient_below) = (GREY, Color::BLACK);
    scene.light.horizon = Color::hex(0x102030);
    (uploads, scene)
}

fn middle(renderer: &mut Renderer, quality: Quality, scenery: Vec<Batch>, moving: Vec<Batch>) -> [u8; 3] {
    let (uploads, mut scene) = from_above(scenery);
    scene.batches = moving;
    draw(renderer, quality, uploads, scene, Vec::new()).get_pixel(SIDE / 2, SIDE / 2).0
}

#[test]
fn layers_light_and_shadows_give_the_expected_colours() {
    // In linear light, sRGB's 128 and half of it again make sRGB's 154.
    let (shaded, sunlit) = ([128; 3], [154; 3]);
    let at = |y| Instance::at(Vec3::Y * y);
    let floor = cubes(Layer::Ground, at(-0.5).stretch(Vec3::new(20.0, 1.0, 20.0)));
    let block = Instance::at(Vec3::new(-3.0 * 3.0_f32.sqrt(), 3.0, 0.0)).scale(2.0);
    let red = Color::hex(0xc80000);
    let (low, high) = (Quality::Low, Quality::High);
    let cases = [
        ("a lit floor", low, None, None, sunlit),
        ("a mirrored cube", low, None, Some(cubes(Layer::Solid, at(1.0).stretch(Vec3::new(-1.0, 0.1, 3.0)))), sunlit),
        ("an upturned cube", low, None, Some(cubes(Layer::Solid, at(1.0).stretch(Vec3::new(1.0, -1.0, 1.0)))), sunlit),
        ("no light", low, None, Some(cubes(Layer::Solid, at(1.0).tint(red).unlit())), [200, 0, 0]),
        ("glass", low, None, Some(cubes(Layer::Clear, at(1.0).tint(red.fade(0.5)).unlit())), [177, 77, 77]),
        ("fire", low, None, Some(cubes(Layer::Glow, at(1.0).tint(red.fade(0.25)).unlit())), [204, 154, 154]),
        ("the shadow of scenery", low, Some(cubes(Layer::Solid, block)), None, shaded),
        ("ground casts none", low, Some(cubes(Layer::Ground, block)), None, sunlit),
        ("on low, moving things cast none", low, None, Some(cubes(Layer::Solid, block)), sunlit),
        ("on high they do", high, None, Some(cubes(Layer::Solid, block)), shaded),
        (
            "a hand behind a wall",
            high,
            Some(cubes(Layer::Solid, at(9.3))),
            Some(cubes(Layer::Hand, Instance::at(Vec3::NEG_Z * 30.0).scale(9.0).tint(red).unlit())),
            [200, 0, 0],
        ),
    ];
    let mut renderer = renderer();
    for (case, quality, still, moving, expected) in cases {
        let scenery = [floor.clone()].into_iter().chain(still).collect();
        let found = middle(&mut renderer, quality, scenery, moving.into_iter().collect());
        assert_near(case, found, expected);
    }
    assert_eq!(middle(&mut renderer, high, Vec::new(), Vec::new()), [0x10, 0x20, 0x30], "below the horizon");
}

#[test]
fn kept_scenery_hides_and_shows_what_drawn_scenery_does() {
    let (mut renderer, mut uploads) = (renderer(), Uploads::default());
    let block = |z| cubes(Layer::Solid, Instance::at(Vec3::new(0.3, -0.3, z)).yaw(0.5));
    let vertices = Model::cuboid(Vec3::ONE, GREY).vertices().to_vec();
    (uploads.meshes, uploads.scenery) = (vec![MeshUpload { id: MeshId(0), vertices }], Some(vec![block(-3.0)]));
    let mut scene = Scene::default();
    scene.batches = vec![cubes(Layer::Ground, Instance::at(Vec3::NEG_Z * 3.0).tint(Color::hex(0xff0000)))];
    let mut frames = |uploads: Uploads, scene: &Scene| {
        let first = draw(&mut renderer, Quality::Low, uploads, scene.clone(), Vec::new());
        for frame in 1..6 {
            assert!(
                draw(&mut renderer, Quality::Low, Uploads::default(), scene.clone(), Vec::new()) == first,
                "{frame}"
            );
        }
        first
    };
    let near = frames(uploads, &scene);
    let mut uploads = Uploads::default();
    uploads.scenery = Some(vec![block(-5.0)]);
    let far = frames(uploads, &scene);
    scene.camera.position.x = 1.0;
    assert!(near != far && far != frames(Uploads::default(), &scene));
}

#[test]
fn an_overlay_is_textured_patched_and_clipped() {
    let mut uploads = Uploads::default();
    uploads.textures = vec![
        TextureUpload { id: 9, at: None, size: [2, 1], rgba: vec![255; 8] },
        TextureUpload { id: 9, at: Some([1, 0]), size: [1, 1], rgba: vec![0, 255, 0, 255] },
    ];
    let cover = |clip, uv| {
        let corner = |position| OverlayVertex { position, uv, color: [90, 60, 30, 255] };
        let vertices = [[0.0, 0.0], [200.0, 0.0], [0.0, 200.0]].map(corner).into();
        OverlayMesh { clip, texture: 9, vertices, indices: vec![0, 1, 2] }
    };
    let overlay = vec![cover([0.0, 0.0, 64.0, 64.0], [0.0, 0.0]), cover([32.0, 0.0, 64.0, 64.0], [1.0, 0.0])];
    let image = draw(&mut renderer(), Quality::Low, uploads, Scene::default(), overlay);
    assert_eq!([image.get_pixel(31, 5).0, image.get_pixel(32, 5).0], [[90, 60, 30], [0, 60, 0]]);
}

#[test]
fn no_frame_from_a_plugin_breaks_the_renderer() {
    const NUMBERS: [f32; 9] = [0.0, 1.0, -1.0, 0.3, 40.0, 1e30, -1e-30, f32::INFINITY, f32::NAN];
    const COUNTS: [u32; 8] = [0, 1, 1, 2, 2, 3, 9000, u32::MAX];
    const LAYERS: [Layer; 5] = [Layer::Solid, Layer::Ground, Layer::Clear, Layer::Glow, Layer::Hand];
    let rng = std::cell::RefCell::new(Rng::new(1));
    let below = |limit: usize| rng.borrow_mut().below(limit as u32) as usize;
    let (number, count) = (|| NUMBERS[below(NUMBERS.len())], || COUNTS[below(COUNTS.len())]);
    let point = || Vec3::new(number(), number(), number());
    let batch = || Batch {
        mesh: MeshId(count()),
        layer: LAYERS[below(LAYERS.len())],
        instances: (0..below(4)).map(|_| Instance::at(point()).stretch(point())).collect(),
    };
    let mut renderer = renderer();
    for _ in 0..150 {
        let mut uploads = Uploads::default();
        let mut vertices = Model::cuboid(Vec3::ONE, GREY).vertices()[..below(12)].to_vec();
        vertices.iter_mut().step_by(4).for_each(|vertex| vertex.position = point().into());
        uploads.meshes.push(MeshUpload { id: MeshId(count()), vertices });
        uploads.textures.extend((0..4).map(|_| TextureUpload {
            id: count().into(),
            at: (below(2) == 0).then(|| [count(), count()]),
            size: [count(), count()],
            rgba: vec![255; 4 * below(5)],
        }));
        uploads.freed_textures.push(count().into());
        uploads.scenery = (below(3) == 0).then(|| vec![batch(), batch()]);
        let mut scene = Scene::default();
        let lens = [Lens::Perspective { fov: number() }, Lens::Orthographic { height: number() }][below(2)];
        (scene.camera, scene.hand_fov) = (Camera::new(point(), Quat::IDENTITY, lens), number());
        (scene.light.sun_direction, scene.light.fog) = (point(), Some((number(), number())));
        (scene.light.shadow_centre, scene.light.shadow_radius) = (point(), number());
        scene.batches = vec![batch(), batch(), batch()];
        let corner =
            |_| OverlayVertex { position: [number(), number()], uv: Vec2::splat(number()).into(), color: [9; 4] };
        let mesh = |_| OverlayMesh {
            clip: [number(), number(), number(), number()],
            texture: count().into(),
            vertices: (0..below(5)).map(corner).collect(),
            indices: (0..below(8)).map(|_| count()).collect(),
        };
        draw(&mut renderer, Quality::Low, uploads, scene, (0..8).map(mesh).collect());
    }
    let unlit = cubes(Layer::Solid, Instance::at(Vec3::ZERO).tint(GREY).unlit());
    assert_eq!(middle(&mut renderer, Quality::Low, Vec::new(), vec![unlit]), [128; 3]);
}
