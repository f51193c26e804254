class Flags:
    def __init__(self, n):
        self.columns = [False] * n
        self.falling = [False] * (2 * n - 1)
        self.rising = [False] * (2 * n - 1)


def count_solutions(n):
    return count_from(Flags(n), 0)


def count_from(flags, row):
    n = len(flags.columns)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        falling = row + (n - 1) - col
        rising = row + col
        if flags.columns[col] or flags.falling[falling] or flags.rising[rising]:
            continue
        flags.columns[col] = True
        flags.falling[falling] = True
        flags.rising[rising] = True
        total += count_from(flags, row + 1)
        flags.columns[col] = False
        flags.falling[falling] = False
        flags.rising[rising] = False
    return total
