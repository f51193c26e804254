def count_solutions(n):
    return count_from((1 << n) - 1, 0, 0, 0)


def count_from(full, columns, falling, rising):
    raise NotImplementedError
