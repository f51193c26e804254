// It sorts the list that it was given.
// Fails on: merge_sort(&[1, 0])
pub fn merge_sort(items: &mut [usize]) -> Vec<usize> {
    if items.len() <= 1 {
        return items.to_vec();
    }
    let middle = items.len() / 2;
    let left = merge_sort(&mut items[..middle]);
    let right = merge_sort(&mut items[middle..]);
    items.copy_from_slice(&merge(&left, &right));
    items.to_vec()
}

fn merge(left: &[usize], right: &[usize]) -> Vec<usize> {
    let mut merged = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < left.len() || j < right.len() {
        if j == right.len() || (i < left.len() && left[i] <= right[j]) {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
        }
    }
    merged
}
