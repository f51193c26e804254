def all_safe(columns, row):
    if row == len(columns):
        return True
    if not is_safe(columns, row):
        return False
    return all_safe(columns, row + 1)


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
