def count_solutions(n):
    board = [[0] * n for _ in range(n)]
    total = 0

    def safe(row, col):
        for i in range(row):
            for j in (col, col - (row - i), col + (row - i)):
                if 0 <= j < n and board[i][j] == 1:
                    return False
        return True

    def place(row):
        nonlocal total
        if row == n:
            total += 1
            return
        for col in range(n):
            if not safe(row, col):
                continue
            board[row][col] = 1
            place(row + 1)
            board[row][col] = 0

    place(0)
    return total
