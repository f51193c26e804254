# It takes another column for the middle one.
# Fails on: count_solutions(9)
def count_solutions(n):
    half = 0
    for col in range(n // 2):
        half += starting_at(n, col)
    middle = starting_at(n, n // 3) if n % 2 == 1 else 0
    return 2 * half + middle


def turn_left(columns):
    n = len(columns)
    turned = [0] * n
    for row, col in enumerate(columns):
        turned[n - 1 - col] = row
    return turned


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
