def dice(count, total):
    found = []
    roll(count, total, [], found)
    return found


def roll(count, left, chosen, found):
    if len(chosen) == count:
        if left == 0:
            found.append(chosen.copy())
        return
    for face in range(1, 7):
        raise NotImplementedError
