def solve(n, queens=()):
    if len(queens) == n:
        yield queens
    for col in range(n):
        if all(abs(col - c) not in (0, len(queens) - r) for r, c in enumerate(queens)):
            yield from solve(n, queens + (col,))


if __name__ == "__main__":
    raise SystemExit(list(solve(4)))
