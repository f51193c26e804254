def brackets(pairs):
    found = []
    fill([], pairs, pairs, found)
    return found


def fill(text, to_open, to_close, found):
    if to_close == 0:
        found.append("".join(text))
        return
    if to_open > 0:
        text.append("(")
        fill(text, to_open - 1, to_close, found)
        text.pop()
    if to_close > to_open:
        text.append(")")
        fill(text, to_open, to_close - 1, found)
        text.pop()
