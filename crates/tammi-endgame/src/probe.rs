//! Looking one position up.

use std::cell::Cell;

use tammi_core::Position;

use crate::{
    Damage, Error, Metric, Plan, Tables,
    id::Id,
    omission::is_omitted_threat,
    placement::Placement,
    score::{Score, Scores},
    slices::Shelf,
};

/// One question to the tables of one metric. It remembers the table that could not answer.
pub(crate) struct Probe<'a> {
    tables: &'a Tables,
    metric: Metric,
    lacking: Cell<Option<Placement>>,
}

impl<'a> Probe<'a> {
    #[inline]
    pub(crate) fn new(tables: &'a Tables, metric: Metric) -> Self {
        Self { tables, metric, lacking: Cell::new(None) }
    }

    fn lacks(&self, placement: Placement) -> Option<Score> {
        self.lacking.set(Some(placement));
        None
    }

    /// What is wrong with the table that was lacking. None was, if no table could hold the position.
    pub(crate) fn why_not(&self) -> Option<Error> {
        let placement = self.lacking.get()?;
        let id = Id { material: placement.material()?, metric: self.metric };
        let path = if self.tables.is_sliced(id) || id.material.pieces() > Plan::MAX_WHOLE_PIECES {
            self.tables.shelf().path_of(Shelf::part_of(placement))
        } else {
            self.tables.path_of(id)
        };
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
        if self.metric == Metric::Outcome {
            match self.tables.shelf().get(id.material, placement) {
                Ok(None) => {}
                Ok(score) => return score,
                Err(fault) => self.tables.report(fault),
            }
        }
        let Some(table) = self.tables.table(id) else { return self.lacks(placement) };
        if table.omits_threats() && is_omitted_threat(position) {
            return self.by_moves(position);
        }
        table.get(placement).or_else(|| {
            let path = self.tables.path_of(id);
            self.tables.report(Error::Damaged { path, damage: Damage::Malformed });
            self.lacks(placement)
        })
    }
}
