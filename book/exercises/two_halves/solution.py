def key(n, first_row, half):
    bits = 0
    for row, col in enumerate(half, first_row):
        bits |= 1 << col
        bits |= 1 << (20 + row + (n - 1) - col)
        bits |= 1 << (40 + row + col)
    return bits


def count_solutions(n):
    middle = n // 2
    tops = halves(n, middle)
    bottoms = halves(n, n - middle)
    bottom_keys = [key(n, middle, bottom) for bottom in bottoms]
    total = 0
    for top in tops:
        top_key = key(n, 0, top)
        for bottom_key in bottom_keys:
            if top_key & bottom_key == 0:
                total += 1
    return total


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
