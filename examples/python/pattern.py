"""Three problems with no queens in them, and one way to solve them."""

import argparse

SUDOKU = [
    [2, 0, 0, 0, 8, 1, 0, 0, 5],
    [0, 7, 0, 2, 0, 4, 0, 9, 0],
    [4, 0, 0, 7, 0, 0, 2, 0, 8],
    [7, 3, 0, 0, 0, 0, 0, 0, 0],
    [0, 5, 0, 0, 0, 0, 0, 7, 0],
    [0, 0, 0, 0, 0, 0, 0, 5, 9],
    [1, 0, 5, 0, 0, 8, 0, 0, 3],
    [0, 2, 0, 1, 0, 6, 0, 8, 0],
    [8, 0, 0, 3, 2, 0, 0, 0, 4],
]


def search(slots, choices, allowed):
    found = []
    fill([0] * slots, 0, choices, allowed, found)
    return found


def fill(chosen, slot, choices, allowed, found):
    if slot == len(chosen):
        found.append(chosen.copy())
        return
    for choice in range(choices):
        chosen[slot] = choice
        if allowed(chosen[: slot + 1]):
            fill(chosen, slot + 1, choices, allowed, found)


def is_safe(columns, row):
    """Whether the queen in `row` is safe from those above her."""
    for above in range(row):
        same_column = columns[above] == columns[row]
        same_diagonal = row - above == abs(columns[row] - columns[above])
        if same_column or same_diagonal:
            return False
    return True


def arrange(n, chosen, found):
    """Adds every order that begins with `chosen`, and leaves `chosen` as it was."""
    if len(chosen) == n:
        found.append(chosen.copy())
        return
    for person in range(n):
        if person not in chosen:
            chosen.append(person)
            arrange(n, chosen, found)
            chosen.pop()


def subsets(weights, limit):
    def light_enough(taken):
        total = 0
        for item in range(len(taken)):
            if taken[item] == 1:
                total += weights[item]
        return total <= limit

    return search(len(weights), 2, light_enough)


def finish(grid, cell):
    if cell == 81:
        return True
    row, col = cell // 9, cell % 9
    if grid[row][col] != 0:
        return finish(grid, cell + 1)
    for digit in range(1, 10):
        grid[row][col] = digit
        if fits(grid, row, col) and finish(grid, cell + 1):
            return True
    grid[row][col] = 0
    return False


def fits(grid, row, col):
    for i in range(9):
        in_box = (row // 3 * 3 + i // 3, col // 3 * 3 + i % 3)
        for r, c in (row, i), (i, col), in_box:
            if (r, c) != (row, col) and grid[r][c] == grid[row][col]:
                return False
    return True


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("n", nargs="?", type=int, default=3, choices=range(1, 9))
    parser.add_argument("--lang", choices=["en", "zh"])
    args = parser.parse_args()
    n, zh = args.n, args.lang == "zh"
    print(f"0 到 {n - 1} 的全排列：" if zh else f"Permutations of 0 to {n - 1}:")
    orders = []
    arrange(n, [], orders)
    for order in orders:
        print(" ", *order)

    weights, limit = [5, 4, 2], 6
    if zh:
        print(f"从 {weights} 里挑，总重不超过 {limit}：")
    else:
        print(f"From {weights}, weighing at most {limit}:")
    for taken in subsets(weights, limit):
        print(" ", *taken, " ", [weight for weight, take in zip(weights, taken) if take])

    print("数独：" if zh else "Sudoku:")
    finish(SUDOKU, 0)
    for row in SUDOKU:
        print(" ", *row)


if __name__ == "__main__":
    main()
