//! The search's constants.

const VALUES: [i32; 22] =
    [0, 4, 20, 40, 60, 60, 0, 4, 30, 10, 40, 5, 1, 2, 45, 18, -30, 160, 80, 1, 120, 40];

#[inline(always)]
pub(crate) const fn p(index: usize) -> i32 {
    VALUES[index]
}
