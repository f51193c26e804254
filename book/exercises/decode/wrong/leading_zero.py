# It takes "01" for 1.
# Fails on: decode("01")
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
        if 1 <= int(piece) <= 26:
            chosen.append(piece)
            cut(digits, end, chosen, found)
            chosen.pop()
