def first_dead_end():
    return [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]


def next_board():
    return [(0, 0), (1, 2), (2, 5)]


def second_dead_end():
    return [(0, 0), (1, 2), (2, 5), (3, 1)]
