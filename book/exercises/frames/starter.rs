pub fn depth_on_six() -> u64 {
    todo!()
}

pub fn depth_on_three() -> u64 {
    todo!()
}

pub fn next_three_tries() -> Vec<(usize, usize)> {
    todo!()
}
