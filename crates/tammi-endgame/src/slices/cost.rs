//! What a slice takes to build. The rates are rounded from builds of seven and eight pieces.

use super::{
    army::{Band, Force},
    part::{Part, Slice},
    plane::Plane,
};

/// The most that the [drill](super::tile::Drill) of a squad takes while it is made, for each of its pieces.
const DRILL_BYTES: u64 = 250;

impl Part {
    fn plane_bytes(self) -> u64 {
        Plane::bytes_for(self.waiter.force.width(), self.mover.force.width())
    }

    /// The bytes of the largest plane that solving it touches, which may be one that a crowning leads to.
    pub(super) fn largest_plane_bytes(self) -> u64 {
        let crowned = |band: Band| match band.force {
            Force { men: men @ 1.., kings } => {
                Band { force: Force { men: men - 1, kings: kings + 1 }, lead: 0 }
            }
            _ => band,
        };
        let parts = [
            self,
            Self { mover: crowned(self.mover), ..self },
            Self { waiter: crowned(self.waiter), ..self },
        ];
        parts
            .into_iter()
            .flat_map(|part| [part, part.flipped()])
            .map(Self::plane_bytes)
            .fold(0, u64::max)
    }
}

impl Slice {
    /// The bytes of its tiles.
    pub(crate) fn unpacked_bytes(self) -> u64 {
        self.parts().map(|part| part.tile_count() as u64 * (2 * part.plane_bytes() + 256)).sum()
    }

    /// The bytes of the drills of its squads.
    pub(crate) fn drill_bytes(self) -> u64 {
        let bands = [self.0.mover, self.0.waiter];
        bands.map(|band| DRILL_BYTES * band.army_count() * band.force.pieces() as u64).iter().sum()
    }

    /// The memory that solving it takes, beside the cache.
    pub(crate) fn memory(self, threads: usize) -> u64 {
        let own = self.0.plane_bytes().max(self.0.flipped().plane_bytes());
        let pieces = |band: Band| (band.force.width() * band.force.pieces()) as u64;
        let drills = DRILL_BYTES * (pieces(self.0.mover) + pieces(self.0.waiter));
        let each = 7 * own + 2 * drills;
        let shared =
            self.unpacked_bytes() + 2 * self.disk() + 4 * (self.0.largest_plane_bytes() - own);
        shared + threads.min(self.0.tile_count()) as u64 * each
    }

    /// About how long one core takes.
    pub(crate) fn nanoseconds(self) -> u64 {
        let armies = self.0.mover.army_count() + self.0.waiter.army_count();
        1_000_000 + self.unpacked_bytes() * 35 + armies * 5000
    }

    /// About the size of its files. The nearer the sides are to equal, the shorter the runs.
    pub(crate) fn disk(self) -> u64 {
        let Part { mover, waiter } = self.0;
        let cells_a_byte = match mover.force.pieces().abs_diff(waiter.force.pieces()) {
            0 => 50,
            1 => 100,
            _ => 300,
        };
        self.parts().count() as u64
            * (4096 + mover.army_count() * waiter.army_count() / cells_a_byte)
    }
}
