pub fn calls_on_three() -> u64 {
    todo!()
}

pub fn tries_on_three() -> u64 {
    todo!()
}

pub fn tries_on_five() -> u64 {
    todo!()
}
