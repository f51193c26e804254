pub fn dice(count: usize, total: u32) -> Vec<Vec<u32>> {
    let mut found = Vec::new();
    roll(count, total, &mut Vec::new(), &mut found);
    found
}

fn roll(count: usize, left: u32, chosen: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if chosen.len() == count {
        if left == 0 {
            found.push(chosen.clone());
        }
        return;
    }
    for face in 1..=6 {
        if face <= left {
            chosen.push(face);
            roll(count, left - face, chosen, found);
            chosen.pop();
        }
    }
}
