def same_diagonal(row_a, col_a, row_b, col_b):
    row_distance = abs(row_b - row_a)
    column_distance = abs(col_b - col_a)
    return row_distance == column_distance
