pub fn handfuls(coins: &[u32]) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    take(coins, 0, &mut Vec::new(), &mut found);
    found
}

fn take(coins: &[u32], start: usize, chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    found.push(chosen.clone());
    for i in start..coins.len() {
        if i > start && coins[i] == coins[i - 1] {
            continue;
        }
        chosen.push(coins[i]);
        take(coins, i + 1, chosen, found);
        chosen.pop();
    }
}
