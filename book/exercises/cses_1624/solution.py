import sys


def main():
    lines = sys.stdin.read().split()
    blocked = [[square == "*" for square in line] for line in lines]
    print(count_from(blocked, [0] * 8, 0))


def count_from(blocked, columns, row):
    n = len(columns)
    if row == n:
        return 1
    total = 0
    for col in range(n):
        columns[row] = col
        if not blocked[row][col] and is_safe(columns, row):
            total += count_from(blocked, columns, row + 1)
    return total


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True


if __name__ == "__main__":
    main()
