pub fn all_different() -> u64 {
    todo!()
}

pub fn unequal_ends() -> u64 {
    todo!()
}

pub fn equal_ends() -> u64 {
    todo!()
}
