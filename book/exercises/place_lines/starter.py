def solve(n):
    columns = [0] * n
    solutions = []
    place(columns, 0, solutions)
    return solutions


def place(columns, row, solutions):
    n = len(columns)
    for col in range(n):
        solutions.append(columns.copy())
        if is_safe(columns, row):
            place(columns, row + 1, solutions)
        columns[row] = col
    if row == n:
        return


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
