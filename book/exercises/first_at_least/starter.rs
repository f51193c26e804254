pub fn first_at_least(items: &[usize], target: usize) -> usize {
    first_in(items, target, 0, items.len())
}

fn first_in(items: &[usize], target: usize, low: usize, high: usize) -> usize {
    if low == high {
        return high;
    }
    let middle = (low + high) / 2;
    if items[middle] <= target {
        return first_in(items, target, middle, high);
    }
    first_in(items, target, low, middle)
}
