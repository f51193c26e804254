def bottom_up(columns):
    found = []
    gather(columns, 0, found)
    return found


def gather(columns, row, found):
    if row == len(columns):
        return
    gather(columns, row + 1, found)
    found.append(columns[row])
