def choose(n, k):
    found = []
    pick(n, k, 1, [], found)
    return found


def pick(n, k, start, chosen, found):
    if len(chosen) == k:
        found.append(chosen.copy())
        return
    for number in range(start, n + 1):
        chosen.append(number)
        pick(n, k, number + 1, chosen, found)
        chosen.pop()
