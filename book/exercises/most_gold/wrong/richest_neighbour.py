# It always steps to the richest neighbour.
# Fails on: most_gold([[0, 4, 2, 0], [7, 6, 8, 9]])
def most_gold(mine):
    most = 0
    for row in range(len(mine)):
        for col in range(len(mine[0])):
            most = max(most, dig(mine, row, col))
    return most


def dig(mine, row, col):
    gold = mine[row][col]
    if gold == 0:
        return 0
    mine[row][col] = 0
    squares = neighbours(mine, row, col)
    squares.sort(key=lambda near: -mine[near[0]][near[1]])
    most = dig(mine, squares[0][0], squares[0][1]) if squares else 0
    mine[row][col] = gold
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
