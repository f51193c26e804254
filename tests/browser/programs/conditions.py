def safe(cols, row, c):
    for r in range(row):
        if cols[r] == c or abs(cols[r] - c) == row - r:
            return False
    return True
saved, cols, memo = [], [0, 2], {1: "r"}
saved.append(cols)
row = 2
if safe(cols, row, 4) and memo[1] != "row":
    while cols.pop():
        pass
