pub fn can_pay(coins: &[usize], amount: usize) -> bool {
    todo!()
}
