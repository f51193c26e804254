def first_dead_end():
    raise NotImplementedError


def next_board():
    raise NotImplementedError


def second_dead_end():
    raise NotImplementedError
