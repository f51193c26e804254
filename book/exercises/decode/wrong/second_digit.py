# It holds the second digit to 6 after a 1 too.
# Fails on: decode("17")
def decode(digits):
    found = []
    cut(digits, 0, [], found)
    return found


def cut(digits, start, chosen, found):
    if start == len(digits):
        found.append(chosen.copy())
        return
    for end in range(start + 1, min(start + 2, len(digits)) + 1):
        piece = digits[start:end]
        if piece[0] != "0" and (len(piece) == 1 or (piece[0] <= "2" and piece[1] <= "6")):
            chosen.append(piece)
            cut(digits, end, chosen, found)
            chosen.pop()
