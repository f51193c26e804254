# A flood fill of a square: a grid, and a stack that is hundreds of frames deep.
import sys

sys.setrecursionlimit(10_000)
n = int(input())
grid = [[0] * n for _ in range(n)]


def fill(row, col, colour):
    if not (0 <= row < n and 0 <= col < n) or grid[row][col] == colour:
        return
    grid[row][col] = colour
    for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        fill(row + down, col + across, colour)


for colour in range(1, 1 + int(input())):
    fill(0, 0, colour)
