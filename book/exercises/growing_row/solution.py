def growing_row(k):
    if k == 0:
        return 0
    source = growing_row(k // 2)
    if k % 2 == 0:
        return source
    return 1 - source
