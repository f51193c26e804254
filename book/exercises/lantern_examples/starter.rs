pub fn three_nodes() -> u64 {
    todo!()
}

pub fn one_path() -> u64 {
    todo!()
}

pub fn both_sides() -> u64 {
    todo!()
}
