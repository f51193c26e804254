pub fn first() -> Vec<(usize, usize)> {
    vec![(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)]
}

pub fn second() -> Vec<(usize, usize)> {
    vec![(0, 3), (2, 3), (3, 0), (3, 2)]
}

pub fn third() -> Vec<(usize, usize)> {
    vec![(1, 3), (2, 0), (2, 4), (4, 0), (4, 4)]
}
