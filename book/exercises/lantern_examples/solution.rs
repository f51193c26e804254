pub fn three_nodes() -> u64 {
    5
}

pub fn one_path() -> u64 {
    11
}

pub fn both_sides() -> u64 {
    16
}
