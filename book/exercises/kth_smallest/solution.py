def kth_smallest(items, k):
    return pick(list(items), k, 0, len(items))


def pick(items, k, low, high):
    split = partition(items, low, high)
    if k == split:
        return items[split]
    if k < split:
        return pick(items, k, low, split)
    return pick(items, k, split + 1, high)


def partition(items, low, high):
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
