def largest(items):
    return largest_in(items, 0, len(items))


def largest_in(items, low, high):
    if high - low == 1:
        return items[low]
    middle = (low + high) // 2
    raise NotImplementedError
