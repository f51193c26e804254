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
        if piece[0] != "0" and int(piece) <= 26:
            chosen.append(piece)
            cut(digits, end, chosen, found)
            chosen.pop()
