//! Tables unpacked to a byte a position, for the billions of look-ups that building and verifying make.

use tammi_core::Position;

use crate::{
    Damage, Error, Material, Metric, Tables,
    error::try_filled,
    id::Id,
    layout::Layout,
    omission::is_omitted_threat,
    placement::Placement,
    score::{Score, Scores},
    table::Table,
};

/// The unpacked tables of one metric that the work in hand needs.
pub(crate) struct Expanded {
    metric: Metric,
    by_key: Vec<Option<Box<Class>>>,
}

struct Class {
    layout: Layout,
    omits_threats: bool,
    scores: Vec<Score>,
}

impl Expanded {
    pub(crate) fn new(metric: Metric) -> Self {
        Self { metric, by_key: (0..Material::KEYS).map(|_| None).collect() }
    }

    /// Unpacks the classes that are wanted. Of the others, those of `pieces` or more are let go, since they
    /// are large and seldom wanted again.
    pub(crate) fn load(
        &mut self,
        tables: &Tables,
        wanted: &[Material],
        pieces: usize,
    ) -> Result<(), Error> {
        for slot in &mut self.by_key {
            slot.take_if(|class| {
                let material = class.layout.material();
                material.pieces() >= pieces && !wanted.contains(&material)
            });
        }
        for &material in wanted {
            if self.by_key[material.key()].is_none() {
                let id = Id { material, metric: self.metric };
                let class = tables.with_table(id, |table| Class::unpack(table, tables, id))?;
                self.by_key[material.key()] = Some(Box::new(class));
            }
        }
        Ok(())
    }
}

impl Class {
    fn unpack(table: &Table, tables: &Tables, id: Id) -> Result<Self, Error> {
        let mut scores = try_filled(table.layout().len(), 0)?;
        match table.expand_into(&mut scores) {
            Some(()) => Ok(Self {
                layout: table.layout().clone(),
                omits_threats: table.omits_threats(),
                scores,
            }),
            None => Err(Error::Damaged { path: tables.path_of(id), damage: Damage::Malformed }),
        }
    }
}

impl Scores for Expanded {
    #[inline(always)]
    fn metric(&self) -> Metric {
        self.metric
    }

    #[inline]
    fn stored(&self, position: &Position) -> Option<Score> {
        let placement = Placement::for_table(position);
        let class = self.by_key[placement.material()?.key()].as_ref()?;
        if class.omits_threats && is_omitted_threat(position) {
            return self.by_moves(position);
        }
        Some(class.scores[class.layout.index(placement) as usize])
    }
}
