pub fn depth_on_six() -> u64 {
    7
}

pub fn depth_on_three() -> u64 {
    3
}

pub fn next_three_tries() -> Vec<(usize, usize)> {
    vec![(3, 3), (2, 1), (2, 2)]
}
