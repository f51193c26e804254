def bottom_up(columns):
    found = []
    gather(columns, 0, found)
    return found


def gather(columns, row, found):
    found.append(columns[row])
    gather(columns, row + 1, found)
    if row == len(columns):
        return
