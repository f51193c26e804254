pub fn decode(digits: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    cut(digits, 0, &mut Vec::new(), &mut found);
    found
}

fn cut(digits: &str, start: usize, chosen: &mut Vec<String>, found: &mut Vec<Vec<String>>) {
    if start == digits.len() {
        found.push(chosen.clone());
        return;
    }
    for end in start + 1..=digits.len().min(start + 2) {
        let piece = &digits[start..end];
        if !piece.starts_with('0') && piece.parse::<u32>().unwrap() <= 26 {
            chosen.push(piece.to_string());
            cut(digits, end, chosen, found);
            chosen.pop();
        }
    }
}
