def choose(n, k):
    found = []
    pick(n, k, 1, [], found)
    return found


def pick(n, k, start, chosen, found):
    for number in range(start, n + 1):
        pick(n, k, number + 1, chosen, found)
        found.append(chosen.copy())
        chosen.append(number)
    if len(chosen) == k:
        chosen.pop()
        return
