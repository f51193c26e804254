# It lets a guest sit down again.
# Fails on: seatings(3, 1)
def seatings(n, gap):
    return finish(n, gap, [])


def finish(n, gap, row):
    if len(row) == n:
        return 1
    ways = 0
    for guest in range(1, n + 1):
        is_far = not row or abs(guest - row[-1]) >= gap
        if is_far:
            row.append(guest)
            ways += finish(n, gap, row)
            row.pop()
    return ways
