def first_at_least(items, target):
    return first_in(items, target, 0, len(items))


def first_in(items, target, low, high):
    if low == high:
        return high
    middle = (low + high) // 2
    if items[middle] < target:
        return first_in(items, target, middle + 1, high)
    return first_in(items, target, low, middle)
