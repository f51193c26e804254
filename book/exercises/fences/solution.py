def fences(posts, colours):
    found = []
    paint(posts, colours, [], found)
    return found


def paint(posts, colours, chosen, found):
    if len(chosen) == posts:
        found.append(chosen.copy())
        return
    for colour in range(colours):
        if len(chosen) == 0 or chosen[-1] != colour:
            chosen.append(colour)
            paint(posts, colours, chosen, found)
            chosen.pop()
