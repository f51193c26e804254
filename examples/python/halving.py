"""Calls on half of a problem: binary search, fast powers and quicksort. Then
Euclid's algorithm, as a tail call and as a loop."""

import argparse


def search(items, target, low, high):
    """Whether `target` is in the sorted slots from `low` up to, but not including, `high`."""
    if low == high:
        return False
    middle = (low + high) // 2
    if items[middle] == target:
        return True
    if target < items[middle]:
        return search(items, target, low, middle)
    return search(items, target, middle + 1, high)


def power(base, n):
    """`base` to the power `n`."""
    if n == 0:
        return 1
    half = power(base, n // 2)
    if n % 2 == 0:
        return half * half
    return half * half * base


def quicksort(items, low, high):
    """Sorts the slots from `low` up to, but not including, `high`."""
    if high - low <= 1:
        return
    split = partition(items, low, high)
    quicksort(items, low, split)
    quicksort(items, split + 1, high)


def partition(items, low, high):
    """Moves the range's last item to just after all that are smaller, and returns its slot."""
    pivot = items[high - 1]
    split = low
    for slot in range(low, high - 1):
        if items[slot] < pivot:
            swap(items, slot, split)
            split += 1
    swap(items, split, high - 1)
    return split


def swap(items, i, j):
    items[i], items[j] = items[j], items[i]


def gcd(a, b):
    """The greatest number that divides both `a` and `b`."""
    if b == 0:
        return a
    return gcd(b, a % b)


def gcd_loop(a, b):
    while b != 0:
        a, b = b, a % b
    return a


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--lang", choices=["en", "zh"])
    zh = parser.parse_args().lang == "zh"
    items = [6, 2, 7, 1, 5, 3, 4]
    print(("排序前：" if zh else "Unsorted: ") + " ".join(map(str, items)))
    quicksort(items, 0, 7)
    print(("排序后：" if zh else "Sorted:   ") + " ".join(map(str, items)))

    for target in [16, 17]:
        if search([2, 5, 8, 12, 16, 23, 38], target, 0, 7):
            print(f"找到了 {target}" if zh else f"{target} is there")
        else:
            print(f"没有 {target}" if zh else f"{target} is not there")
    print("2^50 =", power(2, 50))
    also = "，用循环算也是" if zh else ", and by the loop"
    print(f"gcd(48, 18) = {gcd(48, 18)}{also} {gcd_loop(48, 18)}")


if __name__ == "__main__":
    main()
