pub fn brackets(pairs: usize) -> Vec<String> {
    let mut found = Vec::new();
    fill(&mut String::new(), pairs, pairs, &mut found);
    found
}

fn fill(text: &mut String, to_open: usize, to_close: usize, found: &mut Vec<String>) {
    if to_close == 0 {
        found.push(text.clone());
        return;
    }
    if to_open > 0 {
        text.push('(');
        fill(text, to_open - 1, to_close, found);
        text.pop();
    }
    if to_close > to_open {
        text.push(')');
        fill(text, to_open, to_close - 1, found);
        text.pop();
    }
}
