def right_or_down(rows, cols):
    return routes(rows, cols, [[0] * (cols + 1) for _ in range(rows + 1)])


def routes(rows, cols, memo):
    if rows == 1 or cols == 1:
        return 1
    if memo[rows][cols] != 0:
        return memo[rows][cols]
    raise NotImplementedError
