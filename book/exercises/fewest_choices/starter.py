def fewest_choices(n, queens, blocked):
    raise NotImplementedError


def is_free(square, queens, blocked):
    row, col = square
    for r, c in queens:
        if r == row or c == col or abs(r - row) == abs(c - col):
            return False
    return square not in blocked
