# It has room for eight rows, and prints every board that it tries.
# Fails on: count_solutions(9)
def count_solutions(n):
    return count_from([0] * min(n, 8), 0)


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
        print("\n".join(" ".join(".Q"[at == col] for at in range(8)) for col in columns))
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
