//! Calls on half of a problem: binary search, fast powers and quicksort. Then
//! Euclid's algorithm, as a tail call and as a loop.

// `n % 2` and an index, as in the other three languages.
#![allow(clippy::manual_is_multiple_of, clippy::needless_range_loop)]

#[macro_use]
mod common;

/// Whether `target` is in the sorted slots from `low` up to, but not including, `high`.
fn search(items: &[usize], target: usize, low: usize, high: usize) -> bool {
    if low == high {
        return false;
    }
    let middle = (low + high) / 2;
    if items[middle] == target {
        return true;
    }
    if target < items[middle] {
        return search(items, target, low, middle);
    }
    search(items, target, middle + 1, high)
}

/// `base` to the power `n`.
fn power(base: u64, n: u32) -> u64 {
    if n == 0 {
        return 1;
    }
    let half = power(base, n / 2);
    if n % 2 == 0 {
        return half * half;
    }
    half * half * base
}

/// Sorts the slots from `low` up to, but not including, `high`.
fn quicksort(items: &mut [usize], low: usize, high: usize) {
    if high - low <= 1 {
        return;
    }
    let split = partition(items, low, high);
    quicksort(items, low, split);
    quicksort(items, split + 1, high);
}

/// Moves the range's last item to just after all that are smaller, and returns its slot.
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

/// The greatest number that divides both `a` and `b`.
fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 {
        return a;
    }
    gcd(b, a % b)
}

fn gcd_loop(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn main() {
    common::no_size();
    let mut items = [6, 2, 7, 1, 5, 3, 4];
    say!("Unsorted: {}", "排序前：{}", common::spaced(&items));
    quicksort(&mut items, 0, 7);
    say!("Sorted:   {}", "排序后：{}", common::spaced(&items));

    let sorted = [2, 5, 8, 12, 16, 23, 38];
    for target in [16, 17] {
        match search(&sorted, target, 0, 7) {
            true => say!("{target} is there", "找到了 {target}"),
            false => say!("{target} is not there", "没有 {target}"),
        }
    }
    println!("2^50 = {}", power(2, 50));
    let (by_calls, by_loop) = (gcd(48, 18), gcd_loop(48, 18));
    say!(
        "gcd(48, 18) = {by_calls}, and by the loop {by_loop}",
        "gcd(48, 18) = {by_calls}，用循环算也是 {by_loop}"
    );
}
