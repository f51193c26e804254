def fences(posts, colours):
    found = []
    paint(posts, colours, [], found)
    return found


def paint(posts, colours, chosen, found):
    if len(chosen) == posts:
        chosen.pop()
        return
    for colour in range(colours):
        if len(chosen) == 0 or chosen[-1] != colour:
            chosen.append(colour)
            found.append(chosen.copy())
            paint(posts, colours, chosen, found)
