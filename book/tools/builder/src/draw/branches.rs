//! The bare shape of a tree.

use super::{Point, Svg};

/// Draws the edges of a tree, given the depth of each node in the order of a
/// search, and says where the nodes are. Edges stop `gap` short of each node.
pub fn branches(depths: &[usize], width: f64, pitch: f64, gap: f64) -> (Svg, Vec<Point>) {
    let children = |node: usize| {
        (node + 1..depths.len())
            .take_while(move |&below| depths[below] > depths[node])
            .filter(move |&below| depths[below] == depths[node] + 1)
    };
    let leaves: Vec<_> = (0..depths.len())
        .filter(|&node| children(node).next().is_none())
        .collect();
    let height = |depth: usize| 10.0 + depth as f64 * pitch;
    let mut points: Vec<Point> = depths.iter().map(|&depth| (0.0, height(depth))).collect();
    for (rank, &leaf) in leaves.iter().enumerate() {
        points[leaf].0 = (rank as f64 + 0.5) * width / leaves.len() as f64;
    }
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let mut svg = Svg::new(width, height(deepest) + 10.0);
    // From the last node back, so that children have their places before their parent.
    for node in (0..depths.len()).rev() {
        let below: Vec<Point> = children(node).map(|child| points[child]).collect();
        if let (Some(first), Some(last)) = (below.first(), below.last()) {
            points[node].0 = (first.0 + last.0) / 2.0;
        }
        let (x, y) = points[node];
        for child in below {
            svg.line("thin faint", &[(x, y + gap), (child.0, child.1 - gap)]);
        }
    }
    (svg, points)
}
