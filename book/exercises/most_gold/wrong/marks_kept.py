# Each start has a fresh mine, but within one no mark is undone.
# Fails on: most_gold([[0, 4, 2, 0], [7, 6, 8, 9]])
def most_gold(mine):
    most = 0
    for row in range(len(mine)):
        for col in range(len(mine[0])):
            most = max(most, dig([line.copy() for line in mine], row, col))
    return most


def dig(mine, row, col):
    gold = mine[row][col]
    if gold == 0:
        return 0
    mine[row][col] = 0
    most = 0
    for near in neighbours(mine, row, col):
        most = max(most, dig(mine, near[0], near[1]))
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
