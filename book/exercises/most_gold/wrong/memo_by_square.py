# What a square leads to depends on the walk so far, which the memo leaves out.
# Fails on: most_gold([[1, 1], [1, 0]])
def most_gold(mine):
    most, memo = 0, {}
    for row in range(len(mine)):
        for col in range(len(mine[0])):
            most = max(most, dig(mine, row, col, memo))
    return most


def dig(mine, row, col, memo):
    gold = mine[row][col]
    if gold == 0:
        return 0
    if (row, col) in memo:
        return memo[row, col]
    mine[row][col] = 0
    most = 0
    for near in neighbours(mine, row, col):
        most = max(most, dig(mine, near[0], near[1], memo))
    mine[row][col] = gold
    memo[row, col] = gold + most
    return gold + most


def neighbours(grid, row, col):
    squares = []
    if col + 1 < len(grid[0]):
        squares.append((row, col + 1))
    if row + 1 < len(grid):
        squares.append((row + 1, col))
    if col > 0:
        squares.append((row, col - 1))
    if row > 0:
        squares.append((row - 1, col))
    return squares
