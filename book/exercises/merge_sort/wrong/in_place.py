# It sorts the list that it was given.
# Fails on: merge_sort([1, 0])
def merge_sort(items):
    if len(items) <= 1:
        return items.copy()
    middle = len(items) // 2
    left = merge_sort(items[:middle])
    right = merge_sort(items[middle:])
    items[:] = merge(left, right)
    return items.copy()


def merge(left, right):
    merged = []
    i, j = 0, 0
    while i < len(left) or j < len(right):
        if j == len(right) or (i < len(left) and left[i] <= right[j]):
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged
