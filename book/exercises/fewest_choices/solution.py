def fewest_choices(n, queens, blocked):
    lines = []
    for at in range(n):
        in_row = [(at, col) for col in range(n) if is_free((at, col), queens, blocked)]
        in_col = [(row, at) for row in range(n) if is_free((row, at), queens, blocked)]
        if all(row != at for row, _ in queens):
            lines.append(in_row)
        if all(col != at for _, col in queens):
            lines.append(in_col)
    return min(lines, key=len)


def is_free(square, queens, blocked):
    row, col = square
    for r, c in queens:
        if r == row or c == col or abs(r - row) == abs(c - col):
            return False
    return square not in blocked
