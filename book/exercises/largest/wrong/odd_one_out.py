# Of an odd number of items, the last takes no part.
# Fails on: largest([0, 0, 1])
def largest(items):
    return largest_in(items, 0, len(items))


def largest_in(items, low, high):
    if high - low == 1:
        return items[low]
    middle = (low + high) // 2
    left = largest_in(items, low, middle)
    right = largest_in(items, middle, middle + (middle - low))
    return max(left, right)
