use abi_stable::StableAbi;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Seeded random numbers: PCG32 (XSH RR). The sequence of every method is the same on every platform and in every
/// release, since recordings depend on it.
///
/// ```
/// let mut rng = cabinet_sdk::Rng::new(7);
/// let roll = rng.between(1, 6);
/// assert!((1..=6).contains(&roll));
/// ```
#[repr(C)]
#[derive(Debug, Clone, PartialEq, Eq, StableAbi, Serialize, Deserialize)]
pub struct Rng {
    state: u64,
    increment: u64,
}

impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent generators for the same `seed`.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut rng = Self { state: 0, increment: stream << 1 | 1 };
        rng.bits();
        rng.state = rng.state.wrapping_add(seed);
        rng.bits();
        rng
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        let old = self.state;
        self.state = old.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(self.increment);
        ((((old >> 18) ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// A whole number below `bound`, each equally likely; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound == 0 {
            return 0;
        }
        let biased = bound.wrapping_neg() % bound;
        loop {
            let bits = self.bits();
            if bits >= biased {
                return bits % bound;
            }
        }
    }

    /// A whole number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low.min(high).wrapping_add_unsigned(self.below(low.abs_diff(high).saturating_add(1)))
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number from `low` to `high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.bits()) / (1u64 << 32) as f64 + f64::EPSILON <= probability
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// A unit vector at most `angle` radians from `direction`, evenly spread.
    pub fn cone(&mut self, direction: Vec3, angle: f32) -> Vec3 {
        let axis = direction.normalize_or(Vec3::NEG_Z);
        let (right, up) = axis.any_orthonormal_pair();
        let off = 2.0 * libm::asinf(self.unit().sqrt() * libm::sinf(angle / 2.0));
        let (sin, cos) = libm::sincosf(self.unit() * std::f32::consts::TAU);
        axis * libm::cosf(off) + (right * cos + up * sin) * libm::sinf(off)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_reference_sequence_of_pcg32() {
        let mut rng = Rng::stream(42, 54);
        let drawn: Vec<u32> = (0..6).map(|_| rng.bits()).collect();
        assert_eq!(drawn, [0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e]);
    }

    #[test]
    fn a_cone_holds_its_directions_and_fills_its_width() {
        let mut rng = Rng::new(1);
        let widest = (0..2000).map(|_| rng.cone(Vec3::X, 0.1).angle_between(Vec3::X)).fold(0.0, f32::max);
        assert!((0.098..0.1005).contains(&widest), "{widest}");
    }
}
