use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

/// Finds the points near a place without looking at all of them. It is a cache: rebuild it after things move.
///
/// ```
/// use cabinet_sdk::{game::Grid, prelude::*};
///
/// let mut grid = Grid::default();
/// grid.rebuild(2.0, [vec3(0.0, 0.0, 0.0), vec3(9.0, 0.0, 0.0), vec3(1.0, 5.0, 0.0)]);
/// assert_eq!(grid.within(Vec3::ZERO, 1.5).collect::<Vec<_>>(), [0, 2]);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Grid {
    corner: Vec2,
    cell: f32,
    columns: usize,
    rows: usize,
    /// Where each cell's points begin in the three lists below, and then where the last cell's end.
    starts: Vec<u32>,
    indices: Vec<u32>,
    /// Apart, and `LANES` longer than there are points, so that several are measured at once.
    xs: Vec<f32>,
    zs: Vec<f32>,
}

impl Grid {
    /// Cells grow so that neither side has more than this many.
    const MAX_SIDE: f32 = 256.0;
    const LANES: usize = 8;

    /// Sorts `positions` into square cells, `cell` wide, by X and Z. A cell near the usual radius is quickest.
    pub fn rebuild(&mut self, cell: f32, positions: impl IntoIterator<Item = Vec3>) {
        let flat: Vec<Vec2> = positions.into_iter().map(|position| position.xz()).collect();
        self.corner = flat.iter().copied().reduce(Vec2::min).unwrap_or_default();
        let span = flat.iter().copied().reduce(Vec2::max).unwrap_or_default() - self.corner;
        self.cell = cell.max(span.max_element() / Self::MAX_SIDE).max(f32::MIN_POSITIVE);
        (self.columns, self.rows) = ((span.x / self.cell) as usize + 1, (span.y / self.cell) as usize + 1);

        let cells: Vec<usize> = flat.iter().map(|&at| self.cell_of(at)).map(|(x, z)| z * self.columns + x).collect();
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 1, 0);
        cells.iter().for_each(|&cell| self.starts[cell] += 1);
        for cell in 1..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        self.indices.resize(flat.len(), 0);
        self.xs.resize(flat.len() + Self::LANES, 0.0);
        self.zs.resize(flat.len() + Self::LANES, 0.0);
        for (index, (&at, &cell)) in flat.iter().zip(&cells).enumerate().rev() {
            self.starts[cell] -= 1;
            let slot = self.starts[cell] as usize;
            (self.indices[slot], self.xs[slot], self.zs[slot]) = (index as u32, at.x, at.y);
        }
    }

    /// The indices of the positions within `radius` of `centre`, measured level. The order depends only on the
    /// positions that were given.
    #[inline]
    pub fn within(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = usize> + '_ {
        let centre = centre.xz();
        let (left, top) = self.cell_of(centre - radius.abs());
        let (right, bottom) = self.cell_of(centre + radius.abs());
        let mut rows = (top..(bottom + 1).min(self.rows)).map(move |row| row * self.columns);
        // The slots of this row that are still to be measured, and those of the last batch that were near.
        let (mut slots, mut batch, mut near) = (0..0, 0, 0_u32);
        std::iter::from_fn(move || {
            while near == 0 {
                if slots.is_empty() {
                    let row = rows.next()?;
                    slots = self.starts[row + left] as usize..self.starts[row + right.max(left) + 1] as usize;
                }
                let count = slots.len().min(Self::LANES);
                batch = slots.start;
                near = self.near(batch, centre, radius) & ((1 << count) - 1);
                slots.start += count;
            }
            let slot = batch + near.trailing_zeros() as usize;
            near &= near - 1;
            Some(self.indices[slot] as usize)
        })
    }

    /// A bit for each of the `LANES` slots from `first`, set if its point is within `radius` of `centre`.
    #[inline]
    fn near(&self, first: usize, centre: Vec2, radius: f32) -> u32 {
        let four = |first: usize| {
            let (x, z) =
                (Vec4::from_slice(&self.xs[first..]) - centre.x, Vec4::from_slice(&self.zs[first..]) - centre.y);
            (x * x + z * z).cmple(Vec4::splat(radius * radius)).bitmask()
        };
        four(first) | four(first + 4) << 4
    }

    #[inline]
    fn cell_of(&self, at: Vec2) -> (usize, usize) {
        let cell = (at - self.corner) / self.cell;
        ((cell.x as usize).min(self.columns.saturating_sub(1)), (cell.y as usize).min(self.rows.saturating_sub(1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn finds_exactly_what_looking_at_every_point_finds() {
        let mut rng = Rng::new(3);
        let mut grid = Grid::default();
        assert_eq!(grid.within(Vec3::ZERO, 5.0).count(), 0);
        for count in [0, 1, 500, 40] {
            let mut place = || Vec3::new(rng.range(-20.0, 20.0), 0.0, rng.range(-9.0, 9.0));
            let points: Vec<Vec3> = (0..count).map(|_| place()).collect();
            grid.rebuild(1.5, points.iter().copied());
            for radius in [0.0, 1.0, 7.0, 100.0] {
                let centre = place() * 1.5;
                let mut found: Vec<usize> = grid.within(centre, radius).collect();
                found.sort_unstable();
                let expected: Vec<usize> = (0..count).filter(|&i| points[i].distance(centre) <= radius).collect();
                assert_eq!(found, expected);
            }
        }
    }
}
