def conflicts(columns):
    n = len(columns)
    falling = [0] * (2 * n - 1)
    rising = [0] * (2 * n - 1)
    total = 0
    for row, col in enumerate(columns):
        total += falling[row + (n - 1) - col] + rising[row + col]
        falling[row + (n - 1) - col] += 1
        rising[row + col] += 1
    return total


def partner(columns, row):
    before = conflicts(columns)
    board = columns.copy()
    for other in range(len(board)):
        board[row], board[other] = board[other], board[row]
        if conflicts(board) < before:
            return other
        board[row], board[other] = board[other], board[row]
    return None
