def same_diagonal(row_a, col_a, row_b, col_b):
    row_distance = row_b - row_a
    column_distance = col_b - col_a
    return row_distance == column_distance
