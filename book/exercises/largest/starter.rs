pub fn largest(items: &[usize]) -> usize {
    largest_in(items, 0, items.len())
}

fn largest_in(items: &[usize], low: usize, high: usize) -> usize {
    if high - low == 1 {
        return items[low];
    }
    let middle = (low + high) / 2;
    todo!()
}
