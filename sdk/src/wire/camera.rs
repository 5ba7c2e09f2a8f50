use glam::{Mat3, Mat4, Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// How a [`Camera`] flattens the world.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Lens {
    /// Far things look small.
    Perspective {
        /// The vertical field of view, in radians.
        fov: f32,
    },
    /// Size does not depend on distance.
    Orthographic {
        /// How many metres fit from the bottom of the window to its top.
        height: f32,
    },
}

/// Where the scene is seen from. Y is up; unrotated, the camera looks along −Z.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Camera {
    /// The eye.
    pub position: Vec3,
    /// The turn from looking along −Z.
    pub rotation: Quat,
    /// The projection.
    pub lens: Lens,
}

impl Default for Camera {
    fn default() -> Self {
        Self { position: Vec3::ZERO, rotation: Quat::IDENTITY, lens: Lens::Perspective { fov: 1.2 } }
    }
}

impl Camera {
    /// Nothing nearer than this many metres is drawn.
    pub const NEAR: f32 = 0.03;
    /// An orthographic camera draws nothing farther than this many metres.
    pub const FAR: f32 = 500.0;

    /// A camera at `position`, turned by `rotation` from looking along −Z.
    pub fn new(position: Vec3, rotation: Quat, lens: Lens) -> Self {
        Self { position, rotation, lens }
    }

    /// An upright camera at `position` that faces `target`.
    pub fn looking_at(position: Vec3, target: Vec3, lens: Lens) -> Self {
        let back = (position - target).normalize_or(Vec3::Z);
        let right = Vec3::Y.cross(back).normalize_or(Vec3::X);
        Self { position, rotation: Quat::from_mat3(&Mat3::from_cols(right, back.cross(right), back)), lens }
    }

    /// The direction it looks in.
    pub fn forward(&self) -> Vec3 {
        self.rotation * Vec3::NEG_Z
    }

    /// From the world to clip space, with depth 1 at the near plane and 0 far away.
    pub fn clip_from_world(&self, aspect: f32) -> Mat4 {
        let projection = match self.lens {
            Lens::Perspective { fov } => Mat4::perspective_infinite_reverse_rh(fov, aspect, Self::NEAR),
            Lens::Orthographic { height } => {
                let half = Vec2::new(aspect, 1.0) * height / 2.0;
                Mat4::orthographic_rh(-half.x, half.x, -half.y, half.y, Self::FAR, Self::NEAR)
            }
        };
        projection * Mat4::from_rotation_translation(self.rotation, self.position).inverse()
    }

    /// Where `point` shows in a window of `size` points, or `None` if it is behind the camera.
    pub fn project(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        let local = self.rotation.inverse() * (point - self.position);
        let half_height = match self.lens {
            Lens::Perspective { fov } => -local.z * libm::tanf(fov / 2.0),
            Lens::Orthographic { height } => height / 2.0,
        };
        (local.z < 0.0).then(|| size / 2.0 + Vec2::new(local.x, -local.y) / half_height * size.y / 2.0)
    }

    /// The origin and unit direction of the ray through `pointer`, in a window of `size` points.
    pub fn ray(&self, pointer: Vec2, size: Vec2) -> (Vec3, Vec3) {
        let offset = ((pointer - size / 2.0) / (size.y / 2.0) * Vec2::new(1.0, -1.0)).extend(0.0);
        match self.lens {
            Lens::Perspective { fov } => {
                (self.position, self.rotation * (offset * libm::tanf(fov / 2.0) + Vec3::NEG_Z).normalize())
            }
            Lens::Orthographic { height } => (self.position + self.rotation * offset * height / 2.0, self.forward()),
        }
    }

    /// The point under `pointer` on the level plane at `height`, if the ray meets it.
    pub fn ground(&self, pointer: Vec2, size: Vec2, height: f32) -> Option<Vec3> {
        let (origin, direction) = self.ray(pointer, size);
        let distance = (height - origin.y) / direction.y;
        (distance.is_finite() && distance > 0.0).then(|| origin + direction * distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picking_projection_and_the_matrix_agree() {
        let size = Vec2::new(1280.0, 720.0);
        for lens in [Lens::Perspective { fov: 1.0 }, Lens::Orthographic { height: 12.0 }] {
            let camera = Camera::looking_at(Vec3::new(3.0, 10.0, 8.0), Vec3::ZERO, lens);
            let point = Vec3::new(2.0, 0.0, -1.0);
            let pointer = camera.project(point, size).unwrap();
            assert!(camera.ground(pointer, size, 0.0).unwrap().distance(point) < 1e-3);
            let clip = camera.clip_from_world(size.x / size.y).project_point3(point);
            assert!((Vec2::new(clip.x + 1.0, 1.0 - clip.y) * size / 2.0).distance(pointer) < 0.05);
        }
    }
}
