def count_solutions(n):
    half = 0
    for col in range((n + 1) // 2):
        half += starting_at(n, col)
    return 2 * half


def turn_left(columns):
    raise NotImplementedError


def starting_at(n, col):
    return count_from([col] * n, 1)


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
