def count_solutions(n):
    return count_from([0] * n, 0)


def count_from(columns, row):
    n = len(columns)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        columns[row] = col
        if is_safe(columns, row):
            total += count_from(columns, row + 1)
    return total


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
