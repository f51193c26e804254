pub fn first_dead_end() -> Vec<(usize, usize)> {
    todo!()
}

pub fn next_board() -> Vec<(usize, usize)> {
    todo!()
}

pub fn second_dead_end() -> Vec<(usize, usize)> {
    todo!()
}
