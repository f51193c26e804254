def next_solution(previous):
    n = len(previous)
    stack = list(previous)
    raise NotImplementedError


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
