pub fn power_mod(base: u64, n: u64, modulus: u64) -> u64 {
    todo!()
}
