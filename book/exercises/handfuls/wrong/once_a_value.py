# It never takes two equal coins.
# Fails on: handfuls([1, 1])
def handfuls(coins):
    found = []
    take(coins, 0, [], found)
    return found


def take(coins, start, chosen, found):
    found.append(chosen.copy())
    for i in range(start, len(coins)):
        if i > 0 and coins[i] == coins[i - 1]:
            continue
        chosen.append(coins[i])
        take(coins, i + 1, chosen, found)
        chosen.pop()
