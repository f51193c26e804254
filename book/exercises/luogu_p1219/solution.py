def main():
    n = int(input())
    first = []
    place([0] * n, 0, first)
    for columns in first:
        print(*(col + 1 for col in columns))
    print(count_solutions(n))


def place(columns, row, first):
    n = len(columns)
    if row == n:
        first.append(columns.copy())
        return
    for col in range(n):
        if len(first) == 3:
            return
        columns[row] = col
        if is_safe(columns, row):
            place(columns, row + 1, first)


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True


def count_solutions(n):
    full = (1 << n) - 1
    total = 0
    for col in range((n + 1) // 2):
        queen = 1 << col
        found = count_from(full, queen, queen << 1, queen >> 1)
        is_middle = 2 * col + 1 == n
        total += found if is_middle else 2 * found
    return total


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


if __name__ == "__main__":
    main()
