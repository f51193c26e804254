pub fn first_dead_end() -> Vec<(usize, usize)> {
    vec![(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]
}

pub fn next_board() -> Vec<(usize, usize)> {
    vec![(0, 0), (1, 2), (2, 5)]
}

pub fn second_dead_end() -> Vec<(usize, usize)> {
    vec![(0, 0), (1, 2), (2, 5), (3, 1)]
}
