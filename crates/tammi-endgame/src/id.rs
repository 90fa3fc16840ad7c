//! Naming whole tables.

use crate::{Material, Metric};

/// Which table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Id {
    pub(crate) material: Material,
    pub(crate) metric: Metric,
}

impl Id {
    pub(crate) fn file_name(self) -> String {
        format!("{}.{}", self.material, self.metric.key())
    }

    pub(crate) fn from_file_name(name: &str) -> Option<Self> {
        let (stem, extension) = name.split_once('.')?;
        let metric = Metric::ALL.into_iter().find(|metric| metric.key() == extension)?;
        Some(Self { material: Material::from_name(stem)?, metric })
    }
}
