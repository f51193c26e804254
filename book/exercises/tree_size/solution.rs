pub fn calls_on_three() -> u64 {
    6
}

pub fn tries_on_three() -> u64 {
    18
}

pub fn tries_on_five() -> u64 {
    220
}
