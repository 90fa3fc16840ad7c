//! Describing tables.

use std::path::PathBuf;

use crate::{Counts, Error, Material, Metric, Tables, id::Id, slices::Part};

/// What one table holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableStats {
    /// Its pieces, with Black to move.
    pub material: Material,
    /// What it measures.
    pub metric: Metric,
    /// Its file, or the folder of its slices.
    pub path: PathBuf,
    /// The size of its files.
    pub bytes: u64,
    /// How its positions turn out.
    pub counts: Counts,
    /// How those with no capture pending turn out, if it is in slices.
    pub quiet_counts: Option<Counts>,
}

impl Tables {
    /// Reads every table that should be there, smallest class first, and describes it or says what is wrong.
    ///
    /// A table should be there if another of its metric has as many pieces, and as many on one side. Of slices,
    /// only the heads are read.
    pub fn stats(&self) -> Vec<Result<TableStats, Error>> {
        let describe = |id @ Id { material, metric }| {
            if self.is_sliced(id) {
                return self.describe_slices(material);
            }
            self.with_table(id, |table| {
                let (bytes, counts, path) = (table.file_len(), table.counts(), self.path_of(id));
                Ok(TableStats { material, metric, path, bytes, counts, quiet_counts: None })
            })
        };
        self.expected().into_iter().map(describe).collect()
    }

    fn describe_slices(&self, material: Material) -> Result<TableStats, Error> {
        let (mut bytes, mut counts, mut quiet) = (0, Counts::default(), Counts::default());
        for part in Part::all(material) {
            let file = self.shelf().check(part, false)?;
            (counts, quiet) = (counts.plus(file.counts[0]), quiet.plus(file.counts[1]));
            bytes += file.len();
        }
        let (metric, path) = (Metric::Outcome, self.shelf().folder().into());
        Ok(TableStats { material, metric, path, bytes, counts, quiet_counts: Some(quiet) })
    }
}
