class Solution:
    def solveNQueens(self, n):
        boards = []
        place([0] * n, 0, boards)
        return boards


def place(columns, row, boards):
    n = len(columns)
    if row == n:
        boards.append(draw(columns))
        return
    for col in range(n):
        columns[row] = col
        if is_safe(columns, row):
            place(columns, row + 1, boards)


def draw(columns):
    n = len(columns)
    return ["." * col + "Q" + "." * (n - col - 1) for col in columns]


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True
