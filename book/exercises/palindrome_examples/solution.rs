pub fn all_different() -> u64 {
    1
}

pub fn unequal_ends() -> u64 {
    5
}

pub fn equal_ends() -> u64 {
    5
}
