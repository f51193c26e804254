def handfuls(coins):
    found = []
    take(coins, 0, [], found)
    return found


def take(coins, start, chosen, found):
    found.append(chosen.copy())
    for i in range(start, len(coins)):
        raise NotImplementedError
