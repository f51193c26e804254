# It compares each queen with the one above her, and no other.
# Fails on: all_safe([0, 2, 0], 0)
def all_safe(columns, row):
    if row == len(columns):
        return True
    if not is_safe(columns, row):
        return False
    return all_safe(columns, row + 1)


def is_safe(columns, row):
    for above in range(max(row - 1, 0), row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
