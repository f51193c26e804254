pub fn choose(n: u32, k: usize) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    pick(n, k, 1, &mut Vec::new(), &mut found);
    found
}

fn pick(n: u32, k: usize, start: u32, chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    for number in start..=n {
        pick(n, k, number + 1, chosen, found);
        found.push(chosen.clone());
        chosen.push(number);
    }
    if chosen.len() == k {
        chosen.pop();
        return;
    }
}
