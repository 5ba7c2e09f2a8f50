use super::Canvas;
use crate::wire::{Instance, Layer};
use crate::{Color, Model, Rng};
use glam::Vec3;
use std::collections::VecDeque;

/// A handful of particles: sparks, debris, smoke. Start from the default and set what differs.
#[derive(Debug, Clone, Copy)]
pub struct Burst {
    /// How many.
    pub count: u32,
    /// Their colour; its alpha counts in the see-through layers.
    pub color: Color,
    /// Their width at the start.
    pub size: f32,
    /// Their width at the end, as a multiple of that.
    pub growth: f32,
    /// The speed of the fastest.
    pub speed: f32,
    /// The middle of the cone that they leave in.
    pub direction: Vec3,
    /// The cone's half angle in radians; π is every way.
    pub spread: f32,
    /// Downward acceleration. They come to rest at height 0.
    pub gravity: f32,
    /// How long the longest lasts.
    pub seconds: f32,
    /// [`Layer::Glow`] for fire, [`Layer::Clear`] for smoke, [`Layer::Ground`] for debris.
    pub layer: Layer,
}

impl Default for Burst {
    fn default() -> Self {
        Self {
            count: 8,
            color: Color::hex(0xffc860),
            size: 0.06,
            growth: 0.0,
            speed: 3.0,
            direction: Vec3::Y,
            spread: std::f32::consts::PI,
            gravity: 9.8,
            seconds: 0.4,
            layer: Layer::Glow,
        }
    }
}

struct Spark {
    burst: Burst,
    position: Vec3,
    velocity: Vec3,
    age: f32,
    life: f32,
}

/// The particles of a view, to keep in a `#[serde(skip)]` field. Past [`Sparks::MOST`], the oldest go.
#[derive(Default)]
pub struct Sparks {
    live: VecDeque<Spark>,
    rng: Rng,
}

impl Sparks {
    /// How many there can be at once.
    pub const MOST: usize = 1500;

    /// Sets off a burst at `position`.
    pub fn burst(&mut self, position: Vec3, burst: Burst) {
        for _ in 0..(burst.count as usize).min(Self::MOST) {
            if self.live.len() == Self::MOST {
                self.live.pop_front();
            }
            let velocity = self.rng.cone(burst.direction, burst.spread) * burst.speed * self.rng.range(0.3, 1.0);
            let life = burst.seconds * self.rng.range(0.6, 1.0);
            self.live.push_back(Spark { burst, position, velocity, age: 0.0, life });
        }
    }

    /// Whether all have burnt out.
    pub fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    /// Draws them, and moves them on by `dt` seconds.
    pub fn draw(&mut self, canvas: &mut Canvas, dt: f32) {
        let mesh = canvas.mesh("cabinet:spark", || Model::ball(0.5, 5, Color::WHITE));
        self.live.retain_mut(|spark| {
            let Burst { color, size, growth, gravity, layer, .. } = spark.burst;
            let spent = spark.age / spark.life;
            let instance =
                Instance::at(spark.position).yaw(spark.life * 90.0).scale(size * (1.0 + (growth - 1.0) * spent));
            let instance = instance.tint(color.fade(1.0 - spent * spent));
            canvas.draw_in(layer, mesh, if layer == Layer::Glow { instance.unlit() } else { instance });
            spark.age += dt;
            spark.velocity.y -= gravity * dt;
            spark.position += spark.velocity * dt;
            if spark.position.y < 0.0 {
                (spark.position.y, spark.velocity) = (0.0, spark.velocity * Vec3::new(0.5, -0.3, 0.5));
            }
            spark.age < spark.life
        });
    }
}
