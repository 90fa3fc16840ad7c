//! Looking one position up.

use std::cell::Cell;

use tammi_core::Position;

use crate::{
    Damage, Error, Material, Metric, Tables,
    folder::Id,
    omission::is_omitted_threat,
    placement::Placement,
    score::{Score, Scores},
};

/// One question to the tables of one metric. It remembers the table that could not answer.
pub(crate) struct Probe<'a> {
    tables: &'a Tables,
    metric: Metric,
    lacking: Cell<Option<Material>>,
}

impl<'a> Probe<'a> {
    #[inline]
    pub(crate) fn new(tables: &'a Tables, metric: Metric) -> Self {
        Self { tables, metric, lacking: Cell::new(None) }
    }

    fn lacks(&self, id: Id) -> Option<Score> {
        self.lacking.set(Some(id.material));
        None
    }

    /// What is wrong with the table that was lacking. None was, if no table could hold the position.
    pub(crate) fn why_not(&self) -> Option<Error> {
        let material = self.lacking.get()?;
        let id = Id { material, metric: self.metric };
        let path = self.tables.path_of(id);
        let fault = self.tables.faults().into_iter().find(|fault| fault.path() == Some(&path));
        Some(fault.unwrap_or(Error::Missing { path }))
    }
}

impl Scores for Probe<'_> {
    #[inline(always)]
    fn metric(&self) -> Metric {
        self.metric
    }

    fn stored(&self, position: &Position) -> Option<Score> {
        let placement = Placement::for_table(position);
        let id = Id { material: placement.material()?, metric: self.metric };
        let Some(table) = self.tables.table(id) else { return self.lacks(id) };
        if table.omits_threats() && is_omitted_threat(position) {
            return self.by_moves(position);
        }
        table.get(placement).or_else(|| {
            let path = self.tables.path_of(id);
            self.tables.report(Error::Damaged { path, damage: Damage::Malformed });
            self.lacks(id)
        })
    }
}
