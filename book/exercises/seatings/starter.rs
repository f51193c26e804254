pub fn seatings(n: usize, gap: usize) -> usize {
    todo!()
}
