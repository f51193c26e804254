pub fn kth_smallest(items: &[usize], k: usize) -> usize {
    pick(&mut items.to_vec(), k, 0, items.len())
}

fn pick(items: &mut [usize], k: usize, low: usize, high: usize) -> usize {
    let split = partition(items, low, high);
    if k == split {
        return items[split];
    }
    if k < split {
        return pick(items, k, low, split);
    }
    pick(items, k, split + 1, high)
}

fn partition(items: &mut [usize], low: usize, high: usize) -> usize {
    let pivot = items[high - 1];
    let mut split = low;
    for slot in low..high - 1 {
        if items[slot] < pivot {
            items.swap(slot, split);
            split += 1;
        }
    }
    items.swap(split, high - 1);
    split
}
