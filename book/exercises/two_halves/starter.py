def key(n, first_row, half):
    raise NotImplementedError


def count_solutions(n):
    middle = n // 2
    tops = halves(n, middle)
    bottoms = halves(n, n - middle)
    raise NotImplementedError


def halves(n, rows):
    if rows == 0:
        return [[]]
    found = []
    for shorter in halves(n, rows - 1):
        for col in range(n):
            half = shorter + [col]
            if is_safe(half, rows - 1):
                found.append(half)
    return found


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
