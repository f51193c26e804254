import sys


def main():
    numbers = [int(word) for word in sys.stdin.read().split()]
    cases = numbers[0]
    solutions = []
    place([0] * 8, 0, solutions)
    for rank in numbers[1 : cases + 1]:
        print("".join(str(col + 1) for col in solutions[rank - 1]))


def place(columns, row, solutions):
    n = len(columns)
    if row == n:
        solutions.append(columns.copy())
        return
    for col in range(n):
        columns[row] = col
        if is_safe(columns, row):
            place(columns, row + 1, solutions)


def is_safe(columns, row):
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True


if __name__ == "__main__":
    main()
