def to_columns(queens):
    columns = [0] * len(queens)
    for row, col in queens:
        columns[row] = col
    return columns
