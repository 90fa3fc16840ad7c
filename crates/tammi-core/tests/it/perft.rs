//! Leaf counts from the start. Depth 12 is the first with a ring capture, which counts once.

use tammi_core::Position;

#[test]
fn perft_equals_the_published_figures_to_depth_13() {
    let published: [u64; 14] = [
        1,
        7,
        49,
        302,
        1469,
        7361,
        36_768,
        179_740,
        845_931,
        3_963_680,
        18_391_564,
        85_242_128,
        388_617_999,
        1_766_564_893,
    ];
    for (depth, leaves) in (0..).zip(published) {
        assert_eq!(Position::START.perft(depth), leaves, "depth {depth}");
    }
}
