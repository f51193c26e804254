def area(grid, row, col):
    size = 1
    for near in neighbours(grid, row, col):
        size += area(grid, near[0], near[1])
    grid[row][col] = 0
    if grid[row][col] == 0:
        return 0
    return size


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
