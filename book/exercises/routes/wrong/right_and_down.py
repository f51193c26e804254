# It never steps left or up.
# Fails on: routes([[1, 1], [1, 1]], 0, 1)
def routes(maze, row, col):
    if maze[row][col] == 0:
        return 0
    if row == len(maze) - 1 and col == len(maze[0]) - 1:
        return 1
    maze[row][col] = 0
    total = 0
    for near in neighbours(maze, row, col):
        if near > (row, col):
            total += routes(maze, near[0], near[1])
    maze[row][col] = 1
    return total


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
