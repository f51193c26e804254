def count_solutions(n):
    return count_from((1 << n) - 1, 0, 0, 0)


def count_from(full, columns, falling, rising):
    if columns == full:
        return 1
    total = 0
    free = full & ~(columns | falling | rising)
    while free:
        queen = free & -free
        free -= queen
        total += count_from(full, columns | queen, (falling | queen) << 1, (rising | queen) >> 1)
    return total
