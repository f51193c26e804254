# The memo tells grids apart by their number of squares alone.
# Fails on: right_or_down(3, 6)
def right_or_down(rows, cols):
    return routes(rows, cols, {})


def routes(rows, cols, memo):
    if rows == 1 or cols == 1:
        return 1
    if rows * cols not in memo:
        memo[rows * cols] = routes(rows - 1, cols, memo) + routes(rows, cols - 1, memo)
    return memo[rows * cols]
