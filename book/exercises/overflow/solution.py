def solve(n):
    columns = [0] * n
    solutions = []
    place(columns, 0, solutions)
    return solutions


def place(columns, row, solutions):
    n = len(columns)
    if row == n:
        solutions.append(columns.copy())
        return
    for col in range(n):
        columns[row] = col
        if is_safe(columns, row):
            place(columns, row + 1, solutions)


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
